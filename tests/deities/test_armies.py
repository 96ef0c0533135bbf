import pytest
from msgspec.structs import replace

from rules.core.refusal import Reason
from rules.deities.model.actions import Board as Embark
from rules.deities.model.actions import (
    EndTurn,
    Merge,
    OrderReason,
    SetStance,
    Split,
    Stance,
    Unload,
)
from rules.deities.model.cities import Holding
from rules.deities.model.events import Stopped
from rules.deities.model.hindrances import Why
from rules.deities.orders.choices import needs_order
from tests.deities.diagram import Board
from tests.harness.scripting import HIT, MISS, refused


def test_a_step_costs_one_movement_point_in_any_of_eight_directions():
    board = Board("C0 G G\nG G G\nG G C1")
    knight = board.put(0, "A3", "knight")

    board.move(knight, "C1")

    assert (board.where(knight), board.army(knight).moves) == ("C1", 0)


def test_an_army_moves_at_the_rate_of_its_slowest_unit():
    board = Board()
    army = board.put(0, "A1", "knight, pikeman")

    board.move(army, "C1")

    assert board.where(army) == "B1"


def test_land_stays_with_its_owner_until_a_rival_steps_on_it():
    board = Board("C0 G G1 G G C1")
    knight = board.put(0, "A1", "knight")

    board.move(knight, "C1")
    board.end_round()

    assert [board.owner(place) for place in ("B1", "C1", "D1")] == [0, 0, None]


def test_air_armies_take_tiles_but_desert_and_water_cannot_be_controlled():
    board = Board("C0 D W P X G C1")

    board.move(board.put(0, "A1", "griffon"), "F1")

    assert board.world.owners == "0..0001"


def test_water_stops_all_but_fliers():
    board = Board("C0 W G C1")
    knight = board.put(0, "A1", "knight")

    for place in ("B1", "C1"):
        with refused(OrderReason.NO_WAY):
            board.move(knight, place)


def test_allies_share_a_tile_and_never_take_each_others():
    board = Board("C0 G2 C2 G G C1", sides="good evil good", teams=2)
    board.put(2, "C1", "pikeman")

    board.move(board.put(0, "A1", "knight"), "C1")

    assert board.types("C1") == ["knight", "pikeman"]
    assert (board.owner("B1"), board.town("C1").owner) == (2, 2)


def test_no_more_than_12_allied_units_occupy_one_tile_land_and_air_together():
    board = Board()
    board.put(0, "B1", "8 pikeman")
    board.put(0, "B1", "3 griffon")

    with refused(OrderReason.NO_ROOM):
        board.move(board.put(0, "A1", "2 knight"), "B1")
    board.move(board.put(0, "A1", "knight"), "B1")

    assert len(board.units("B1")) == 12


def test_armies_on_one_tile_combine_and_separate_and_keep_their_moves():
    board = Board()
    tired, fresh = board.put(0, "A1", "knight"), board.put(0, "B1", "knight")
    with refused(OrderReason.WRONG_PLACE):
        board.do(Merge(tired, fresh))
    board.move(tired, "B1")

    board.do(Merge(tired, fresh))
    assert (board.army(tired), board.army(fresh).moves) == (None, 1)
    board.do(Split(fresh, (board.army(fresh).units[0].id,)))

    assert sorted(army.moves for army in board.world.armies_of(0)) == [1, 2]


def test_land_and_air_units_do_not_stack_in_one_army():
    board = Board()

    with refused(OrderReason.CANNOT_STACK):
        board.do(Merge(board.put(0, "A1", "knight"), board.put(0, "A1", "griffon")))


def test_the_hearth_guard_does_not_move():
    board = Board()

    with refused(OrderReason.NO_WAY):
        board.move(board.put(0, "A1", "hearth-guard, knight"), "B1")


def test_nobody_gives_orders_out_of_turn():
    board = Board()

    with refused(Reason.NOT_YOUR_TURN):
        board.move(board.put(1, "I1", "demon"), "H1", seat=1)


def test_an_army_sent_to_a_far_tile_walks_on_each_turn_until_it_arrives():
    board, trail = Board(), []
    army = board.put(0, "A1", "pikeman")
    board.move(army, "D1")

    for _ in range(4):
        board.end_round()
        trail.append((board.where(army), needs_order(board.army(army))))

    assert trail == [("B1", False), ("C1", False), ("D1", True), ("D1", False)]


def test_a_far_journey_stops_when_it_meets_an_enemy():
    board = Board()
    army = board.put(0, "A1", "pikeman")
    board.move(army, "F1")
    board.put(1, "C1", "demon")

    board.end_round()

    assert (board.where(army), needs_order(board.army(army))) == ("B1", True)
    assert board.heard(0, Stopped)[0].hindrance.why is Why.MET_ENEMY


def test_a_way_goes_round_enemies_and_over_land_worth_taking():
    board = Board("C0 D G G\nG G G G\nG G G C1")
    board.put(1, "B2", "demon")
    army = board.put(0, "A2", "knight")

    board.move(army, "C2")

    assert (board.where(army), board.owner("B3")) == ("C2", 0)


def test_an_army_that_claims_land_goes_on_until_there_is_none():
    board = Board("C0 G D G W G C1")
    army = board.put(0, "A1", "knight")

    board.do(SetStance(army, Stance.CLAIMING))
    for _ in range(2):
        board.end_round()

    assert board.world.owners == "00.0..1"
    assert needs_order(board.army(army))


@pytest.mark.parametrize(("stance", "asks"), [(Stance.HOLDING, False), (Stance.WAITING, True)])
def test_hold_lasts_and_skip_lasts_until_something_changes(stance, asks):
    board = Board()
    army = board.put(0, "A1", "knight")

    board.do(SetStance(army, stance))
    assert not needs_order(board.army(army))
    board.end_round()
    assert not needs_order(board.army(army))
    board.put(1, "D1", "militia")
    board.end_round()

    assert needs_order(board.army(army)) is asks


@pytest.mark.parametrize(("citizens", "left"), [(4, 3), (1, 1)])
def test_a_land_army_takes_an_undefended_city_with_its_holdings_and_slaves(citizens, left):
    board = Board("C0 G C1 G C1")
    board.town("C1", citizens=citizens, slaves=1, holdings=(Holding.CITY_WALLS,), queue=("dragon",))

    board.move(board.put(0, "B1", "militia"), "C1")

    city = board.town("C1")
    assert (city.owner, city.citizens, city.slaves, city.walled) == (0, left, 1, True)
    assert (board.owner("C1"), city.queue) == (0, ())


def test_a_land_army_that_wins_in_a_city_takes_it_and_an_air_army_does_not():
    for attacker, owner, place in (("knight", 0, "C1"), ("griffon", 1, "B1")):
        board = Board("C0 G C1 G C1")
        board.put(1, "C1", "slave", hp=1)
        army = board.put(0, "B1", attacker)

        board.move(army, "C1", HIT)

        assert (board.town("C1").owner, board.where(army)) == (owner, place)
    with refused(OrderReason.NO_WAY):
        board.move(board.put(0, "B1", "griffon"), "C1")


@pytest.fixture
def ferry():
    board = Board("C0 W W G G C1")
    barge = board.put(0, "A1", "sky-barge")
    board.do(Embark(board.put(0, "A1", "2 knight"), barge))
    return board, barge


def test_a_troop_carrier_carries_land_units_and_unloading_ends_their_turn(ferry):
    board, barge = ferry

    board.move(barge, "B1")
    with refused(OrderReason.WRONG_PLACE):
        board.do(Unload(barge))
    board.move(barge, "D1")
    board.do(Unload(barge))

    assert [unit.spent for unit in board.units("D1") if unit.type == "knight"] == [True, True]


def test_a_troop_carrier_takes_up_to_6_who_count_toward_the_12(ferry):
    board, barge = ferry

    with refused(OrderReason.NO_ROOM):
        board.do(Embark(board.put(0, "A1", "5 pikeman"), barge))
    with refused(OrderReason.CANNOT_STACK):
        board.do(Embark(board.put(0, "A1", "griffon"), barge))

    assert board.world.room_at(board.tile("A1")) == 12 - 1 - 2 - 5 - 1
    board.world.put(replace(board.world.armies_at(board.tile("A1"))[1], units=()))
    board.do(Embark(board.put(0, "A1", "4 pikeman"), barge))
    assert len(board.army(barge).units[0].cargo) == 6


@pytest.mark.parametrize(("place", "left"), [("C1", ["dragon"]), ("D1", ["knight", "knight"])])
def test_passengers_do_not_fight_and_die_with_the_carrier_over_water(ferry, place, left):
    board, barge = ferry
    board.move(barge, place)
    board.do(EndTurn())

    board.move(board.put(1, "E1", "dragon"), place, HIT, HIT, HIT, seat=1, rest=MISS)

    assert board.types(place) == left
