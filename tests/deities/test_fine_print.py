"""Where two of the designer's rules meet, and his "all" or "each" has to hold."""

import pytest
from msgspec.structs import replace

from rules.deities.battle.miracles import work_miracle
from rules.deities.model.abilities import Ability
from rules.deities.model.actions import Victim
from rules.deities.model.cities import Holding
from rules.deities.model.events import AbilityUsed, Fought
from rules.deities.model.forces import Force, members
from rules.deities.model.kinds import Side
from rules.deities.world import stacking
from tests.deities.diagram import RULES, Board
from tests.harness.scripting import HIT, MISS


@pytest.fixture
def board():
    board = Board("C0 G G G C1")
    for seat in (0, 1):
        board.civ(seat, faith=200)
    return board


def barge(board, seat, place, *passengers):
    cargo = tuple(stacking.recruit(board.world, seat, unit) for unit in passengers)
    return board.put(seat, place, "sky-barge", cargo=cargo)


def test_heal_reaches_every_ally_in_the_fight_the_undead_and_other_armies_too(board):
    board.put(0, "B1", "holy-virgin", hp=1)
    board.put(0, "B1", "zombie, knight", hp=1)
    us = Force(RULES, members(board.world.armies_at(board.tile("B1"))), faith={0: 10})

    work_miracle(us, Force(RULES, []))

    assert [fighter.hp for fighter in us.fighters] == [2, 2, 2]


def test_morale_bonus_counts_on_top_of_the_highest_morale_and_only_in_its_own_army(board):
    board.put(0, "B1", "knight, holy-virgin", morale=5)
    board.put(0, "B1", "militia", morale=5)

    us = Force(RULES, members(board.world.armies_at(board.tile("B1"))))

    assert {f.unit.type: f.morale for f in us.fighters} == {
        "knight": 6,
        "holy-virgin": 6,
        "militia": 5,
    }


def test_a_holy_virgin_nurses_her_own_army_and_not_the_whole_tile(board):
    board.put(0, "B1", "catapult", hp=1)
    board.put(0, "B1", "holy-virgin", morale=2)

    board.upkeep()

    assert board.hps("B1")[0] == 1


def test_free_slaves_frees_those_aboard_a_carrier_and_ones_own(board):
    barge(board, 0, "A1", "slave", "slave", "knight")

    board.use(board.put(0, "B1", "holy-virgin", morale=2), Ability.FREE_SLAVES, at="A1")

    assert [passenger.type for passenger in board.units("A1")[0].cargo] == ["knight"]
    assert board.types("B1") == ["holy-virgin", "militia", "militia"]


def test_plague_rolls_for_each_passenger_and_only_their_owner_hears_of_them(board):
    barge(board, 1, "C1", "knight", "archer")

    board.use(board.put(0, "B1", "necromancer", morale=3), Ability.INFECT_CITY, 50, 50, 51, at="C1")

    assert board.types("C1") == ["archer"]
    heard = [board.heard(seat, AbilityUsed)[0].killed for seat in (0, 1)]
    assert heard == [("sky-barge",), ("sky-barge", "knight")]


def test_nobody_is_raised_into_an_assassination(board):
    board.put(1, "C1", "evil-deity")
    army, victim = board.put(0, "B1", "2 assassin", hp=1), Victim("evil-deity", 3, 3, 1)

    board.use(army, Ability.ASSASSINATE, MISS, HIT, MISS, at="C1", victim=victim)

    [fight] = board.heard(0, Fought)
    assert (fight.rounds, fight.defenders.miracles) == (3, ())


def test_a_bystander_lends_no_morale_to_a_victim(board):
    army = board.army(board.put(1, "C1", "knight, holy-virgin", morale=2), 1)

    assert Force(RULES, [(army, army.units[0])]).fighters[0].morale == 2


def test_gunners_behind_walls_have_their_bonus_against_the_answering_fire(board):
    board.town("A1", holdings=(Holding.CITY_WALLS,))
    board.put(1, "B1", "catapult")

    board.use(board.put(0, "A1", "catapult"), Ability.BOMBARD, at="B1")

    # Attack 6 against Defense 1, raised by half and rounded up to 2.
    assert board.heard(0, Fought)[0].defenders.luck.expected == pytest.approx(6 / 8)


@pytest.mark.parametrize(
    ("side", "units"),
    [
        (Side.EVIL, "assassin evil-deity demon dragon giant-bat necromancer slave"),
        (Side.GOOD, "archon blessed-mother good-deity griffon hearth-guard holy-virgin knight"),
        (Side.NEUTRAL, "airship archer catapult militia pikeman settler"),
    ],
)
def test_each_unit_is_on_the_side_that_the_designers_table_gives(side, units):
    assert {RULES.units[unit].side for unit in units.split()} == {side}


def test_restore_tile_costs_3_and_troop_carrier_5():
    druid, sky_barge = RULES.units["druid"], RULES.units["sky-barge"]

    cost = RULES.costs.of
    assert [cost(kind) - cost(replace(kind, traits=())) for kind in (druid, sky_barge)] == [3, 5]
