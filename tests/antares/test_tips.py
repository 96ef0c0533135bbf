"""Every tip of the tutorial holds on the panel that shows it, by this file's own reckoning."""

import re

import pytest

from bot.chat.games.antares import lessons
from bot.chat.games.antares.lessons import Tip
from rules.antares.game import ANTARES
from rules.antares.model.actions import Act, ArmPlan, Intent, Order, Plan, StopPlan, StopReason
from rules.antares.model.state import Status
from rules.core.dice import CommittedDice
from rules.core.options import TUTORIAL
from tests.antares import truths
from tests.antares.field import Field
from tests.antares.scenes import buttons, follow, melee
from tests.conformance.test_tutorials import wander
from tests.harness.scripting import Script


def arms(panel):
    return any(label.startswith("Arm") for label in buttons(panel))


def holds(tip, state, panel):
    named = re.search(r"### \w+ ([A-H]):", panel.text)
    unit, old = named and state.units[named[1]], state.plan_of(0)
    acts = [
        a for a in ANTARES.choices(state, 0) if unit and isinstance(a, Act) and a.unit == unit.id
    ]
    moves = {
        order: [a.to for a in acts if a.order is order and a.to is not None] for order in Order
    }
    here = unit and [truths.gap(unit.at, [v.at]) for v in truths.victims(state, unit.id, unit.at)]
    onward = unit and any(truths.victims(state, unit.id, to) for to in moves[Order.ENGAGE])
    units = [label for label in buttons(panel) if re.match(r"\w+ [A-H]\b", label)]
    return {
        Tip.PICK_A_UNIT: lambda: units,
        Tip.LOW_DICE: lambda: state.taken >= 2,
        Tip.WEARING_DOWN: lambda: state.taken >= 2,
        Tip.LAST_TURN: lambda: state.game_turn == state.game_turns,
        Tip.TRY_A_PLAN: lambda: truths.turns_to_come(state, 0) and arms(follow(state, ("plan",))),
        Tip.STOPPED_PLAN: lambda: old.stopped and arms(follow(state, ("plan",))),
        Tip.WHAT_A_PLAN_IS: lambda: any(label[0] in "✓+" for label in buttons(panel)),
        Tip.ARM_IT: lambda: arms(panel),
        Tip.NOTHING_TO_ARM: lambda: not arms(panel),
        Tip.SHOOT: lambda: any(gap > truths.CLOSE for gap in here),
        Tip.FIREFIGHT: lambda: any(1 < gap <= truths.CLOSE for gap in here),
        Tip.FIGHT: lambda: 1 in here,
        Tip.OR_ENGAGE: lambda: here and onward,
        Tip.ONLY_ENGAGE: lambda: not here and onward,
        Tip.ONLY_MANOEUVRE: lambda: not here and not onward and moves[Order.MANOEUVRE],
        Tip.CLOSE_RANGE: lambda: truths.sound(unit),
        Tip.REST: lambda: unit.status in (Status.READY, Status.EXHAUSTED),
    }[tip]()


def panels():
    for seed in range(8, 20):
        yield from ((desk.view, panel) for desk, panel, _ in wander("antares", seed))
    for state in (melee(seed, "AS") for seed in range(30)):
        state.game_turn = 1
        yield state, follow(state, ("A",))
    for units in ("A rifle A5, B rifle A7, S levy H5", "A rifle C2, B rifle C4, S levy P12"):
        field = Field(units, objectives=["C3"], game_turn=6)
        field.do(ArmPlan(Plan(intents=(Intent.SHOOT,)), (6, 0))).do(StopPlan(StopReason.DONE))
        yield from ((field.state, follow(field.state, path)) for path in ((), ("plan",)))


def test_every_tip_holds_wherever_the_student_wanders():
    met = set()
    for state, panel in panels():
        tips = [tip for tip in Tip if lessons.worded(state, [tip]) in panel.lesson]
        assert len(lessons.worded(state, tips)) == len(panel.lesson)
        assert [tip for tip in tips if not holds(tip, state, panel)] == []
        if "Your action" in panel.text:
            assert (Tip.LAST_TURN in tips) == (state.game_turn == state.game_turns)
        met.update(tips)

    assert met == set(Tip)


def test_the_last_tip_is_given_to_a_last_unit_too_and_names_the_objective():
    field = Field("A rifle A5, S levy H5", objectives=["C3"], game_turn=6, taken=2)

    assert re.search("last game turn.*beside C3", follow(field.state).lesson)


def test_the_welcome_is_true_of_the_opening_and_says_where_its_button_is():
    state = ANTARES.set_up({TUTORIAL: "antares"}, 2, CommittedDice("any")).state
    welcome = str(lessons.TUTORIALS["antares"].welcome)

    assert "two units at the top" in welcome
    assert [unit.at // 16 < 6 for unit in truths.side(state, 0)] == [True, True]
    assert "**Take turn** is under the picture" in welcome


@pytest.mark.parametrize(("edition", "first"), [("3", 1), ("4", 0)])
def test_the_learner_acts_first_even_on_losing_the_roll_for_priority(edition, first):
    settings = {TUTORIAL: "antares", "edition": edition}

    assert ANTARES.set_up(settings, 2, Script([5, 1, 9])).state.acting == first
