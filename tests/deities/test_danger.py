"""Where an enemy can attack, and how journeys keep out of it."""

from random import Random

import pytest
from msgspec.structs import replace

from rules.core.ruleset import RulesetId
from rules.deities.model.actions import (
    Buy,
    BuyIn,
    Destination,
    EndTurn,
    GoOn,
    SetRally,
    SetStance,
    Stance,
)
from rules.deities.model.grid import tiles
from rules.deities.model.hindrances import Why
from rules.deities.orders.choices import needs_order
from rules.deities.orders.ways import Ways
from rules.deities.world.survey import Survey
from tests.deities.diagram import Board

ROAD = "C0 G G G G G G G G G G G C1"
FIELD = """
C0 D D D D D D D D
D  D D D D D D D D
D  D D D D D D D D
D  D D D D D D D D
D  D D D D D D D C1
"""


def marked(board):
    return [board.world.grid.name(tile) for tile in tiles(Survey(board.world, 0).danger())]


@pytest.mark.parametrize(
    ("units", "danger"),
    [
        ("archer", "F1 H1"),
        ("knight, archer", "E1 F1 H1 I1"),
        ("catapult", "E1 F1 H1 I1"),
        ("settler, hearth-guard", ""),
        ("giant-bat", ""),
    ],
    ids=["a step", "the fastest alone", "a step and a volley", "no attack", "unseen"],
)
def test_danger_is_where_a_seen_enemy_can_attack(units, danger):
    board = Board(ROAD)
    board.put(1, "G1", units)

    assert marked(board) == danger.split()


@pytest.mark.parametrize("seed", range(20))
def test_a_tile_is_marked_just_if_the_enemy_could_attack_an_army_on_it(seed):
    rng = Random(seed)
    rows = [rng.choices("GGW", k=7) for _ in range(5)]
    rows[2][3] = "G"
    board = Board("\n".join(map(" ".join, rows)))
    enemy = board.put(1, "D3", rng.choice(["archer", "knight", "evil-deity"]))
    danger = Survey(board.world, 0).danger()

    for tile in set(range(35)) - {board.tile("D3")}:
        trial = Board("\n".join(map(" ".join, rows)))
        trial.world = board.world.copy()
        trial.put(0, trial.world.grid.name(tile), "griffon")
        army = trial.army(enemy, seat=1)
        reach = Ways(Survey(trial.world, 1), army).within(army.speed)
        assert danger >> tile & 1 == reach >> tile & 1


@pytest.mark.parametrize("sealed", [False, True])
def test_claim_land_keeps_a_priest_out_of_the_enemy_deitys_reach(sealed):
    board = Board(ROAD, sealed=sealed)
    priest = board.put(0, "A1", "holy-virgin")
    board.put(1, "H1", "evil-deity")
    board.do(SetStance(priest, Stance.CLAIMING))
    for _ in range(3):
        board.end_round()

    # The deity flies three tiles, as far as E1.
    assert board.where(priest) == "D1"
    assert board.army(priest).halt.hindrance.why is Why.NOTHING_TO_CLAIM


@pytest.mark.parametrize("sealed", [False, True])
def test_a_journey_stops_short_of_danger_keeps_its_goal_and_goes_on_when_told(sealed):
    board = Board(ROAD, sealed=sealed)
    army = board.put(0, "A1", "knight")
    board.put(1, "J1", "dragon")
    board.move(army, "H1")
    board.end_round()
    board.end_round()
    assert (board.where(army), board.army(army).hindrance.why) == ("D1", Why.DANGER)
    assert needs_order(board.army(army))

    board.do(SetStance(army, Stance.WAITING))
    board.end_round()
    board.do(GoOn(army))
    board.do(EndTurn())
    board.do(EndTurn(), seat=1)

    assert (board.where(army), board.army(army).halt.goal) == ("F1", board.tile("H1"))


def test_a_journey_takes_a_safe_way_that_is_as_short():
    board = Board(FIELD)
    army = board.put(0, "A3", "pikeman")
    board.put(1, "D2", "demon")
    board.move(army, "G3")
    passed = [board.where(army)]
    for _ in range(6):
        board.do(EndTurn())
        passed.append(board.where(army))
        board.do(EndTurn(), seat=1)

    assert not set(passed) & set(marked(board))
    assert passed[-1] == "G3"


@pytest.mark.parametrize(("units", "ends_on"), [("knight", "D1"), ("2 knight", "E1")])
def test_an_army_of_twice_the_might_walks_on(units, ends_on):
    # A Knight's might is (3 + 3) × 3 on either side.
    board = Board(ROAD)
    army = board.put(0, "C1", units)
    board.put(1, "G1", "knight")
    board.move(army, "F1")

    assert board.where(army) == ends_on


def test_a_move_within_reach_is_asked_for_and_so_is_made():
    board = Board(ROAD)
    army = board.put(0, "C1", "holy-virgin")
    board.put(1, "G1", "dragon")
    board.move(army, "E1")

    assert board.where(army) == "E1"


def test_a_new_unit_waits_in_safety_without_asking_and_goes_when_the_way_is_clear():
    board = Board(ROAD)
    board.civ(0, mana=9)
    enemy = board.put(1, "G1", "dragon")
    board.do(SetRally(None, Destination(board.tile("D1"))))
    board.do(Buy(0, "pikeman"))
    board.end_round()
    board.end_round()
    [army] = board.world.armies_of(0)
    assert (army.tile, needs_order(army)) == (0, False)

    del board.world.armies[board.army(enemy, seat=1).key]
    board.end_round()

    assert board.where(army.number) == "B1"


@pytest.mark.parametrize(("guards", "stands_on"), [("militia", "D1"), ("2 pikeman", "C1")])
def test_a_new_unit_stays_in_a_city_that_needs_it(guards, stands_on):
    # The Knight's might is 18. With Militia the city has 6, and with two Pikemen 24.
    board = Board("G G G C0 G G G C1")
    board.civ(0, mana=9)
    board.do(SetStance(board.put(0, "D1", guards), Stance.HOLDING))
    board.put(1, "F1", "knight")
    board.do(SetRally(None, Destination(0)))
    board.do(Buy(3, "pikeman"))
    board.end_round()
    board.end_round()

    assert board.where(2) == stands_on


@pytest.mark.parametrize("sealed", [False, True])
def test_a_unit_that_is_bought_to_defend_its_city_holds_it(sealed):
    board = Board(ROAD, sealed=sealed)
    board.civ(0, mana=9)
    board.do(SetRally(None, Destination(board.tile("D1"))))
    board.do(BuyIn((0,), "pikeman", garrison=True))
    board.end_round()
    board.end_round()

    assert [(army.tile, army.stance) for army in board.world.armies_of(0)] == [(0, Stance.HOLDING)]


def test_a_raider_takes_the_enemys_land_and_then_waits_for_more():
    board = Board("C0 G0 G1 G1 D D D C1")
    army = board.put(0, "B1", "knight")
    board.do(SetStance(army, Stance.RAIDING))
    board.end_round()
    assert (board.owner("C1"), board.owner("D1"), needs_order(board.army(army))) == (0, 0, False)

    board.world.set_owner(board.tile("B1"), 1)
    board.end_round()

    assert board.owner("B1") == 0


def test_a_game_of_the_second_edition_walks_into_danger_as_it_did():
    board = Board(ROAD)
    board.world = replace(board.world, ruleset=RulesetId(2))
    army = board.put(0, "C1", "knight")
    board.put(1, "J1", "dragon")
    board.move(army, "H1")

    assert board.where(army) == "E1"
