"""Blunders that the computer does not make in a war."""

from random import Random

import pytest

from rules.core.ruleset import RulesetId
from rules.siege.board import Resource
from rules.siege.game import SIEGE
from rules.siege.ruleset import RULESETS
from rules.siege.war.actions import Barrage, EndTurn, Nest, Web
from tests.siege.land import Land

either_level = pytest.mark.parametrize("level", ["normal", "hard"])


def give_orders(land, level, seat):
    """Play up to the end of the turn, and return the orders."""
    orders, rng = [], Random(0)
    while (order := SIEGE.computers[level](land.war, seat, rng)) != EndTurn():
        land.do(order, seat=seat)
        orders.append(order)
    return orders


def late_in_the_war(nests):
    land = Land(
        """
        . . . . . . FV
         . . . . . FM VM
        . . . . . . FV
        """,
        nests=nests,
        round=9,
        spiders_up=True,
    )
    land.store(0, food=12)
    land.store(1, power=3)
    return land


@either_level
def test_the_last_nest_keeps_its_guard_beside_a_stack(level):
    land = late_in_the_war("E2")
    land.put(0, "D2", "5 soldiers")
    land.put(1, "E2", "2 stalkers")

    give_orders(land, level, 1)

    assert len(land.types("E2")) >= 2


@either_level
def test_spiders_come_home_to_a_last_nest_that_is_empty(level):
    land = late_in_the_war("E2")
    land.store(1, power=1)
    land.put(0, "D2", "3 soldiers")
    land.put(1, "F1", "3 striders")

    give_orders(land, level, 1)

    assert land.types("E2") == ["strider"] * 3


@either_level
def test_two_last_nests_are_not_both_left_open(level):
    land = late_in_the_war("E1 E3")
    land.put(0, "D2", "6 soldiers")
    land.put(1, "E1", "stalker")
    land.put(1, "E3", "stalker")

    give_orders(land, level, 1)

    assert land.types("E1")
    assert land.types("E3")


@either_level
def test_the_last_stronghold_keeps_its_guard(level):
    land = Land("FV FV . . . .\n . . . . . .", strongholds="C1", round=9)
    land.store(0, food=4)
    land.put(0, "C1", "2 militia")
    land.put(1, "D1", "6 striders")

    give_orders(land, level, 0)

    assert land.types("C1") == ["militia"] * 2


def under_arrows(**fields):
    """The Archers stand in a river beside the Village, where no spider can get at them."""
    land = Land(". . . ~ FV . . .", round=5, spiders_up=True, **fields)
    land.put(0, "D1", "5 archers")
    land.put(1, "G1", "6 stalkers")
    land.store(0, food=5, metal=4)
    land.store(1, power=2)
    return land


@either_level
def test_a_full_stack_keeps_away_from_a_barrage_that_is_ready(level):
    land = under_arrows()

    give_orders(land, level, 1)

    assert len(land.types("E1")) <= 3


@either_level
def test_it_goes_there_while_no_barrage_is_ready(level):
    land = under_arrows(next_barrage=8)

    give_orders(land, level, 1)

    assert len(land.types("E1")) >= 5


@either_level
def test_a_second_nest_is_built_while_the_last_is_threatened(level):
    land = late_in_the_war("E2")
    land.store(1, power=6)
    land.hold(1, "G1 F2 G2 G3")
    land.put(0, "D2", "6 soldiers")
    land.put(1, "G1", "3 stalkers")

    assert Nest(land.at("G1")) in give_orders(land, level, 1)


def test_hard_raises_an_attack_from_an_empty_nest():
    """No one Stalker gains anything by attacking three Militia, and six win nearly always."""
    land = Land(". . . FV . . .", nests="E1 G1", round=5, spiders_up=True)
    land.hold(0, "D1")
    land.put(0, "D1", "3 militia")
    land.store(1, power=9)

    give_orders(land, "hard", 1)

    assert land.types("D1").count("stalker") >= 4


def test_hard_buys_strong_spiders_where_six_stalkers_would_lose():
    land = Land(". . . FV . ^ .", nests="E1 G1", round=5, spiders_up=True, factions="Chapel")
    land.hold(0, "D1")
    land.put(0, "D1", "6 soldiers")
    land.store(1, power=30)

    give_orders(land, "hard", 1)

    assert land.types("D1").count("strider") >= 3


def test_hard_does_not_fill_three_threatened_nests_while_the_humans_take_the_land():
    land = Land(
        """
        . . . . . .
         . . . FV . .
        . . . . . .
        """,
        nests="D1 E1 E3",
        round=3,
        spiders_up=True,
    )
    land.hold(0, "D2")
    land.put(0, "D2", "militia")
    land.store(0, food=8)
    land.store(1, power=9)

    give_orders(land, "hard", 1)

    assert "stalker" in land.types("D2")


def test_hard_takes_the_hex_by_which_an_archer_would_walk_into_a_nest():
    land = Land("F F . . . . .", nests="E1 G1", round=3, spiders_up=True)
    land.put(0, "C1", "6 archers")
    land.put(1, "E1", "2 stalkers")
    land.store(0, food=8, metal=4)
    land.store(1, power=1)

    give_orders(land, "hard", 1)

    assert land.types("D1") == ["stalker"]


def test_hard_webs_the_stack_that_would_destroy_the_last_nest():
    land = late_in_the_war("E2")
    land.put(0, "D2", "6 soldiers")
    land.put(0, "A3", "6 archers")
    land.put(1, "E2", "stalker")
    land.store(1, magic=2)

    assert give_orders(land, "hard", 1) == [Web(land.at("D2"))]


@pytest.mark.parametrize("player", ["hard", "barrage-march"])
def test_an_archer_steps_up_shoots_the_last_nest_empty_and_walks_in(player):
    land = Land(". . . . .", round=4)
    land.put(0, "C1", "archer")
    land.put(1, "E1", "6 striders")
    land.store(0, food=2, metal=4)

    give_orders(land, player, 0)
    land.end_turn()

    assert land.war.winners == (0,)


def test_hard_recruits_where_the_recruit_can_take_a_village_at_once():
    """The stronghold is nearer to land that is not yet held, but that is a mere Milk Cave."""
    land = Land(". K ^ V . FV . . . . . . .", round=1)
    land.hold(0, "D1")
    land.store(0, food=2, population=1)

    give_orders(land, "hard", 0)

    assert land.types("F1") == ["militia"]


def far_from_the_stronghold(**fields):
    """To hop from F1 costs 2 Power and a nest's 6, then 3, 2 and 6, and 1 and 1 for a Stalker."""
    land = Land(". V . . . . . V", nests="G1", round=5, **fields)
    land.put(1, "F1", "3 stalkers")
    return land


@pytest.mark.parametrize("player", ["hard", "nest-hop"])
def test_a_chain_of_new_nests_takes_an_empty_stronghold(player):
    land = far_from_the_stronghold(spiders_up=True)
    land.store(1, power=21)

    give_orders(land, player, 1)
    land.end_turn()

    assert land.war.winners == (1,)


@pytest.mark.parametrize(("power", "guarded"), [(22, True), (5, False)])
def test_hard_guards_the_stronghold_only_if_such_a_chain_could_reach_it(power, guarded):
    land = far_from_the_stronghold()
    land.put(0, "A1", "militia")
    land.store(0, food=8)
    land.store(1, power=power)

    give_orders(land, "hard", 0)

    assert bool(land.types("A1")) == guarded


@pytest.mark.parametrize(("stack", "shot"), [("6 striders", True), ("2 stalkers", False)])
def test_hard_brings_an_archer_up_for_a_barrage_only_on_a_strong_stack(stack, shot):
    land = Land(". . . . . . . . .", round=4)
    land.put(0, "B1", "archer")
    land.put(1, "E1", stack)
    land.store(0, food=2, metal=4)

    assert (Barrage(land.at("E1")) in give_orders(land, "hard", 0)) == shot


def test_hard_walks_towards_a_village_that_is_two_moves_off():
    land = Land(". . . . FV . . . . . . . . .", round=2)
    land.put(0, "A1", "militia")
    land.store(0, food=2)

    give_orders(land, "hard", 0)

    assert land.types("C1") == ["militia"]


def test_hard_recruits_towards_the_enemy_and_not_beside_spare_land_in_the_rear():
    land = Land("K V . . . V . . . . .", strongholds="B1", round=3)
    land.hold(0, "F1")
    land.store(0, population=2)

    give_orders(land, "hard", 0)

    assert land.types("F1") == ["militia"] * 2


def test_only_older_editions_have_a_village_in_a_pass_of_the_lone_factions_board():
    def passes(edition):
        board = RULESETS[RulesetId(edition=edition)].boards[1].board()
        return {kind for at in ("B3", "E3") for kind in board.resources(board.grid.read(at))}

    assert passes(3) == {Resource.POPULATION}
    assert passes(4) == {Resource.METAL}


@pytest.mark.parametrize(("edition", "winners"), [(3, (0,)), (4, None)])
def test_nest_retreat_burns_a_screened_nest_only_where_a_retreat_gains_ground(edition, winners):
    land = Land(nests="D1")
    land.war.ruleset = RulesetId(edition)
    land.put(0, "B1", "priestess")
    land.put(1, "C1", "2 stalkers")
    land.store(food=1)

    give_orders(land, "nest-retreat", 0)
    land.battle("C1", 1, 2, 2)
    land.fight_on()
    land.do(SIEGE.computers["nest-retreat"](land.war, 0, Random(0)))

    assert land.war.winners == winners
