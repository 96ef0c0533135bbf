import pytest

from rules.deities.model.abilities import Ability
from rules.deities.model.actions import OrderReason, Victim
from rules.deities.model.cities import Holding
from rules.deities.model.events import Fought
from tests.deities.diagram import Board
from tests.harness.scripting import HIT, refused

FRONTIER = "C0 G G G C1 G C1"
WALLS = (Holding.CITY_WALLS,)


def faithful(diagram=FRONTIER, faith=200, **terms):
    board = Board(diagram, **terms)
    board.civ(0, faith=faith)
    return board


def test_using_an_ability_ends_the_units_turn_and_needs_its_faith():
    board = faithful(faith=99)
    army = board.put(0, "B1", "good-deity", morale=3)

    board.use(army, Ability.SUMMON_ARCHON)

    assert (board.types("B1"), board.civ(0).faith) == (["archon", "good-deity"], 49)
    with refused(OrderReason.TURN_ENDED):
        board.use(army, Ability.BOUNTY)
    with refused(OrderReason.TOO_DEAR):
        board.use(board.put(0, "C1", "holy-virgin", morale=3), Ability.SUMMON_ARCHON)
    with refused(OrderReason.NO_SUCH_ABILITY):
        board.use(board.put(0, "C1", "holy-virgin", morale=2), Ability.SUMMON_ARCHON)


def test_nothing_is_summoned_onto_a_full_tile():
    board = faithful()

    with refused(OrderReason.NO_ROOM):
        board.use(board.put(0, "B1", "good-deity, 11 knight", morale=3), Ability.SUMMON_ARCHON)


def test_assassins_together_attack_a_specific_unit_and_no_other_intervenes():
    board = faithful()
    board.put(1, "C1", "3 demon, necromancer")
    army = board.put(0, "B1", "2 assassin, knight")

    board.use(
        army, Ability.ASSASSINATE, HIT, HIT, HIT, at="C1", victim=Victim("necromancer", 3, 3, 1)
    )

    [fight] = board.heard(0, Fought)
    assert (len(fight.attackers.units), len(fight.defenders.units)) == (2, 1)
    assert (board.types("C1"), board.where(army)) == (["demon"] * 3, "B1")


def test_of_two_units_of_a_kind_the_chosen_one_is_assassinated():
    board = faithful()
    board.put(1, "C1", "slave", hp=1)
    board.put(1, "C1", "slave", hp=2)

    army, victim = board.put(0, "B1", "assassin"), Victim("slave", 2, 3, 1)
    board.use(army, Ability.ASSASSINATE, HIT, HIT, at="C1", victim=victim)

    assert board.hps("C1") == [1]


@pytest.mark.parametrize(("before", "face", "after"), [("D", 5, "G"), ("G", 5, "P"), ("G", 6, "G")])
def test_bounty_has_a_5_percent_chance_to_improve_desert_or_grassland(before, face, after):
    board = Board(f"C0 {before} P G C1")

    board.use(board.put(0, "B1", "holy-virgin", morale=2), Ability.BOUNTY, face)

    assert board.terrain("B1") == after
    with refused(OrderReason.WRONG_PLACE):
        board.use(board.put(0, "C1", "holy-virgin", morale=2), Ability.BOUNTY)


def test_build_city_makes_a_city_of_1_with_no_holdings_and_the_builder_disappears():
    board = Board("C0 G D G C1")

    board.use(board.put(0, "C1", "settler"), Ability.BUILD_CITY)

    city = board.town("C1")
    assert (city.citizens, city.holdings, board.owner("C1"), board.units("C1")) == (1, (), 0, [])


@pytest.mark.parametrize("place", ["A1", "B1", "C1", "F1"])
def test_no_city_is_built_next_to_another_or_on_a_gateway(place):
    board = Board("C0 G X G G G C1")

    with refused(OrderReason.WRONG_PLACE):
        board.use(board.put(0, place, "settler"), Ability.BUILD_CITY)


def test_a_civilization_founds_at_most_its_limit_of_cities():
    board = Board(cities=2)
    board.use(board.put(0, "C1", "settler"), Ability.BUILD_CITY)

    with refused(OrderReason.LIMIT):
        board.use(board.put(0, "E1", "settler"), Ability.BUILD_CITY)


def test_a_settler_sent_to_settle_builds_on_arrival():
    board = Board()

    board.move(board.put(0, "A1", "settler"), "C1", settle=True)
    for _ in range(2):
        board.end_round()

    assert board.town("C1").owner == 0


@pytest.mark.parametrize(("place", "city"), [("D1", "E1"), ("A1", "A1")])
def test_capture_slave_converts_a_citizen_of_an_adjacent_city_or_ones_own(place, city):
    board = faithful()
    board.town(city, citizens=2)

    board.use(board.put(0, place, "necromancer"), Ability.CAPTURE_SLAVE, at=city)

    assert (board.town(city).citizens, board.civ(0).faith) == (1, 190)
    assert board.types(place) == ["necromancer", "slave"]
    with refused(OrderReason.NO_TARGET):
        board.use(board.put(0, place, "necromancer"), Ability.CAPTURE_SLAVE, at=city)


@pytest.mark.parametrize(
    ("unit", "ability"),
    [
        ("necromancer", Ability.CAPTURE_SLAVE),
        ("necromancer", Ability.INFECT_CITY),
        ("holy-virgin", Ability.FREE_SLAVES),
    ],
)
def test_city_walls_stop_capture_slave_infect_city_and_free_slaves_which_reach_one_tile(
    unit, ability
):
    board = faithful()
    board.town("E1", citizens=5, slaves=2)
    with refused(OrderReason.NO_TARGET):
        board.use(board.put(0, "C1", unit, morale=3), ability, at="E1")
    board.town("E1", holdings=WALLS)

    with refused(OrderReason.WALLED):
        board.use(board.put(0, "D1", unit, morale=3), ability, at="E1")


def test_free_slaves_makes_all_of_a_citys_slaves_ones_own_militia():
    board = faithful()
    board.town("E1", citizens=5, slaves=2)
    board.put(1, "E1", "slave, demon")

    board.use(board.put(0, "D1", "holy-virgin, 9 knight", morale=2), Ability.FREE_SLAVES, at="E1")

    assert (board.town("E1").slaves, board.types("E1"), board.civ(0).faith) == (0, ["demon"], 165)
    assert (board.types("D1").count("militia"), board.types("C1")) == (2, ["militia"])


def test_infect_city_halves_the_citizens_rounding_up_and_kills_each_unit_by_50_percent():
    board = faithful()
    board.town("E1", citizens=5)
    board.put(1, "E1", "knight, pikeman")

    board.use(board.put(0, "D1", "necromancer", morale=3), Ability.INFECT_CITY, 50, 51, at="E1")

    assert (board.town("E1").citizens, board.types("E1"), board.civ(0).faith) == (
        3,
        ["pikeman"],
        125,
    )


def test_infect_city_also_infects_an_army_in_the_field():
    board = faithful()
    board.put(1, "C1", "2 knight")

    board.use(board.put(0, "B1", "necromancer", morale=3), Ability.INFECT_CITY, at="C1", rest=HIT)

    assert board.units("C1") == []


def test_infest_slave_converts_a_slave_into_the_dead_deity_new_again():
    board = faithful(sides="evil good")
    army = board.put(0, "B1", "2 necromancer", morale=3)
    with refused(OrderReason.NO_TARGET):
        board.use(army, Ability.INFEST_SLAVE)
    board.put(0, "B1", "2 slave")

    board.use(army, Ability.INFEST_SLAVE)

    [deity] = [unit for unit in board.units("B1") if unit.kind.deity]
    assert (deity.type, deity.level, deity.morale, board.civ(0).faith) == ("evil-deity", 3, 1, 170)
    assert board.types("B1").count("slave") == 1
    with refused(OrderReason.DEITY_LIVES):
        board.use(board.put(0, "B1", "necromancer"), Ability.INFEST_SLAVE)


def test_virgin_birth_resurrects_the_deity_and_makes_her_a_blessed_mother():
    board = faithful()
    virgin = board.put(0, "B1", "holy-virgin")

    board.use(virgin, Ability.VIRGIN_BIRTH)

    assert (board.types("B1"), board.civ(0).faith) == (["blessed-mother", "good-deity"], 160)
    with refused(OrderReason.NO_SUCH_ABILITY):
        board.use(virgin, Ability.VIRGIN_BIRTH)
    with refused(OrderReason.DEITY_LIVES):
        board.use(board.put(0, "C1", "holy-virgin"), Ability.VIRGIN_BIRTH)


def test_join_city_adds_a_citizen_and_the_unit_disappears():
    board = Board()

    board.use(board.put(0, "A1", "militia"), Ability.JOIN_CITY)

    assert (board.town("A1").citizens, board.units("A1")) == (2, [])
    with refused(OrderReason.WRONG_PLACE):
        board.use(board.put(0, "B1", "militia"), Ability.JOIN_CITY)


def test_a_slave_labors_in_a_city_instead_of_being_a_unit_up_to_one_a_citizen():
    board = Board()
    slaves = board.put(0, "A1", "2 slave")

    board.use(slaves, Ability.LABOR_IN_CITY)

    assert (board.town("A1").slaves, board.types("A1")) == (1, ["slave"])
    with refused(OrderReason.LIMIT):
        board.use(slaves, Ability.LABOR_IN_CITY)


def test_restore_tile_takes_10_turns_to_turn_desert_into_grassland():
    board = Board("C0 D G C1")

    board.use(board.put(0, "B1", "druid"), Ability.RESTORE_TILE)
    for _ in range(9):
        board.end_round()
    assert board.terrain("B1") == "D"
    board.end_round()

    assert (board.terrain("B1"), board.owner("B1")) == ("G", 0)


def test_walking_off_loses_the_work_of_restoring():
    board = Board("C0 D D G C1")
    druid = board.put(0, "B1", "druid", toil=9)

    board.move(druid, "C1")
    board.end_round()

    assert (board.world.terrain[1:3], board.units("C1")[0].toil) == ("DD", 0)


@pytest.mark.parametrize(("morale", "faith"), [(1, 1), (3, 9)])
def test_sacrifice_slave_gains_faith_equal_to_morale_squared(morale, faith):
    board = Board()

    board.use(board.put(0, "B1", "necromancer, slave", morale=morale), Ability.SACRIFICE_SLAVE)

    assert (board.civ(0).faith, board.types("B1")) == (faith, ["necromancer"])


def test_a_laboring_slave_can_be_sacrificed_too():
    board = Board()
    board.town("A1", slaves=1)

    board.use(board.put(0, "A1", "necromancer"), Ability.SACRIFICE_SLAVE)

    assert board.town("A1").slaves == 0


def test_prayer_in_a_temple_costs_10_faith_times_morale_for_1_morale_up_to_3():
    board = faithful()
    with refused(OrderReason.WRONG_PLACE):
        board.use(board.put(0, "A1", "holy-virgin"), Ability.PRAY)
    board.town("A1", holdings=(Holding.TEMPLE,))
    deity = board.put(0, "A1", "good-deity", morale=2)

    board.use(deity, Ability.PRAY)

    assert (board.army(deity).units[0].morale, board.civ(0).faith) == (3, 180)
    board.end_round()
    with refused(OrderReason.LIMIT):
        board.use(deity, Ability.PRAY)
