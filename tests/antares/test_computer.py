"""What the hard computer sees that the normal one does not."""

from random import Random

from rules.antares.computer.mustering import best_force
from rules.antares.game import ANTARES
from rules.antares.model.actions import Answer, React, Reaction, SetStanding, StandingReaction
from rules.antares.model.battlefield import Scenario
from rules.antares.model.state import Status
from rules.antares.turn import scoring
from tests.antares.field import Field, at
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
