"""The computer picks a soldier by what it would do in the position."""

import pytest

from rules.deities.computer.hard.worth import Foe
from rules.deities.model.actions import Buy, March
from rules.deities.model.cities import Holding
from rules.deities.model.units import Unit
from tests.deities.diagram import RULES, Board, unit_types
from tests.deities.test_computer import PLAIN, either_level, in_round, take_turn


def units(text):
    return [Unit.fresh(RULES, unit) for unit in unit_types(text)]


@pytest.mark.parametrize(
    ("unit", "bonus", "cover", "toll"),
    [
        ("knight", 0, 0, 3),
        ("pikeman", 0, 0, 3 * (1 / 4 + 1 / 2) / (3 / 4 + 1 / 2)),
        ("hearth-guard", 0, 0, 3 * 5 / 3),
        ("hearth-guard", 50, 0, 3 * 8 / 3),
        ("archer", 0, 0, 3 * 1 / 3),
        ("archer", 0, 5, 3 * 1 / 3 + 5 * 2 / 5),
        ("catapult", 0, 0, 3 * (1 / 4 + 2 / 3) / (3 / 4)),
    ],
)
def test_a_units_toll_on_knights_follows_from_the_chances_of_a_blow(unit, bonus, cover, toll):
    assert Foe.like(units("4 knight")).toll(*units(unit), bonus, cover) == pytest.approx(toll)


def test_shots_cut_a_toll_short():
    [guard] = units("hearth-guard")

    # Four in front, with the three that are assumed. Each Catapult hits 6 times in 11.
    toll = 3 * (5 / 8) / (3 / 8 + 2 * (6 / 11) / 4)
    assert Foe.like(units("knight, 2 catapult")).toll(guard) == pytest.approx(toll)


def bought(board):
    return [order.unit for order in take_turn(board, "hard") if isinstance(order, Buy)]


@pytest.mark.parametrize(
    ("army", "styles"), [("6 pikeman", {"ranged", "bombard"}), ("6 archer", {"melee"})]
)
def test_hard_buys_the_row_that_its_army_lacks(army, styles):
    board = Board("C0 D D D D D D D C1", sides="evil good", cities=1)
    board.town("A1", citizens=2)
    board.put(0, "B1", army)
    board.put(1, "I1", "4 knight")
    board.civ(0, mana=15)

    assert [RULES.kind(unit).style in styles for unit in bought(board)] == [True]


def test_hard_buys_wings_while_there_is_land_to_take():
    board = Board(PLAIN, cities=1)
    board.town("B2", holdings=(Holding.ACADEMY,))
    board.put(0, "B2", "2 pikeman")
    board.civ(0, mana=23)

    assert [RULES.kind(unit).flying for unit in bought(board)] == [True]


def test_hard_buys_points_and_not_soldiers_in_a_game_too_short_for_a_war():
    def purchase(rounds):
        """Nine rounds are left either way."""
        board = Board("C0 P0 D D D D D D C1\nP0 P0 D D D D D D D", cities=1, rounds=rounds)
        board.world.round = rounds - 9
        board.town("A1", citizens=2)
        board.put(0, "A1", "2 pikeman")
        board.put(1, "I1", "knight")
        board.civ(0, mana=13)
        return bought(board)

    assert [purchase(rounds) for rounds in (25, 15, 10)] == [["knight"], ["knight"], ["militia"]]


@either_level
def test_an_airship_with_land_to_take_does_not_stay_for_a_volley(level):
    board = in_round(8)
    ship = board.put(0, "F2", "airship")
    board.put(1, "G2", "hearth-guard")

    first = next(o for o in take_turn(board, level) if getattr(o, "army", None) == ship)

    assert isinstance(first, March)
