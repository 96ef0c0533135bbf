"""What hints and the tutorial's tips say is true of their position."""

import re
from random import Random

import pytest

from bot.chat.widgets import Menu
from rules.antares.game import ANTARES
from rules.antares.model import hexes
from rules.antares.model.actions import (
    Act,
    Answer,
    ChoosePriority,
    Deploy,
    Muster,
    Order,
    Pass,
    PlaceUnit,
    Priority,
    React,
    Reaction,
    Retarget,
    SetPriority,
    SetStanding,
    StandingReaction,
)
from rules.antares.model.battlefield import Scenario
from rules.antares.model.state import Phase, Status
from rules.antares.turn import scoring
from rules.core.dice import CommittedDice
from tests.antares.field import RULES, Field, at
from tests.antares.scenes import CONTROLS, buttons, desk_at, follow, melee
from tests.conformance.test_tutorials import wander


def hint(state):
    desk = desk_at(state)
    action = ANTARES.advice(desk.view, desk.seat, Random(0))
    return action, CONTROLS.explain(desk, action)


@pytest.mark.parametrize("scenario", [Scenario.MEETING, Scenario.RELAYS])
def test_a_hint_keeps_a_unit_on_the_objective_that_wins_the_game(scenario):
    def asked(objectives):
        last = {"game_turn": 6, "intensity": 1, "taken": 1, "first": 1}
        field = Field("A assault B5, S scouts G5", "W H5 I5", scenario, objectives, **last)
        return field.set("S", standing=StandingReaction.ASK).order("A", "engage", "D5", "S").state

    action, said = hint(asked(["F5"]))

    assert action == React(())
    assert "stays at the objective at F5" in said.reason


def test_a_hint_withdraws_from_a_firefight_that_is_lost_and_wins_nothing():
    field = Field("A rifle B5, S scouts G5", "W H5 H4 H6").set(
        "S", standing=StandingReaction.ASK, health=1
    )

    action, said = hint(field.order("A", "engage", "D5", "S").state)

    assert [answer.reaction for answer in action.answers] == [Reaction.WITHDRAW]
    assert "90% to get there" in said.reason
    assert "out of sight" in said.reason


@pytest.mark.parametrize(
    ("units", "health", "best"),
    [
        ("A scouts A5, S drone H5", 3, Reaction.RETURN_FIRE),
        ("A drone A5, S rifle H5", 1, Reaction.TAKE_COVER),
    ],
)
def test_a_hint_weighs_the_answers_to_shots(units, health, best):
    field = Field(units).set("S", standing=StandingReaction.ASK, health=health)

    action, _ = hint(field.order("A", "engage", target="S").state)

    assert action == React((Answer("S", best),))


@pytest.mark.parametrize("scenario", Scenario)
def test_the_deployment_hint_names_just_the_units_that_stand_in_cover(scenario):
    for force in RULES.forces.values():
        state = ANTARES.set_up({"scenario": scenario}, 2, CommittedDice("any")).state
        state = ANTARES.apply(state, 0, Muster(force), CommittedDice("any")).state
        reason, ground = hint(state)[1].reason, state.battlefield.ground

        sheltered = {unit.name for unit in state.side(0) if ground[unit.at] in "WR"}
        assert set(re.findall(r"\w+ [A-H]\b", reason)) == sheltered
        assert ("No unit starts in cover" in reason) == (not sheltered)
        assert all(ground[at(place)] in "WR" for place in re.findall(r"[A-P]\d", reason))


def test_what_a_hint_says_of_a_hex_is_true_after_the_move():
    met = set()
    for state in (melee(seed, "AS") for seed in range(40)):
        act, said = hint(state)
        if not isinstance(act, Act) or act.to is None:
            continue
        before, after = state.units["A"].at, state.copy()
        after.change("A", at=act.to)
        table, enemy = state.battlefield, state.units["S"].at
        near = [o for o in table.objectives if min(hexes.distance(act.to, h) for h in o) <= 1]
        claims = {
            "holds an objective": any(scoring.holder(after, o) == 0 for o in near),
            "contests an objective": any(scoring.holder(after, o) is None for o in near),
            "has cover": table.ground[act.to] in "WR",
            "out of the enemy's sight": not table.in_sight(act.to, enemy),
            "nearer the enemy": hexes.distance(act.to, enemy) < hexes.distance(before, enemy),
        }
        assert all(true for claim, true in claims.items() if claim in said.reason), said
        met |= {claim for claim in claims if claim in said.reason}
    assert len(met) >= 3


def test_a_hint_goes_second_when_the_last_action_decides_the_objective():
    def asked(game_turn):
        units = "A rifle A5, S rifle H5"
        return Field(units, objectives=["E5"], phase=Phase.PRIORITY, game_turn=game_turn).state

    assert [hint(asked(turn))[1].move for turn in (1, 6)] == ["Go first", "Go second"]


def test_an_order_that_can_come_to_nothing_is_neither_promised_nor_advised():
    field = Field("A rifle A5, B scouts A7, S rifle P12", game_turn=6, intensity=2)
    assert "Support: act with a friend" in buttons(follow(field.state, ("A",)))

    field.state.taken = 2
    assert "Support: no use now" in buttons(follow(field.state, ("A",)))
    assert hint(field.set("AB", status=Status.BROKEN, health=1).state)[0] == Pass()


@pytest.mark.parametrize(
    ("action", "name"),
    [
        (PlaceUnit("A", at("D1")), "Place Rifles A at D1"),
        (Deploy(), "Deploy like this"),
        (Muster(("scouts", "scouts")), "Take 2× Scouts"),
        (SetStanding("A", StandingReaction.COVER), "Rifles A: Keep down"),
        (SetStanding(None, StandingReaction.ASK), "All units: Ask me"),
        (SetPriority(Priority.SECOND), "Go second on winning priority"),
        (ChoosePriority(first=False), "Go second"),
        (Act("A", Order.ENGAGE, at("B5"), "S"), "Rifles A: engage to B5, attacking Levy S"),
        (Act("A", Order.MANOEUVRE, hexes.OFF_FIELD), "Rifles A: manoeuvre off the table"),
        (React((Answer("A", Reaction.WITHDRAW, at("A3")),)), "Rifles A: withdraw to A3"),
        (Retarget(None), "Hold fire"),
    ],
)
def test_an_action_has_its_own_name(action, name):
    assert CONTROLS.name(desk_at(Field("A rifle A5, S levy H5").state), action) == name


def test_the_first_tip_offers_only_the_attacks_that_there_are():
    def tip(units, terrain=""):
        return follow(Field(f"{units}, B scouts P1", terrain).state, ("A",)).lesson

    assert tip("A rifle A5, S levy H5").startswith("**Shoot** from here, or **Engage**")
    assert tip("A rifle A5, S levy D5").startswith("**Firefight** from here, or **Engage**")
    assert tip("A rifle A5, S levy B5") == "**Fight** from here. Try it."
    assert tip("A assault A5, S levy G5").startswith("It has no target from here. **Engage**")
    assert tip("A assault A5, S levy P5").startswith("It can attack nobody yet. **Manoeuvre**")


def test_the_last_tip_is_given_to_a_last_unit_too_and_names_the_objective():
    field = Field("A rifle A5, S levy H5", objectives=["C3"], game_turn=6, taken=2)

    assert re.search("last game turn.*beside C3", follow(field.state).lesson)


def test_every_tip_is_true_wherever_the_student_wanders():
    for desk, panel, _ in (seen for seed in range(8, 20) for seen in wander("antares", seed)):
        state, tip = desk.view, panel.lesson
        menus = [row for row in panel.rows if isinstance(row, Menu)]
        places = " ".join(choice.description or "" for menu in menus for choice in menu.choices)
        attacks = [label for label in buttons(panel) if "%" in label]
        last = state.game_turn == state.game_turns
        if "Your action" in panel.text:
            assert ("last game turn" in tip) == last
        if "from here" in tip:
            assert bool(attacks) != ("no target from here" in tip)
        if "then attack" in tip or "nobody yet" in tip:
            assert bool(re.search("can shoot|fights", places)) == ("then attack" in tip)
        if "Pick a unit" in tip:
            assert "Which unit acts?" in panel.text
