"""What the hard computer sees that the normal one does not."""

from itertools import product
from random import Random

import pytest
from msgspec.structs import replace

from rules.antares.computer import laps
from rules.antares.computer.fates import fates
from rules.antares.computer.mustering import best_force
from rules.antares.computer.reckoning import Reckoner
from rules.antares.computer.weights import tuned_for
from rules.antares.game import ANTARES
from rules.antares.model.actions import (
    Answer,
    Order,
    React,
    Reaction,
    SetStanding,
    StandingReaction,
)
from rules.antares.model.battlefield import Battlefield, Scenario
from rules.antares.model.events import Attack
from rules.antares.model.hexes import HEXES, OFF_FIELD
from rules.antares.model.ruleset import RULESETS
from rules.antares.model.state import Status, letters
from rules.antares.turn import movement, scoring
from rules.antares.turn.combat import Blows
from rules.core.self_play import play_match
from tests.antares.field import RULES, Field, at
from tests.harness.scripting import Script
from tests.packs.making import rules_under


def hard(field, seat):
    return ANTARES.computers["hard"](ANTARES.view(field.state, seat), seat, Random(0))


def answer_to(field, *order):
    field.do(hard(field, 1), seat=1)
    return hard(field.order(*order), 1)


def test_it_has_every_reaction_put_to_it():
    assert hard(Field("A rifle A5, S levy M5"), 0) == SetStanding(None, StandingReaction.ASK)


def test_it_fires_at_a_squad_that_crosses_the_open():
    answer = answer_to(Field("A levy A5, S heavy K5"), "A", "manoeuvre", "C5")

    assert answer == React((Answer("S", Reaction.OPPORTUNITY_FIRE),))


def test_it_does_not_withdraw_from_the_objective_that_is_about_to_score():
    field = Field("A assault A5, S heavy H5", objectives=["H5"], game_turn=6, intensity=1, first=1)
    field.state.taken = 1

    assert answer_to(field, "A", "manoeuvre", "E5") == React(())


def test_it_rests_an_exhausted_unit_so_that_its_objective_scores():
    units = "A rifle H5, B rifle A1, S rifle P12"
    field = Field(
        units,
        scenario=Scenario.RELAYS,
        objectives=["H5"],
        intensity=1,
        first=1,
        taken=1,
        game_turn=6,
    )
    field.set("A", status=Status.EXHAUSTED, health=4)

    field.do(ANTARES.advice(field.state, 0, Random(0)), rest=1)

    assert scoring.holder(field.state, [at("H5")]) == 0


def test_its_force_follows_a_packs_prices_and_limits():
    rules = rules_under("antares", "points = 30\nunits.scouts = { shots = 4, limit = 3 }")

    # Three Scouts at 7 leave 9 points, which is too few for the drone or the Rifles.
    assert best_force(rules).count("scouts") == 3
    assert sum(rules.units[unit].points for unit in best_force(rules)) <= 30


def breakthrough(units, terrain="", **fields):
    """North attacks, and the defender is up."""
    return Field(units, terrain, Scenario.BREAKTHROUGH, attacker=0, **{"first": 1} | fields)


def advice(field):
    return ANTARES.advice(field.state, field.state.acting, Random(0))


def actions_to_leave(state, letter):
    """Search the legal moves themselves, breadth first."""
    unit, reached, seen = state.units[letter], [state.units[letter].at], set()
    for actions in range(1, laps.MOST_LAPS):
        seen.update(reached)
        ends = set()
        for place, order in product(reached, (Order.ENGAGE, Order.MANOEUVRE)):
            unit = state.change(letter, at=place)
            ends.update(movement.ways(state, unit, order))
        if OFF_FIELD in ends:
            return actions
        reached = ends - seen
    return laps.MOST_LAPS


@pytest.mark.parametrize("seed", range(4))
def test_it_counts_an_attackers_actions_as_the_rules_of_movement_do(seed):
    rng, attacker = Random(seed), seed % 2
    for _ in range(8):
        state = Field("A rifle A1, S rifle A2", scenario=Scenario.BREAKTHROUGH).state
        ground = "".join(rng.choices(".~#", (7, 2, 1), k=len(HEXES)))
        state.battlefield, state.attacker = Battlefield(ground), attacker
        start, *posts = rng.sample([place for place in HEXES if ground[place] != "#"], 9)
        runner, defender = (state.units[letter] for letter in ("AS", "SA")[attacker])
        state.units = {runner.id: replace(runner, at=start)}
        for letter, post in zip(letters(1 - attacker, len(posts)), posts, strict=True):
            state.units[letter] = replace(defender, id=letter, at=post)

        counted = laps.count(laps.laps_past(ground, attacker, frozenset(posts)), start)

        assert counted == actions_to_leave(state, runner.id)


def test_it_stands_in_the_way_of_a_runner_who_would_leave_with_the_next_action():
    field = breakthrough("A assault H9, S rifle M11", "# D12 E12 F12 G12 I12 J12 K12")
    field.set("A", health=3)
    assert OFF_FIELD in movement.ways(field.state, field["A"], Order.MANOEUVRE)

    field.do(advice(field))

    assert OFF_FIELD not in movement.ways(field.state, field["A"], Order.MANOEUVRE)


def test_it_shoots_at_the_runner_who_decides_the_game_and_not_at_one_who_is_stopped_already():
    field = breakthrough("A rifle F6, B rifle J6, S heavy H12")
    field.set("A", health=1, status=Status.BROKEN)

    assert advice(field).target == "B"


def test_it_brings_its_toughest_units_to_run_and_its_guns_to_defend():
    state = ANTARES.set_up({"scenario": "breakthrough"}, 2, Script([8, 3])).state

    attacking, defending = (ANTARES.advice(state, seat, Random(0)).force for seat in (0, 1))

    assert attacking.count("assault-squad") == 3
    assert "assault-squad" not in defending


def test_it_allows_for_the_harder_test_of_whoever_loses_a_close_combat():
    unit = Field("A rifle A1")["A"]
    one_blow, no_answer = Blows(1, 5, 6), Blows(0, 5, 6)

    left = {(h, s): p for p, h, s in fates(RULES, one_blow, unit, no_answer)}

    # Half hit and four in ten of those kill. Command 9, less 2 for the model and 3 for losing.
    assert left[4, Status.READY] == pytest.approx(0.5 * 0.4 * 0.6)


@pytest.mark.parametrize("edition", RULESETS.editions)
def test_it_plays_a_breakthrough_of_every_edition_to_the_end(edition):
    settings = {"scenario": "breakthrough", "ground": "designed", "edition": str(edition)}
    match = play_match(ANTARES, settings, [ANTARES.computers["hard"]] * 2, 0, 0)

    assert match.moves[-1].position.state.ruleset.edition == edition
    assert sum(ANTARES.scores(match.moves[-1].position.state)) == 50


def relays(units, terrain="", **fields):
    return Field(units, terrain, Scenario.RELAYS, ["C6", "H6", "N6"], **fields)


def test_far_behind_in_relays_it_takes_an_empty_one_though_it_has_a_good_shot():
    field = relays("A rifle H1, S levy N2, T rifle H12", game_turn=3, intensity=2, held=(0, 5))
    field.set("S", status=Status.READY, health=7)

    field.do(advice(field))

    assert scoring.holder(field.state, [at("H6")]) == 0


def test_it_expects_an_exhausted_holder_to_rest_unless_its_side_has_no_action_left():
    def gain(stake, first):
        field = relays("A rifle H1, S levy H7", intensity=1, first=first, taken=first)
        field.set("S", status=Status.READY)
        weights = tuned_for(Scenario.RELAYS)._replace(stake=stake)
        return Reckoner(field.state, 0, weights).harm(Attack.SHOOTING, field["A"], field["S"], True)

    # Five shots can neither destroy eight models nor break a ready unit.
    assert gain(1, first=0) == pytest.approx(gain(0, first=0))
    assert gain(1, first=1) > gain(0, first=1)


@pytest.mark.parametrize(("seat", "woods"), [(0, "H2"), (1, "I11")])
def test_in_relays_its_drone_starts_in_the_middle_woods_and_not_on_an_open_flank(seat, woods):
    state = ANTARES.set_up({"scenario": "relays"}, 2, Script([])).state
    for _ in range(5):
        action = ANTARES.computers["hard"](ANTARES.view(state, seat), seat, Random(0))
        state = ANTARES.apply(state, seat, action, Script([])).state

    assert state.deployed[seat]
    assert [unit.at for unit in state.side(seat) if unit.type == "war-drone"] == [at(woods)]


def test_early_in_relays_it_finishes_off_a_relays_only_holder_before_a_bigger_target():
    field = relays("A rifle H5, S rifle H7, T rifle K5", "W H7", game_turn=2, intensity=6)
    field.set("S", health=1, status=Status.READY).set("T", health=3, status=Status.READY)

    assert advice(field).target == "S"
