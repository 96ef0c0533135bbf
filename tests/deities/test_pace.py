"""A new city's store, and what a city builds when it is left alone."""

from itertools import product

import pytest
from msgspec.structs import replace

from rules.deities.game import DEITIES
from rules.deities.model.abilities import Ability
from rules.deities.model.actions import SetQueue
from rules.deities.model.cities import Holding
from rules.deities.model.events import CityChange, CityChanged, News, Produced
from rules.deities.orders.choices import needs_order
from rules.deities.turn.forecasts import Forecast
from rules.deities.world import production
from rules.deities.world.income import mana_income
from tests.deities.diagram import RULES, Board

MEADOW = "G0 G0 G0 D D\nG0 C0 G0 D C1\nG0 G0 G0 D D"


def left_alone(edition=4, rounds=25, **city):
    board = Board(MEADOW, rounds=rounds)
    board.world.ruleset = replace(board.world.ruleset, edition=edition)
    board.town("B2", **city)
    board.do(SetQueue(board.tile("B2"), ()))
    return board


def forecast(board):
    return Forecast(DEITIES.view(board.world, 0), board.town("B2"))


def made(board):
    """Play the city's turns to the end, and return what the city finished, each with its round."""
    found = []
    while board.world.round < board.world.terms.rounds:
        board.world.round += 1
        board.upkeep()
        facts = (news.fact for news in board.news if isinstance(news.fact, Produced))
        found += [(fact.item, board.world.round) for fact in facts if fact.owner == 0]
        for army in board.world.armies_of(0):
            if army.mission:
                board.use(army.number, Ability.JOIN_CITY)
    return found


@pytest.mark.parametrize(("edition", "labor"), [(3, 0), (4, 30)])
def test_a_new_city_has_its_editions_labor_in_store(edition, labor):
    board = Board()
    board.world.ruleset = replace(board.world.ruleset, edition=edition)

    board.use(board.put(0, "D1", "settler"), Ability.BUILD_CITY)

    assert board.town("D1").labor == labor


@pytest.mark.parametrize(
    ("citizens", "labor", "harvest", "turns", "item"),
    [
        (5, 10, 7, 20, "city-walls"),  # 10 + 8 × 5 is just enough.
        (5, 9, 7, 20, "militia"),
        (5, 10, 7, 7, "militia"),
        (5, 9, 5, 20, "city-walls"),  # No food for a sixth.
        (5, 9, 5, 8, None),
        (1, 0, 3, 7, "militia"),
        (1, 0, 3, 6, None),
    ],
)
def test_a_city_grows_until_a_holding_is_near(citizens, labor, harvest, turns, item):
    city = left_alone(citizens=citizens, labor=labor, harvest=harvest).town("B2")

    assert production.in_hand(RULES, city, turns) == item


def test_its_own_militia_join_it_without_asking():
    board = left_alone(labor=7)

    board.end_round()
    assert not any(map(needs_order, board.world.armies_of(0)))
    board.end_round()

    assert (board.town("B2").citizens, board.types("B2")) == (2, [])


def test_a_city_of_the_third_edition_begins_its_walls_however_late():
    assert forecast(left_alone(edition=3, rounds=3)).next_item() == "city-walls"


def test_a_new_city_that_is_left_alone_finishes_a_holding_within_a_campaign():
    board = left_alone(rounds=15, labor=RULES.founding_labor)
    board.world.round = 3

    assert Holding.CITY_WALLS in dict(made(board))


@pytest.mark.parametrize(("rounds", "labor"), [*product([1, 2, 6, 12], [0, 25, 45])])
def test_a_city_makes_what_its_forecast_names_and_when_it_says(rounds, labor):
    board = left_alone(rounds=rounds, labor=labor)
    ahead = forecast(board)
    named = [(item, 1 + ahead.turns_for([item])) for item in [ahead.next_item()] if item]

    assert made(board)[:1] == named


def test_the_milestones_of_pace_ask_for_both_sides_and_for_a_founded_city():
    def reached(*facts):
        return set(DEITIES.study.milestones([News(fact, 0) for fact in facts], Board().world))

    founding = CityChanged(CityChange.FOUNDED, 0, 3, "Arden", 1)
    ours, theirs = Produced(0, "Avel", "griffon"), Produced(1, "Brack", "dragon")
    both, holding = "each side fields an Advanced unit", "a founded city finishes a holding"

    assert not {both, holding} & reached(founding, ours, ours, Produced(0, "Avel", "granary"))
    assert {both, holding} <= reached(founding, ours, theirs, Produced(0, "Arden", "granary"))


@pytest.mark.parametrize(("edition", "mana"), [(3, 0), (4, 2 * 1)])
def test_cities_yield_mana_though_raiders_have_taken_all_their_land(edition, mana):
    board = Board("C0 G1 C0 G1 C1")
    board.world.ruleset = replace(board.world.ruleset, edition=edition)

    assert mana_income(board.world, 0) == mana
