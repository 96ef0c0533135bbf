"""Planted blunders are found in every game, and what only looks like one is not."""

from rules.antares.game import ANTARES
from rules.antares.model.actions import Pass
from rules.antares.model.state import Status
from rules.core.judgement import SOUND, Finding
from rules.deities.game import DEITIES
from rules.deities.model import actions as deities
from rules.siege.battle import judging
from rules.siege.battle.actions import Assign
from rules.siege.game import SIEGE
from rules.siege.war import actions as war
from tests.antares.field import Field
from tests.deities.diagram import Board
from tests.siege.diagram import battle, play
from tests.siege.land import Land


def test_the_wrong_kill_in_a_battle():
    """Killing the Stalker that has played leaves the other to kill the last Militia."""
    state = play(battle("stalker stalker: 4 1", "militia: 5"), "1 A C")

    wrong, right = (judging.judge(state, Assign(5, 0, target), 100) for target in (0, 1))

    assert (wrong.finding, wrong.better) == (Finding.THROWN, Assign(5, 0, 1))
    assert right.finding is Finding.WINNING


def test_passing_with_an_enemy_at_ones_mercy():
    field = Field("A heavy A5, S heavy E5").set("S", health=1, status=Status.EXHAUSTED)

    found = ANTARES.judge(field.state, 0, Pass(), ())

    assert (found.finding, found.better.target) == (Finding.DOUBTED, "S")
    assert ANTARES.judge(field.state, 0, found.better, ()) == SOUND


def beside_the_last_nest():
    land = Land(round=3)
    land.put(0, "G1", "3 soldiers")
    land.store(0, food=3)
    return land, war.March(land.at("G1"), land.at("F1"), ("soldier",) * 3)


def test_walking_away_from_the_spiders_last_nest():
    land, away = beside_the_last_nest()

    for action in (away, war.EndTurn()):
        found = SIEGE.judge(land.war, 0, action, ())
        assert (found.finding, found.better.to) == (Finding.DOUBTED, land.at("H1"))


def test_a_march_that_a_later_one_carries_on_is_no_blunder():
    land, away = beside_the_last_nest()
    back = war.March(land.at("F1"), land.at("G1"), away.units)

    assert SIEGE.judge(land.war, 0, away, [back]) == SOUND


def judged(board, action, *sequel):
    return DEITIES.judge(DEITIES.view(board.world, 0), 0, action, sequel)


def test_an_attack_against_hopeless_odds():
    board = Board()
    army = board.put(0, "D1", "2 archer")
    board.put(1, "E1", "8 knight")
    attack = deities.March(army, board.tile("E1"))

    found = judged(board, attack)

    assert (found.finding, found.better.army) == (Finding.DOUBTED, army)
    assert judged(board, attack, deities.March(army, board.tile("C1"))) == SOUND


def test_ending_a_turn_beside_an_empty_city():
    board = Board()
    army = board.put(0, "H1", "2 knight")

    assert judged(board, deities.EndTurn()).better == deities.March(army, board.tile("I1"))


def test_a_march_into_an_ambush_that_the_fog_hid_is_no_blunder():
    findings = []
    for fog in (False, True):
        board = Board("C0 G G G G G G G G G G G G C1", fog=fog)
        army = board.put(0, "E1", "2 knight")
        board.put(1, "I1", "10 knight")
        findings.append(judged(board, deities.March(army, board.tile("G1"))).finding)

    assert findings == [Finding.DOUBTED, Finding.SOUND]
