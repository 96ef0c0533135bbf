"""An army that was left in place is not asked about again until something changes."""

import pytest
from msgspec.structs import replace

from rules.deities.game import DEITIES
from rules.deities.model.abilities import Ability
from rules.deities.model.actions import (
    Destination,
    EndTurn,
    Merge,
    RepeatPurchase,
    Send,
    SetQueue,
    SetStance,
    Stance,
)
from rules.deities.model.cities import Holding
from rules.deities.model.hindrances import Why
from rules.deities.model.resting import Stir
from rules.deities.orders.choices import is_idle, needs_order
from tests.deities.diagram import Board
from tests.deities.realms import agree, realms, truce

ROAD = "C0 D D D D D D D D D D D C1"
pytestmark = pytest.mark.parametrize("sealed", [False, True], ids=["sequential", "sealed"])


def asking(board):
    """Play a round, and return the armies that then ask for an order, each with why."""
    board.end_round()
    board.world = DEITIES.codec.read_state(DEITIES.codec.write(board.world))
    return {army.number: army.stir for army in board.world.armies_of(0) if needs_order(army)}


def remove(board, seat, number):
    del board.world.armies[board.army(number, seat).key]


def test_only_the_army_that_moved_is_asked_again_and_the_others_stay_idle(sealed):
    board = Board(ROAD, sealed=sealed)
    left, skipped, moved = (board.put(0, "B1", "knight") for _ in range(3))
    board.do(SetStance(skipped, Stance.WAITING))
    board.move(moved, "C1")

    assert asking(board) == {moved: None}
    assert asking(board) == {}
    assert is_idle(board.army(left))


def test_it_asks_once_when_an_enemy_comes_and_once_when_that_has_gone(sealed):
    board = Board(ROAD, sealed=sealed)
    army = board.put(0, "B1", "knight")
    assert asking(board) == {}

    enemy = board.put(1, "E1", "pikeman")
    assert [asking(board), asking(board)] == [{army: Stir.ENEMY}, {}]
    remove(board, 1, enemy)
    assert [asking(board), asking(board)] == [{army: Stir.CALM}, {}]


def test_an_enemy_that_it_cannot_see_does_not_wake_it(sealed):
    board = Board(ROAD, sealed=sealed)
    board.put(0, "B1", "knight")
    board.end_round()
    board.put(1, "C1", "assassin")

    assert asking(board) == {}


def test_it_asks_when_it_is_hurt_and_when_it_has_healed(sealed):
    board = Board(ROAD, sealed=sealed)
    army = board.put(0, "B1", "knight", level=4, hp=4)
    board.end_round()
    [knight] = board.army(army).units
    board.world.put(replace(board.army(army), units=(replace(knight, hp=1),)))

    # A Knight heals 1 HP a turn.
    assert [asking(board) for _ in range(4)] == [{army: Stir.HURT}, {}, {army: Stir.HEALED}, {}]


def test_a_priest_asks_when_there_is_faith_enough_to_pray(sealed):
    board = Board(ROAD, sealed=sealed)
    board.town("A1", holdings=(Holding.TEMPLE,))
    board.civ(0, faith=6)
    board.put(0, "B1", "good-deity")
    priest = board.put(0, "A1", "holy-virgin")

    # One citizen with a Temple yields 2 faith, and the first prayer costs 10.
    assert [asking(board), asking(board)] == [{}, {priest: Stir.ABILITY}]
    board.use(priest, Ability.PRAY)
    assert asking(board) == {priest: None}


def test_a_stopped_journey_asks_when_its_way_is_safe_again(sealed):
    board = Board(ROAD, sealed=sealed)
    army, dragon = board.put(0, "D1", "knight"), board.put(1, "J1", "dragon")
    board.move(army, "H1")
    assert board.army(army).hindrance.why is Why.DANGER

    assert asking(board) == {}
    assert board.army(army).hindrance is None
    remove(board, 1, dragon)
    assert asking(board) == {army: Stir.WAY_ON}


def test_a_journey_that_is_skipped_asks_on_the_next_turn(sealed):
    board = Board(ROAD, sealed=sealed)
    army = board.put(0, "A1", "pikeman")
    board.move(army, "H1")
    board.end_round()
    board.do(SetStance(army, Stance.WAITING))

    assert [asking(board), asking(board)] == [{army: Stir.PAUSED}, {}]


def test_it_asks_when_an_army_joins_it(sealed):
    board = Board(ROAD, sealed=sealed)
    army, near, far = (board.put(0, place, "pikeman") for place in ("B1", "B1", "D1"))
    board.end_round()

    board.do(Merge(near, army))
    assert needs_order(board.army(army))
    board.do(Send((far,), Destination(army=army)))
    assert [asking(board), asking(board)] == [{}, {army: None}]


@pytest.mark.parametrize("order", [RepeatPurchase((0,), "archer"), SetQueue(0, ("archer",), True)])
def test_of_the_units_that_a_city_repeats_only_the_first_asks(sealed, order):
    board = Board(ROAD, sealed=sealed)
    board.civ(0, mana=99)
    board.town("A1", labor=40)
    board.do(order)

    assert [asking(board) for _ in range(3)] == [{1: None}, {}, {}]
    assert board.types("A1") == ["archer"] * 3


def test_a_stop_that_came_after_its_owner_ended_the_turn_is_still_shown(sealed):
    board = realms(sealed=sealed)
    knight = board.put(0, "A3", "pikeman")
    board.move(knight, "F2")
    board.do(EndTurn())
    agree(board, truce())
    for seat in (1, 2):
        board.do(EndTurn(), seat=seat)

    assert needs_order(board.army(knight))
    assert board.army(knight).hindrance.why is Why.TRUCE
