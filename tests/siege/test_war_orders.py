import pytest

from rules.core.dice import CommittedDice
from rules.core.refusal import Reason, Refusal
from rules.siege.board import Resource
from rules.siege.game import SIEGE
from rules.siege.war.actions import (
    Barrage,
    Elixir,
    EndTurn,
    Give,
    Nest,
    Recruit,
    Swap,
    WarReason,
    Web,
)
from tests.harness.scripting import refused
from tests.siege.land import Land


def test_humans_collect_one_for_each_resource_that_they_control():
    land = Land("FV M K F . .", spiders_up=True)
    land.hold(0, "B1 C1")

    land.end_turn()

    assert land.store() == {"food": 1, "population": 1, "metal": 1, "milk": 1}


def test_at_most_15_of_a_kind_carry_over():
    land = Land("F . .", spiders_up=True)
    land.store(food=20, metal=15)

    land.end_turn()

    assert land.store() == {"food": 16, "metal": 15}


def test_spiders_draw_a_card_for_each_hex_that_they_occupy():
    land = Land()
    land.put(1, "G1", "3 stalker")
    land.put(1, "H1", "stalker")

    land.end_turn(3, 4, 1, 3)

    assert land.dice.sides == [3, 4, 3, 4]
    assert land.store(1) == {"power": 4, "magic": 1}


@pytest.mark.parametrize(("nests", "cards"), [("H1", 4), ("G1 H1", 6)])
def test_spiders_draw_for_at_most_four_hexes_a_nest(nests, cards):
    land = Land(nests=nests)
    for column in "CDEFGH":
        land.put(1, f"{column}1", "stalker")

    land.end_turn()

    assert land.store(1) == {"power": cards}


def test_a_move_costs_one_food_for_each_unit_and_hex():
    land = Land()
    land.put(0, "A1", "3 militia, soldier")
    land.store(food=7)

    land.march("A1", "C1", "2 militia, soldier")

    assert land.types("C1") == ["militia", "militia", "soldier"]
    assert land.store() == {"food": 1}
    with refused(WarReason.TOO_DEAR):
        land.march("A1", "C1", "militia")


def test_spiders_pay_one_power_for_each_group_and_hex():
    land = Land(spiders_up=True)
    land.put(1, "H1", "5 stalker")
    land.store(1, power=3)

    land.march("H1", "F1", "5 stalker", seat=1)

    assert land.store(1) == {"power": 1}


def test_a_unit_moves_at_most_two_hexes_a_turn():
    land = Land()
    land.put(0, "A1", "militia")
    land.store(food=9)

    with refused(WarReason.NO_WAY):
        land.march("A1", "D1", "militia")
    land.march("A1", "B1", "militia")
    land.march("B1", "C1", "militia")
    with refused(WarReason.NO_SUCH_UNIT):
        land.march("C1", "D1", "militia")


@pytest.mark.parametrize("occupied", [True, False])
def test_entering_an_enemys_hex_stops_the_unit(occupied):
    land = Land()
    land.put(0, "A1", "militia")
    land.put(1, "B1", "stalker") if occupied else land.hold(1, "B1")
    land.store(food=9)

    with refused(WarReason.NO_WAY):
        land.march("A1", "C1", "militia")
    land.march("A1", "B1", "militia")
    with refused(WarReason.NO_SUCH_UNIT):
        land.march("B1", "C1", "militia")


@pytest.mark.parametrize(("ground", "food"), [("~", 3), ("=", 2)])
def test_a_river_costs_humans_double_and_a_ford_nothing_extra(ground, food):
    land = Land(f". {ground} . .")
    land.put(0, "A1", "militia")
    land.store(food=food)

    land.march("A1", "C1", "militia")

    assert land.store() == {}


def test_rivers_block_spiders_but_for_a_ford():
    land = Land(". ~ . = .", spiders_up=True)
    land.put(1, "C1", "stalker")
    land.store(1, power=9)

    with refused(WarReason.NO_WAY):
        land.march("C1", "B1", "stalker", seat=1)
    land.march("C1", "E1", "stalker", seat=1)

    assert land.types("E1") == ["stalker"]


@pytest.mark.parametrize(("seat", "unit"), [(0, "militia"), (1, "stalker")])
def test_mountains_block_both_sides(seat, unit):
    land = Land(". . ^ . .", spiders_up=bool(seat))
    land.put(seat, "B1", unit)
    land.store(seat, food=9, power=9)

    for goal in ("C1", "D1"):
        with refused(WarReason.NO_WAY):
            land.march("B1", goal, unit, seat=seat)


def test_the_first_confirmed_move_gets_the_last_of_six_places():
    land = Land(factions="Wardens Riders", strongholds="A1 C1")
    land.put(0, "B1", "5 militia")
    for seat, place in enumerate(("A1", "C1")):
        land.put(seat, place, "soldier")
        land.store(seat, food=1)

    land.march("C1", "B1", "soldier", seat=1)

    with refused(WarReason.NO_ROOM):
        land.march("A1", "B1", "soldier")


@pytest.mark.parametrize(
    ("faction", "unit", "cost"),
    [
        ("Wardens", "militia", {"population": 1}),
        ("Wardens", "soldier", {"population": 1, "metal": 1}),
        ("Riders", "priestess-of-trax", {"population": 1, "milk": 1}),
        ("Wardens", "archer", {"population": 1, "metal": 1}),
        ("Riders", "cavalry", {"population": 1, "metal": 2}),
        ("Chapel", "alchemist", {"population": 1, "milk": 1}),
    ],
)
def test_humans_recruit_for_the_cost_in_the_table(faction, unit, cost):
    land = Land(factions=faction)
    land.store(**cost)

    land.do(Recruit(land.at("A1"), unit))

    assert (land.types("A1"), land.store()) == ([unit], {})


@pytest.mark.parametrize("unit", ["cavalry", "alchemist", "stalker"])
def test_a_faction_recruits_no_others_unit(unit):
    land = Land()
    land.store(population=9, metal=9, milk=9, power=9)

    with refused(WarReason.WRONG_FACTION):
        land.do(Recruit(land.at("A1"), unit))


def test_humans_recruit_at_their_stronghold_or_a_village_that_they_control():
    land = Land(". V V F .")
    land.hold(0, "B1 D1")
    land.store(population=9)

    land.do(Recruit(land.at("B1"), "militia", 6))

    with refused(WarReason.NO_ROOM):
        land.do(Recruit(land.at("B1"), "militia"))
    for place in ("C1", "D1"):
        with refused(WarReason.WRONG_PLACE):
            land.do(Recruit(land.at(place), "militia"))


def test_spiders_recruit_at_a_nest():
    land = Land(spiders_up=True)
    land.put(1, "G1", "stalker")
    land.store(1, power=4, magic=1)

    land.do(Recruit(land.at("H1"), "spell-spinner"), seat=1)

    assert land.store(1) == {"power": 1}
    with refused(WarReason.WRONG_PLACE):
        land.do(Recruit(land.at("G1"), "stalker"), seat=1)


def test_a_new_nest_needs_three_spiders_who_stay_and_six_power():
    land = Land(spiders_up=True)
    land.put(1, "E1", "2 stalker")
    land.put(1, "F1", "3 stalker")
    land.store(1, power=13)

    with refused(WarReason.WRONG_PLACE):
        land.do(Nest(land.at("E1")), seat=1)
    land.do(Nest(land.at("F1")), seat=1)

    assert land.at("F1") in land.war.nests
    assert (len(land.types("F1")), land.store(1)) == (3, {"power": 7})
    with refused(WarReason.WRONG_PLACE):
        land.do(Nest(land.at("F1")), seat=1)


def test_humans_give_to_an_ally_and_swap_three_for_one():
    land = Land(factions="Wardens Riders", strongholds="A1 B1")
    land.store(food=5)

    land.do(Give(1, Resource.FOOD, 2))
    land.do(Swap(Resource.FOOD, Resource.MILK))

    assert (land.store(0), land.store(1)) == ({"milk": 1}, {"food": 2})


@pytest.mark.parametrize(
    "trade",
    [
        Give(0, Resource.FOOD, 1),
        Give(2, Resource.FOOD, 1),
        Give(1, Resource.FOOD, -1),
        Swap(Resource.FOOD, Resource.FOOD),
        Swap(Resource.FOOD, Resource.POWER),
    ],
)
def test_no_other_trade_is_allowed(trade):
    land = Land(factions="Wardens Riders", strongholds="A1 B1")
    land.store(food=9)

    with refused(WarReason.BAD_TRADE):
        land.do(trade)


def test_arrow_barrage_destroys_every_enemy_next_to_an_archer_once_in_three_rounds():
    land = Land()
    land.put(0, "C1", "archer")
    land.put(0, "F1", "soldier")
    for place in ("B1", "D1", "G1"):
        land.put(1, place, "5 stalker, strider")
    land.store(metal=9)

    with refused(WarReason.WRONG_PLACE):
        land.do(Barrage(land.at("G1")))
    land.do(Barrage(land.at("D1")))

    assert (land.types("D1"), land.store()) == ([], {"metal": 5})
    for _ in range(3):
        with refused(WarReason.TOO_SOON):
            land.do(Barrage(land.at("B1")))
        land.end_turn()
        land.end_turn()
    land.do(Barrage(land.at("B1")))
    assert land.types("B1") == []


@pytest.mark.parametrize("order", [Barrage(1), Elixir(), Web(1), Nest(1)])
def test_a_faction_action_is_that_factions_alone(order):
    land = Land(factions="Riders")

    with refused(WarReason.WRONG_FACTION):
        land.do(order)


def test_a_web_bars_humans_from_leaving_for_a_turn_and_never_twice_running():
    land = Land(spiders_up=True)
    land.put(0, "C1", "militia")
    land.store(food=9)
    land.store(1, magic=5)

    land.do(Web(land.at("C1")), seat=1)
    land.end_turn()

    assert land.store(1) == {"magic": 3}
    with refused(WarReason.WEBBED):
        land.march("C1", "D1", "militia")
    land.end_turn()
    with refused(WarReason.TOO_SOON):
        land.do(Web(land.at("C1")), seat=1)
    land.end_turn()
    land.march("C1", "D1", "militia")


def test_the_factions_act_together_and_the_spiders_follow():
    land = Land(factions="Wardens Riders", strongholds="A1 B1")
    assert land.asked == [(0, "turn 1"), (1, "turn 1")]

    land.do(EndTurn(), seat=1)

    assert land.asked == [(0, "turn 1")]
    with refused(Reason.NOT_NOW):
        land.do(EndTurn(), seat=1)
    with refused(Reason.NOT_YOUR_TURN):
        land.do(EndTurn(), seat=2)
    land.do(EndTurn(), seat=0)
    assert land.asked == [(2, "turn 1")]


def test_a_faction_that_has_resigned_has_no_share_in_its_sides_score():
    land = Land("F V M . .", factions="Wardens Riders", strongholds="A1 B1")
    land.hold(land.spider, "C1")

    one_left = SIEGE.resign(land.war, 0, CommittedDice("any")).state
    none_left = SIEGE.resign(one_left, 1, CommittedDice("any")).state

    assert SIEGE.scores(land.war) == [2, 2, 1]
    assert SIEGE.scores(one_left) == SIEGE.scores(none_left) == [0, 2, 1]


def test_a_move_that_falls_short_is_refused_with_its_cause():
    land = Land()
    land.put(0, "D1", "militia")
    land.store(food=9)
    land.hold(1, "E1")
    land.war.webs = (land.at("C1"),)

    for to, cause in {
        "F1": "units stop on the enemy's E1",
        "B1": "the Web over C1 is in the way",
        "G1": "the way is longer than the 2 hexes",
    }.items():
        with pytest.raises(Refusal, match=f"{to} is out of reach: {cause}"):
            land.march("D1", to, "militia")
