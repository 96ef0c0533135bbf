"""Any order can go to several armies."""

import pytest

from rules.core.refusal import Refusal
from rules.deities.game import DEITIES
from rules.deities.model.abilities import Ability
from rules.deities.model.actions import (
    March,
    Merge,
    OrderReason,
    SetStance,
    Several,
    Split,
    Stance,
    Use,
)
from rules.deities.model.engagement import Method
from rules.deities.model.events import Stopped
from rules.deities.model.hindrances import Why
from rules.deities.orders.several import those_possible
from rules.deities.world.survey import Survey
from tests.deities.diagram import Board
from tests.harness.scripting import refused

FIELD = "C0 G G G G G G G C1\nG G G G G G G G G"
ORDERS = {
    **{stance: lambda n, stance=stance: SetStance(n, stance) for stance in Stance},
    "move": lambda n: March(n, 3),
    "merge": lambda n: Merge(n, 3),
    "split": lambda n: Split(n, (2 * n,)),
    "join the city": lambda n: Use(n, 2 * n, Ability.JOIN_CITY),
}


def three_armies(**terms):
    board = Board(FIELD, **terms)
    for _ in range(3):
        board.put(0, "A1", "2 militia")
    return board


def stops(board):
    return [(stop.army, stop.hindrance.why) for stop in board.heard(0, Stopped)]


@pytest.mark.parametrize("sealed", [False, True])
@pytest.mark.parametrize("order", ORDERS.values(), ids=ORDERS)
def test_it_does_what_the_orders_would_one_by_one(order, sealed):
    together, singly = three_armies(sealed=sealed), three_armies(sealed=sealed)
    several = Several((order(1), order(2)))

    together.do(DEITIES.codec.read_action(DEITIES.codec.write(several)))
    for each in several.orders:
        singly.do(each)

    assert together.world == singly.world


def test_if_one_army_cannot_none_does_and_the_refusal_names_it():
    board = three_armies()
    guard = board.put(0, "A1", "hearth-guard")
    orders = tuple(SetStance(n, Stance.CLAIMING) for n in (1, 2, guard))

    with pytest.raises(Refusal, match=r"Army 4 cannot do that\..*Hearth Guard"):
        board.do(Several(orders))

    survey = Survey(board.world, 0)
    assert those_possible(survey, orders) == Several(orders[:2])
    assert those_possible(survey, orders[1:]) == orders[1]


@pytest.mark.parametrize("armies", [(), (1, 1), (1, 9)])
def test_each_army_is_named_once_and_exists(armies):
    with refused(OrderReason.NO_SUCH_ARMY):
        three_armies().do(Several(tuple(SetStance(n, Stance.HOLDING) for n in armies)))


def test_an_army_for_which_the_others_have_left_no_land_stops():
    board = Board("C0 G W C1")
    orders = tuple(SetStance(board.put(0, "A1", "pikeman"), Stance.CLAIMING) for _ in range(2))

    board.do(Several(orders))

    assert (board.where(1), board.where(2)) == ("B1", "A1")
    assert stops(board) == [(2, Why.NOTHING_TO_CLAIM)]


def test_an_order_that_an_earlier_one_rules_out_stops():
    board = Board(FIELD)
    guard, army = board.put(0, "A1", "hearth-guard"), board.put(0, "A1", "pikeman")
    board.do(SetStance(army, Stance.WAITING))

    board.do(Several((Merge(guard, army), March(army, 1))))

    assert (board.where(army), stops(board)) == ("A1", [(army, Why.FORESTALLED)])


@pytest.mark.usefixtures("any_battle_matters")
def test_a_battle_by_hand_stops_the_orders_that_were_still_to_come():
    board = Board(FIELD, battles=Method.SKIRMISH)
    first, second = (board.put(0, "A1", "2 knight") for _ in range(2))
    board.put(1, "B1", "2 knight")

    board.do(Several((March(first, 1), March(second, 1))))

    assert board.world.battle.army == board.army(first).key
    assert stops(board) == [(second, Why.BATTLE_BEGAN)]


@pytest.mark.parametrize(
    ("order", "reveals"),
    [(March(1, 1), True), (SetStance(1, Stance.CLAIMING), True), (Merge(1, 3), False)],
)
def test_it_bars_an_undo_if_one_of_its_orders_could_have_found_a_hidden_unit(order, reveals):
    board = three_armies()
    before, several = board.world, Several((SetStance(2, Stance.HOLDING), order))

    board.do(several)

    assert DEITIES.reveals(before, 0, several, board.world) is reveals
