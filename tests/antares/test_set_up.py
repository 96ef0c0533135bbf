from functools import cache

import pytest

from rules.antares.game import ANTARES
from rules.antares.model import forces
from rules.antares.model.actions import (
    AntaresReason,
    Deploy,
    Muster,
    PlaceUnit,
    SetStanding,
    StandingReaction,
)
from rules.antares.model.events import Acted, Reacted, TidiedUp
from rules.core.dice import ScriptedDice
from rules.core.options import settle
from rules.core.self_play import play_match, players, tally
from tests.antares.field import RULES, at
from tests.harness.scripting import refused


def set_up(*choices, scenario="meeting", dice=()):
    dice, events = ScriptedDice(dice), []
    state = ANTARES.set_up({"scenario": scenario}, 2, dice).state
    for seat, choice in choices:
        step = ANTARES.apply(state, seat, choice, dice)
        state, events = step.state, [*events, *step.events]
    return state, events


@pytest.mark.parametrize("force", RULES.forces.values(), ids=RULES.forces)
def test_a_ready_made_force_is_legal_with_no_room_for_another_unit(force):
    forces.check(RULES, force)

    assert 50 - 7 < forces.points(RULES, force) <= 50


@pytest.mark.parametrize("typed", ["", "5 rifles, levy", "2 heavy", "2 drones", "9 scouts"])
def test_a_list_is_at_most_50_points_and_8_units_with_one_heavy_team_and_one_drone(typed):
    with refused(AntaresReason.BAD_FORCE):
        set_up((0, Muster(tuple(forces.read_units(RULES, typed)))))


def test_both_sides_deploy_at_once_and_in_secret():
    choices = [
        (0, Muster(("levy", "scouts"))),
        (1, Muster(("war-drone",))),
        (0, PlaceUnit("A", at("A1"))),
    ]
    choices += [(0, SetStanding("A", StandingReaction.ASK)), (0, Deploy())]

    state, events = set_up(*choices)

    assert [decision.seat for decision in ANTARES.pending(state)] == [1]
    assert (list(ANTARES.view(state, 1).units), ANTARES.view(state, None).units) == (["S"], {})
    assert (len(ANTARES.view_events(events, 1)), ANTARES.view_events(events, None)) == (1, ())
    revealed = ANTARES.view(set_up(*choices, (1, Deploy()), dice=[3, 2, 1])[0], 1).units["A"]
    assert (revealed.at, revealed.standing) == (at("A1"), StandingReaction.FIRE)


def test_a_unit_deploys_within_6_inches_of_its_edge_and_swaps_with_a_friend():
    muster = (1, Muster(("levy", "scouts")))
    with refused(AntaresReason.OUT_OF_REACH):
        set_up(muster, (1, PlaceUnit("S", at("A10"))))

    state, _ = set_up(
        muster,
        (1, PlaceUnit("S", at("A11"))),
        (1, PlaceUnit("T", at("B12"))),
        (1, PlaceUnit("S", at("B12"))),
    )

    assert (state.units["S"].at, state.units["T"].at) == (at("B12"), at("A11"))


@pytest.mark.parametrize(("dice", "attacker"), [([6, 2], 0), ([5, 5, 1, 2], 1)])
def test_a_roll_names_the_attacker_of_a_breakthrough(dice, attacker):
    assert set_up(scenario="breakthrough", dice=dice)[0].attacker == attacker


@cache
def games():
    line_up = [players(ANTARES)[level] for level in ("normal", "random")]
    settings = settle(ANTARES.options, {"scenario": "relays"})
    return [play_match(ANTARES, settings, line_up, 0, number) for number in range(4)]


def test_the_computer_beats_random_play_by_cover_objectives_rest_and_reactions():
    told = [(g.seating.index(0), e) for g in games() for move in g.moves for e in move.events]
    acts = [event for seat, event in told if isinstance(event, Acted) and event.unit.seat == seat]
    battlefield = games()[0].moves[0].position.state.battlefield
    sheltered = sum(battlefield.gives_cover(act.path[-1]) for act in acts) / len(acts)

    assert tally((g.summary(ANTARES) for g in games()), 2).wins_by_player == [4, 0]
    assert sheltered > 2 * sum(map(battlefield.gives_cover, range(192))) / 192
    assert any(act.order == "rest" for act in acts)
    assert any(isinstance(event, Reacted) and event.unit.seat == seat for seat, event in told)
    assert all(e.scores[seat] > 1 for seat, e in told if isinstance(e, TidiedUp) and e.final)


def test_a_change_of_force_keeps_a_standing_reaction_that_all_units_shared():
    levies = Muster(tuple(forces.read_units(RULES, "2 levies")))

    state, _ = set_up(
        (0, Muster(("scouts",))), (0, SetStanding(None, StandingReaction.ASK)), (0, levies)
    )

    assert [(unit.type, unit.standing) for unit in state.side(0)] == [
        ("levy", StandingReaction.ASK)
    ] * 2
