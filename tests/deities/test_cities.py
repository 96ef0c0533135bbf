import pytest

from rules.deities.model.actions import Buy, OrderReason, SetQueue
from rules.deities.model.cities import Holding
from rules.deities.orders.choices import needs_order, needs_queue
from rules.deities.world.cities import harvests
from tests.deities.diagram import Board
from tests.harness.scripting import refused

RING = """
    G  P  W  D  D
    D  C0 X  D  D
    G  P1 D  D  C1
"""


def test_grassland_gives_its_owner_1_mana_a_garden_2_and_a_city_1():
    board = Board("C0 G0 G0 P0 X0 G P1 C1")

    board.upkeep()

    assert board.civ(0).mana == 1 + 1 + 2 + 1


@pytest.mark.parametrize(("holdings", "faith"), [((), 3), ((Holding.TEMPLE,), 6)])
def test_each_citizen_gives_1_faith_which_a_temple_doubles(holdings, faith):
    board = Board(RING)
    board.town("B2", citizens=3, holdings=holdings)

    board.upkeep()

    assert board.civ(0).faith == faith


@pytest.mark.parametrize(("citizens", "food"), [(1, 4), (2, 6), (3, 7), (4, 8), (8, 8)])
def test_citizens_work_the_best_adjacent_tiles_that_no_enemy_controls(citizens, food):
    board = Board(RING)
    board.town("B2", citizens=citizens)

    assert harvests(board.world)[board.tile("B2")] == food


def test_no_two_cities_work_one_tile():
    assert list(harvests(Board("C0 W C0 D C1").world).values()) == [4, 2, 2]


def test_a_granary_gives_3_food():
    board = Board("C0 D C1")
    board.town("A1", holdings=(Holding.GRANARY,))

    assert harvests(board.world)[0] == 2 + 3


@pytest.mark.parametrize(("store", "citizens", "left"), [(15, 2, 19), (16, 3, 10), (17, 3, 10)])
def test_with_ten_times_its_need_in_store_a_city_grows_and_loses_half(store, citizens, left):
    board = Board(RING)
    board.town("B2", citizens=2, food=store)

    board.upkeep()

    assert (board.town("B2").citizens, board.town("B2").food) == (citizens, left)


def test_each_citizen_without_food_starves_and_slaves_never_outnumber_the_rest():
    board = Board("C0 D C1")
    board.town("A1", citizens=6, slaves=5, food=1)

    board.upkeep()

    city = board.town("A1")
    assert (city.citizens, city.slaves, city.food) == (3, 3, 0)


@pytest.mark.parametrize(("holdings", "labor"), [((), 3), ((Holding.WORKSHOP,), 4)])
def test_labor_is_citizens_plus_slaves_and_a_workshop_adds_half_rounded_down(holdings, labor):
    board = Board(RING)
    board.town("B2", citizens=2, slaves=1, holdings=holdings)

    board.upkeep()

    assert board.town("B2").labor == labor


def test_a_city_with_enough_labor_constructs_and_left_over_labor_carries_on():
    board = Board(RING)
    board.town("B2", citizens=4, labor=11)
    board.do(SetQueue(board.tile("B2"), ("knight", "archer")))

    board.upkeep()

    [knight] = board.units("B2")
    assert (knight.type, knight.level, knight.hp, knight.morale) == ("knight", 3, 3, 1)
    assert (board.town("B2").labor, board.town("B2").queue) == (2, ("archer",))
    assert needs_order(board.army(1))


@pytest.mark.parametrize(("labor", "built"), [(48, ()), (49, (Holding.GRANARY,))])
def test_a_holding_takes_50_labor(labor, built):
    board = Board(RING)
    board.town("B2", labor=labor, queue=("granary",))

    board.upkeep()

    assert board.town("B2").holdings == built


def test_an_empty_queue_takes_the_next_unbuilt_holding_and_then_pikemen():
    board = Board(RING)
    board.town("B2", labor=100, holdings=tuple(Holding)[:-1])
    assert needs_queue(board.town("B2"))
    board.do(SetQueue(board.tile("B2"), ()))

    for _ in range(3):
        board.upkeep()

    assert set(board.town("B2").holdings) == set(Holding)
    assert board.types("B2") == ["pikeman", "pikeman"]
    assert not needs_queue(board.town("B2"))
    assert not any(map(needs_order, board.world.armies_of(0)))


def test_a_unit_with_no_room_on_the_tile_waits():
    board = Board(RING)
    board.put(0, "B2", "12 pikeman")
    board.town("B2", labor=20, queue=("archer",))

    board.upkeep()

    assert (board.town("B2").queue, board.town("B2").labor) == (("archer",), 21)


def test_advanced_units_need_an_academy():
    board = Board(RING)
    city = board.tile("B2")
    board.civ(0, mana=99)

    with refused(OrderReason.CANNOT_BUILD):
        board.do(SetQueue(city, ("griffon", "academy")))
    board.do(SetQueue(city, ("academy", "griffon")))
    with refused(OrderReason.CANNOT_BUILD):
        board.do(Buy(city, "griffon"))
    board.town("B2", holdings=(Holding.ACADEMY,))
    board.do(Buy(city, "griffon"))

    assert board.types("B2") == ["griffon"]


@pytest.mark.parametrize(
    "item", ["dragon", "necromancer", "good-deity", "archon", "blessed-mother"]
)
def test_the_other_sides_units_and_those_that_come_from_abilities_are_not_built(item):
    board = Board(RING)
    board.town("B2", holdings=(Holding.ACADEMY,))

    with refused(OrderReason.CANNOT_BUILD):
        board.do(SetQueue(board.tile("B2"), (item,)))


def test_units_made_in_barracks_start_one_level_higher():
    board = Board(RING)
    board.town("B2", holdings=(Holding.BARRACKS,), labor=8, queue=("archer",))
    board.civ(0, mana=8)

    board.upkeep()
    board.do(Buy(board.tile("B2"), "archer"))

    assert [(unit.level, unit.hp) for unit in board.units("B2")] == [(4, 4), (4, 4)]


def test_mana_buys_one_unit_for_each_city_and_turn_unable_to_act_until_the_next():
    board = Board(RING)
    city = board.tile("B2")
    board.civ(0, mana=20)

    board.do(Buy(city, "knight"))
    assert (board.civ(0).mana, board.army(1).moves) == (7, 0)
    with refused(OrderReason.LIMIT):
        board.do(Buy(city, "militia"))
    board.end_round()

    assert board.army(1).moves == 2
    with refused(OrderReason.TOO_DEAR):
        board.do(Buy(city, "knight"))
    with refused(OrderReason.CANNOT_BUILD):
        board.do(Buy(city, "temple"))


@pytest.mark.parametrize(
    ("unit", "place", "company", "morale", "healed"),
    [
        ("knight", "B1", "", 1, 1),
        ("catapult", "B1", "", 1, 0),
        ("good-deity", "B1", "", 1, 2),
        ("catapult", "A1", "", 1, 1),
        ("knight", "B1", "holy-virgin, blessed-mother", 1, 2),
        ("knight", "A1", "blessed-mother", 1, 3),
        ("knight", "B1", "good-deity", 2, 2),
        ("knight", "A1", "holy-virgin", 2, 6),
        ("zombie", "A1", "holy-virgin", 2, 4),
    ],
)
def test_healing_is_heal_rate_plus_city_plus_virgin_and_fast_healing_doubles_it(
    unit, place, company, morale, healed
):
    board = Board()
    board.put(0, place, f"{unit}, {company}", hp=1, level=9, morale=morale)

    board.upkeep()

    assert board.hps(place)[0] == 1 + healed


def test_hp_never_exceeds_level():
    board = Board()
    board.put(0, "A1", "good-deity", hp=2)

    board.upkeep()

    assert board.hps("A1") == [3]
