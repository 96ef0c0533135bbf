"""Every reason that a hint can give holds in its position, by this file's own reckoning."""

from itertools import pairwise
from random import Random

import pytest
from msgspec.structs import replace

from bot.chat.games.antares import hints
from bot.chat.games.antares.reasons import Why, reasons_for
from rules.antares.game import ANTARES
from rules.antares.model import hexes
from rules.antares.model.actions import Act, Deploy, Order, React, StandingReaction
from rules.antares.model.battlefield import Scenario
from rules.antares.model.state import Phase, Status
from rules.core.dice import CommittedDice
from tests.antares import truths
from tests.antares.field import Field, at
from tests.antares.outcomes import Question, true_odds
from tests.antares.scenes import CONTROLS, asking, buttons, desk_at, follow, melee
from tests.antares.truths import claimants, foes, gap, plays_on, sheltered, side, victims
from tests.conformance.cases import CASES, matches

ODDS = {Why.ATTACK_ODDS, Why.COVER_ODDS, Why.FIRE_ODDS, Why.WITHDRAWAL_ODDS}
ODDS_CHECKED = 6
"""Of each kind. Each is played with every fall of the dice."""
NO_CLAIM = {Why.BEST_FORCE, Why.NOTHING_BETTER}


def applied(state, seat, action):
    return ANTARES.apply(state, seat, action, CommittedDice("any")).state


def before_the_fight(state, seat, action, reason):
    own, places = side(state, seat), reason.places
    covered = tuple(unit.id for unit in own if sheltered(state, unit.at))
    return {
        Why.ALL_IN_COVER: lambda: len(covered) == len(own),
        Why.SOME_IN_COVER: lambda: reason.others == covered != (),
        Why.NONE_IN_COVER: lambda: not covered,
        Why.ROOM_IN_COVER: lambda: all(
            sheltered(state, place)
            and place not in [unit.at for unit in own]
            and place // 16 in ((0, 1), (10, 11))[seat]
            for place in places
        ),
        Why.FIRST_ACTION: lambda: applied(state, seat, action).acting == seat,
        Why.LAST_ACTION: lambda: applied(state, seat, action).acting != seat,
        Why.TAKES_NO_TURN: lambda: applied(state, seat, action).moment == state.moment,
    }[reason.why]()


def carried_out(state, action, reason, reasons):
    """Return the table with the reason's unit where its action takes it, and rested if it rests."""
    after = state.copy()
    if isinstance(action, React):
        refuges = (r.places[0] for r in reasons if r[:2] == (Why.WITHDRAWAL_ODDS, reason.unit))
        after.change(reason.unit, at=next(refuges, state.units[reason.unit].at))
    elif action.order is Order.REST:
        after.change(reason.unit, status=Status(state.units[reason.unit].status - 1))
    elif action.to is not None:
        after.change(reason.unit, at=action.to)
    return after


def of_a_unit(state, seat, action, reason, reasons):
    after, letter, goal = carried_out(state, action, reason, reasons), reason.unit, reason.places
    unit, then, enemies = state.units[letter], after.units[letter], foes(state, letter)
    ours, sees = {friend.id for friend in side(state, seat)}, state.battlefield.in_sight
    reacts = isinstance(action, React) and letter in [answer.unit for answer in action.answers]
    leaves = any(
        claimants(state, each) & ours and not claimants(after, each) & ours
        for each in state.battlefield.objectives
    )
    if goal:
        assert goal in state.battlefield.objectives

    def can_lead(friend):
        needs = 1 if truths.sound(friend) else 2
        able = friend.status is not Status.BROKEN and truths.turns_to_come(state, seat) >= needs
        return able and friend.id in ours - {letter} and gap(unit.at, [friend.at]) <= truths.CLOSE

    return {
        Why.MAY_RALLY: lambda: (
            state.game_turn < state.game_turns
            and any(friend.status is not Status.BROKEN for friend in side(state, seat))
        ),
        Why.MAY_FOLLOW: lambda: (
            reason.others and all(can_lead(state.units[friend]) for friend in reason.others)
        ),
        Why.ACTS_AGAIN: lambda: then.status is Status.READY and plays_on(state, seat),
        Why.STEADIER: lambda: then.status is Status.ACTIVE and plays_on(state, 1 - seat),
        Why.REACTS_AGAIN: lambda: (
            then.status is Status.ACTIVE
            and plays_on(state, 1 - seat)
            and unit.standing is not StandingReaction.NONE
            and not truths.touching(state, letter, unit.at)
        ),
        Why.SCORES: lambda: (
            ANTARES.scores(applied(state, seat, action))[seat] - ANTARES.scores(state)[seat]
            >= reason.number
            == unit.profile.points
        ),
        Why.HOLDS: lambda: letter in claimants(after, goal) and claimants(after, goal) <= ours,
        Why.CONTESTS: lambda: letter in claimants(after, goal) and claimants(after, goal) - ours,
        Why.GIVES_UP: lambda: claimants(state, goal) & ours and not claimants(after, goal) & ours,
        Why.NEARER_OBJECTIVE: lambda: (
            gap(then.at, goal) < gap(unit.at, goal)
            and not claimants(state, goal) & ours
            and not leaves
        ),
        Why.NEARER_EDGE: lambda: (
            state.attacker == seat and (then.at // 16 - unit.at // 16) * (1, -1)[seat] > 0
        ),
        Why.NEARER_ENEMY: lambda: (
            gap(then.at, [e.at for e in enemies]) < gap(unit.at, [e.at for e in enemies])
        ),
        Why.COVER: lambda: (
            sheltered(state, then.at) and not truths.touching(state, letter, then.at)
        ),
        Why.UNSEEN: lambda: not any(sees(then.at, enemy.at) for enemy in enemies),
        Why.FINDS_TARGET: lambda: victims(after, letter, then.at) and plays_on(state, seat),
        Why.RISKS_NO_TEST: lambda: not reacts,
        Why.KEEPS_OBJECTIVE: lambda: not reacts and letter in claimants(state, goal),
        Why.UNSEEN_BY_MOVER: lambda: reacts and not sees(then.at, state.mover.at),
    }[reason.why]()


def odds_hold(state, action, reason):
    def chance(played, *question, **where):
        return pytest.approx(true_odds(state, played, Question(*question, **where))[0], abs=0.01)

    # A long game turn, since the next one's roll for intensity is no test.
    state = replace(state.copy(), intensity=99)
    letter, shown = reason.unit, [harm.chance for harm in reason.harms]
    if reason.why is Why.WITHDRAWAL_ODDS:
        return reason.number == chance(action, letter, to=reason.places[0])
    if reason.why is Why.FIRE_ODDS:
        return shown == [chance(action, letter, state.mover.id)]
    if reason.why is Why.COVER_ODDS:
        idle = React(tuple(answer for answer in action.answers if answer.unit != letter))
        return shown == [chance(each, state.mover.id, letter) for each in (action, idle)]
    # An attack's range must hold whatever the enemy's standing reactions are.
    for foe in foes(state, letter):
        state.change(foe.id, standing=StandingReaction.FIRE)
    truth = true_odds(state, action, Question(letter, reason.others[0]))[0]
    return min(shown) - 0.01 <= truth <= max(shown) + 0.01


def decisions():
    """Yield positions with a legal action: as games were played, and as a hint would have it."""
    rng = Random(0)
    for case in (case for case in CASES if case.game_id == "antares"):
        for match in matches(case):
            yield from ((a.position.state, b.seat, b.action) for a, b in pairwise(match.moves))
    for state in filter(None, map(asking, range(24))):
        yield from ((state, 1, answer) for answer in list(ANTARES.choices(state, 1))[:4])
    for state in (melee(seed, "ABST") for seed in range(30)):
        acts = [act for act in ANTARES.choices(state, 0) if not getattr(act, "target", None)]
        yield from ((state, 0, act) for act in rng.sample(acts, min(6, len(acts))))
        yield state, 0, ANTARES.advice(ANTARES.view(state, 0), 0, rng)
    for terrain in ("", "W C1"):
        field = Field(
            "A rifle C1, S levy C12", terrain, phase=Phase.SET_UP, deployed=(False, False)
        )
        yield field.state, 0, Deploy()
    field = Field("A rifle C11, B rifle C2, S levy P1", "", Scenario.BREAKTHROUGH, attacker=0)
    yield field.state, 0, Act("A", Order.MANOEUVRE, hexes.OFF_FIELD)


def test_every_reason_holds_in_its_position():
    met = []
    for state, seat, action in decisions():
        view = ANTARES.view(state, seat)
        for reason in (reasons := reasons_for(view, seat, action)):
            if reason.why in ODDS:
                holds = met.count(reason.why) >= ODDS_CHECKED or odds_hold(state, action, reason)
            elif reason.unit:
                holds = of_a_unit(state, seat, action, reason, reasons)
            else:
                holds = reason.why in NO_CLAIM or before_the_fight(state, seat, action, reason)
            assert holds, (hints.name(view, action), hints.worded(view, reason))
            assert hints.worded(view, reason).endswith(".")
            met.append(reason.why)

    assert set(met) == set(Why)


def reason(field, letter, order, to=None, target=None):
    act = Act(letter, Order(order), to and at(to), target)
    return CONTROLS.explain(desk_at(field.state), act).reason


@pytest.mark.parametrize(
    ("friend", "label", "said"),
    [
        (
            "E5",
            "act with a friend",
            "It can then follow a move by Scouts B, in the same combat turn.",
        ),
        ("F5", "no friend near", "The computer sees nothing better."),
    ],
)
def test_support_is_promised_only_within_12_inches_of_a_friend(friend, label, said):
    field = Field(f"A rifle A5, B scouts {friend}, S rifle P12")

    assert f"Support: {label}" in buttons(follow(field.state, ("A",)))
    assert reason(field, "A", "support") == said


def test_walking_off_an_objective_is_told_as_a_price_and_not_as_progress():
    field = Field("A rifle C5, S rifle P12", objectives=("B5", "K5"))

    said = reason(field, "A", "manoeuvre", "G5")

    assert "nearer the objective" not in said
    assert said.endswith("That gives up the objective at B5.")


def test_a_charge_has_no_cover():
    field = Field("A rifle A5, S levy D5", "W B5 C5")

    assert "It has cover there." in reason(field, "A", "engage", "B5", "S")
    assert "cover" not in reason(field, "A", "engage", "C5", "S")


def test_a_rest_with_the_last_action_of_the_game_promises_no_other():
    field = Field("A rifle A5, S levy P5", game_turn=6, intensity=1, first=1, taken=1)

    assert reason(field.set("A", status=Status.EXHAUSTED, health=1), "A", "rest") == (
        "The computer sees nothing better."
    )
