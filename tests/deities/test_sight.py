import pytest

from rules.core.luck import Luck
from rules.deities.game import DEITIES
from rules.deities.model.abilities import Ability
from rules.deities.model.events import AbilityUsed, CityChanged, Fought, Marched, Stopped
from rules.deities.model.hindrances import Hindrance, Why
from tests.deities.diagram import Board
from tests.harness.scripting import HIT

LONG = "C0 G G G G G G G G G G C1"


def terrain(board, seat):
    return DEITIES.view(board.world, seat).world.terrain


@pytest.mark.parametrize(("watcher", "seen"), [("B1", []), ("C1", ["assassin"])])
def test_stealth_is_seen_only_by_stealth_sight_within_2_tiles(watcher, seen):
    board = Board()
    board.put(1, "E1", "assassin, demon")
    board.put(0, "D1", "knight")
    board.put(0, watcher, "airship")

    assert board.seen(0, "E1") == [*seen, "demon"]
    assert (board.seen(None, "E1"), board.seen(1, "E1")) == (["demon"], ["assassin", "demon"])


def test_moving_onto_a_hidden_unit_starts_a_battle_of_which_bystanders_see_one_side():
    board = Board()
    board.put(1, "C1", "assassin")

    board.move(board.put(0, "A1", "griffon"), "E1")

    [ours], [public] = board.heard(0, Fought), board.heard(None, Fought)
    assert [unit.type for unit in ours.defenders.units] == ["assassin"]
    assert (public.defenders.units, public.attackers.units) == ((), ours.attackers.units)
    assert public.attackers.luck == Luck() != ours.attackers.luck


def test_a_stealth_units_march_is_told_to_nobody_else():
    board = Board()

    board.move(board.put(0, "A1", "giant-bat"), "D1")

    assert (len(board.heard(0, Marched)), board.heard(1), board.heard(None)) == (1, [], [])


@pytest.mark.parametrize(("scout", "known"), [("knight", 7), ("griffon", 8)])
def test_fog_hides_all_more_than_2_tiles_away_or_3_from_air_units(scout, known):
    board = Board(LONG, fog=True)
    board.put(0, "E1", scout)
    board.put(1, "H1", "demon")

    assert terrain(board, 0) == "CGGGGGGG"[:known].ljust(12, "?")
    assert board.seen(0, "H1") == (["demon"] if known == 8 else [])
    assert (terrain(board, None), board.seen(None, "E1")) == ("?" * 12, [])


def test_explored_terrain_is_remembered_as_it_was_last_seen():
    board = Board(LONG, fog=True)
    scout = board.put(0, "F1", "griffon")
    board.move(scout, "A1")
    board.world.turn = 1

    board.use(board.put(1, "H1", "settler"), Ability.BUILD_CITY, seat=1)

    assert terrain(board, 0) == "CGGGGGGGG???"
    assert board.heard(0, CityChanged) == board.heard(None) == []


def test_under_fog_only_the_part_of_a_march_that_was_in_sight_is_told():
    board = Board(LONG, fog=True)

    board.move(board.put(0, "F1", "griffon"), "K1")

    assert [march.path for march in board.heard(1, Marched)] == [(9, 10)]


def test_a_way_into_the_unexplored_is_taken_on_trust_until_it_proves_closed():
    board = Board("C0 G G G G W G G G C1", fog=True)
    army = board.put(0, "B1", "knight")

    board.move(army, "H1")
    board.end_round()

    assert board.heard(0, Stopped) == [Stopped(Hindrance(Why.NO_WAY, board.tile("H1")), army=1)]


def test_allies_share_their_sight():
    board = Board("C0 G G G G C2 G G G G G C1", sides="good evil good", teams=2, fog=True)
    board.put(1, "H1", "demon")

    assert board.seen(0, "H1") == ["demon"]


def test_a_plague_names_neither_an_unseen_caster_nor_hidden_victims_to_a_bystander():
    board = Board("C0 G G G G G C2 G G G G C1", sides="evil evil good", fog=True)
    board.civ(0, faith=75)
    board.put(1, "E1", "demon, assassin")

    board.use(board.put(0, "D1", "necromancer", morale=3), Ability.INFECT_CITY, at="E1", rest=HIT)

    [bystander], [victim] = board.heard(2, AbilityUsed), board.heard(1, AbilityUsed)
    assert (bystander.owner, bystander.killed) == (None, ("demon",))
    assert (victim.owner, victim.killed) == (0, ("demon", "assassin"))


def test_the_fog_lifts_when_the_game_is_over():
    board = Board(LONG, fog=True, rounds=1)
    board.put(1, "H1", "assassin")

    board.end_round()

    assert ("?" in terrain(board, None), board.seen(None, "H1")) == (False, ["assassin"])


def test_a_bystander_sees_the_rows_as_if_the_hidden_units_were_not_there():
    board = Board()
    board.put(1, "C1", "archer")
    board.put(1, "C1", "giant-bat")

    board.move(board.put(0, "B1", "archer"), "C1")

    assert [unit.front for unit in board.heard(None, Fought)[0].defenders.units] == [True]
