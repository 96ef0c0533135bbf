"""Blunders that neither `normal` nor `hard` makes in a war."""

from random import Random

import pytest

from rules.siege.game import SIEGE
from rules.siege.war.actions import EndTurn, Nest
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
