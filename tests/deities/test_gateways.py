import pytest

from render.deities.text.warnings import warnings
from rules.deities.model.abilities import Ability
from rules.deities.model.actions import OrderReason
from rules.deities.model.armies import WILD
from rules.deities.world.survey import Survey
from rules.deities.world.view import view
from tests.deities.diagram import Board
from tests.harness.scripting import HIT, MISS, refused

OPEN = "C0 G D X0 D G C1"


def test_create_demon_gateway_opens_one_where_the_unit_stands_but_not_on_a_city_or_water():
    board = Board("C0 G W G C1")
    board.civ(0, faith=200)
    for place in ("A1", "C1"):
        with refused(OrderReason.WRONG_PLACE):
            board.use(board.put(0, place, "evil-deity", morale=3), Ability.CREATE_DEMON_GATEWAY)

    board.use(board.put(0, "B1", "evil-deity", morale=3), Ability.CREATE_DEMON_GATEWAY)

    assert (board.terrain("B1"), board.civ(0).faith) == ("X", 0)


@pytest.mark.parametrize("closer", ["archon", "good-deity"])
def test_close_demonic_gateway_leaves_desert(closer):
    board = Board(OPEN)
    board.civ(0, faith=25)
    with refused(OrderReason.WRONG_PLACE):
        board.use(board.put(0, "C1", closer), Ability.CLOSE_DEMONIC_GATEWAY)

    board.use(board.put(0, "D1", closer), Ability.CLOSE_DEMONIC_GATEWAY)
    assert (board.terrain("D1"), board.owner("D1"), board.civ(0).faith) == ("D", None, 0)
    board.upkeep()

    assert board.types("D1") == [closer]


def test_a_demon_serves_a_creator_who_is_present_at_the_price_of_the_feeblest_unit():
    board = Board(OPEN)
    board.put(0, "D1", "necromancer, slave, pikeman")

    board.upkeep()

    assert board.types("D1") == ["demon", "necromancer", "pikeman"]
    assert {army.owner for army in board.world.armies.values()} == {0}


def test_a_lone_creator_is_eaten_and_is_warned():
    board = Board(OPEN)
    board.put(0, "D1", "evil-deity")
    [warning] = warnings(view(board.world, 0), Survey(board.world, 0))
    assert "at D1 will eat your Evil Deity" in warning

    board.upkeep()

    assert board.types("D1") == ["demon"]


def test_otherwise_the_demon_is_wild_one_a_round():
    board = Board(OPEN)

    board.end_round()

    assert [army.owner for army in board.world.armies.values()] == [WILD]


@pytest.mark.parametrize(("owner", "demons"), [(0, 1), (1, 0)])
def test_on_a_full_tile_there_is_room_only_for_a_demon_that_eats(owner, demons):
    board = Board(OPEN)
    board.put(owner, "D1", "12 slave")

    board.upkeep()

    assert board.types("D1") == ["demon"] * demons + ["slave"] * (12 - demons)


@pytest.mark.parametrize(("face", "left"), [(HIT, "demon"), (MISS, "hearth-guard")])
def test_a_demon_fights_strangers_on_its_gateway(face, left):
    board = Board(OPEN)
    board.put(1, "D1", "hearth-guard")

    board.upkeep(face, face, face)

    assert board.types("D1") == [left]


def test_adjacent_grassland_and_gardens_have_a_2_percent_chance_of_turning_to_desert():
    board = Board("G0 P0 G  G G\nW  X0 C0 G G\nD  D  D  G C1")

    board.upkeep(2, 2, 3)

    assert (board.world.terrain[:3], board.world.owners[:2]) == ("DDG", "..")
    assert board.dice.sides == [100] * 3


@pytest.mark.parametrize(("face", "place"), [(1, "B1"), (2, "D1")])
def test_a_wild_demon_wanders_and_takes_no_tiles(face, place):
    board = Board("C0 G0 G G0 G C1")
    board.put(WILD, "C1", "demon")

    board.roam(face)

    assert (board.types(place), board.owner(place)) == (["demon"], 0)


def test_a_wild_demon_attacks_a_random_adjacent_army():
    board = Board("C0 G G G G C1")
    board.put(WILD, "C1", "demon")
    board.put(0, "B1", "settler", hp=1)
    board.put(1, "D1", "slave", hp=1)

    board.roam(2, HIT)

    assert (board.types("B1"), board.types("D1")) == (["settler"], ["demon"])


def test_a_city_that_a_wild_demon_beats_loses_a_citizen_and_with_none_left_is_gone():
    board = Board("C0 G G C0 G C1")
    board.town("A1", citizens=2)
    board.put(0, "A1", "settler", hp=1)
    board.put(WILD, "B1", "demon")

    board.roam(1, HIT)
    assert (board.town("A1").citizens, board.types("B1")) == (1, ["demon"])
    board.roam()

    assert (board.tile("A1") in board.world.cities, board.terrain("A1")) == (False, "G")
