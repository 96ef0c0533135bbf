"""What an army's panel tells its owner, so that an order takes no guessing."""

import pickle
from functools import partial

import pytest
from msgspec.structs import replace

from bot.chat.games.deities.routes import armies, realm
from bot.chat.widgets import Menu
from rules.core.questions import answered_by, knowing
from rules.deities.model.actions import GoOn, SetStance, Stance
from rules.deities.model.armies import Halt
from rules.deities.model.cities import Holding
from rules.deities.model.engagement import Method
from rules.deities.orders.sites import best_site
from rules.deities.world.survey import Survey
from rules.siege.battle.chance import Count
from tests.deities.diagram import Board
from tests.deities.test_words import CONTROLS, GAME, panel
from tests.released.play import desk_at

PLAIN = "\n".join(["C0" + " G" * 12, *["G" + " G" * 12] * 11, "G " * 12 + "C1"])
ROAD = "C0 G G G G G G G G G G G C1"


def shown(board, route):
    return CONTROLS.follow(desk_at(GAME, board.world, 0), route.path)


def buttons(board, route):
    rows = (row for row in shown(board, route).rows if not isinstance(row, Menu))
    return {button.label: button.to for row in rows for button in row}


def test_the_tiles_beside_a_flier_are_all_in_its_menu():
    board = Board(PLAIN)
    army = board.put(0, "G7", "griffon")
    for tile in board.world.grid.neighbours[board.tile("G7")]:
        board.world.set_owner(tile, 0)
    [moves] = (
        r
        for r in shown(board, armies.OpenArmy(army)).rows
        if isinstance(r, Menu) and "Move" in r.placeholder
    )

    labels = {choice.label for choice in moves.choices}
    assert labels >= {"F6", "G6", "H6", "F7", "H7", "F8", "G8", "H8"}


def test_danger_is_marked_in_the_menu_and_on_the_close_up():
    board = Board(ROAD)
    army = board.put(0, "C1", "knight")
    board.put(1, "H1", "evil-deity")
    words = panel(board, armies.OpenArmy(army))

    assert "⚠ E1 · 2 east · Grassland · Takes 2 tiles · In reach of Evil Deity at H1" in words
    assert "\nD1 · 1 east · Grassland · +1 mana\n" in words
    assert board.tile("E1") in shown(board, armies.OpenArmy(army)).picture.keywords["danger"]


def test_a_stopped_order_says_why_and_goes_on_with_one_tap():
    board = Board(ROAD)
    army = board.put(0, "D1", "knight")
    board.put(1, "J1", "dragon")
    board.move(army, "H1")

    assert "Its move would end on F1, which an enemy can attack" in panel(board, realm.NextOrder())
    path = buttons(board, realm.NextOrder())["⚠ Go on to H1"]
    assert CONTROLS.follow(desk_at(GAME, board.world, 0), path) == GoOn(army)


@pytest.mark.parametrize("settles", [False, True])
def test_a_settler_that_stopped_on_its_way_to_the_best_site_has_one_button_to_settle(settles):
    board = Board(PLAIN)
    number = board.put(0, "B1", "settler")
    army = Survey(board.world, 0).army(number)
    site = best_site(Survey(board.world, 0), army)
    board.world.put(replace(army, halt=Halt(goal=site, settles=settles)))

    paths = buttons(board, armies.OpenArmy(number)).values()

    assert armies.TakeUp(number).path in paths
    assert (armies.SettleAt(number, site).path in paths) is not settles


def test_a_missing_action_says_why():
    board = Board(ROAD, cities=1)
    settler, priest = board.put(0, "D1", "settler"), board.put(0, "B1", "holy-virgin")

    assert "You have founded your only city." in panel(board, armies.OpenArmy(settler))
    assert "**Pray**: Prayer needs a city with a Temple." in panel(
        board, armies.ArmyDetails(priest)
    )


def test_poor_odds_give_their_reason_and_a_remedy():
    board = Board("C0 G G C1")
    board.town("D1", holdings=(Holding.CITY_WALLS,))
    board.put(1, "D1", "6 hearth-guard, 6 archer")
    army = board.put(0, "C1", "12 knight")
    details = armies.ArmyDetails(army)
    assert buttons(board, armies.OpenArmy(army))["Poor odds…"] == details.path
    assert list(buttons(board, details).values()) == [armies.MarchTo(army, board.tile("D1")).path]
    [line] = (x for x in panel(board, details).splitlines() if "Poor odds" in x)

    assert "Its walls add 50% to their defense." in line
    assert "Bombard (Airship or Catapult)" in line


def test_a_hurt_army_is_told_to_heal_if_that_would_do():
    board = Board("C0 G G G C1")
    board.put(1, "D1", "pikeman")
    army = board.put(0, "C1", "knight", hp=1)

    assert "You have 1 hurt unit. Heal first" in panel(board, armies.ArmyDetails(army))


@pytest.mark.usefixtures("any_battle_matters")
def test_no_remedy_is_named_before_it_has_been_played_out():
    board = Board("C0 G G G C1", battles=Method.DICE)
    board.put(1, "D1", "4 militia")
    opened = partial(panel, board, armies.ArmyDetails(board.put(0, "C1", "knight")))

    def out_of_time(matchup):
        return matchup.guess() if matchup.rough else Count(0.02, 0, settled=True)

    assert "They are 4 to your 1. With " in opened()
    assert "Poor odds at D1. They are 4 to your 1." in answered_by(out_of_time, opened).splitlines()


def test_the_end_of_the_turn_offers_a_good_attack_that_no_army_asked_about():
    board = Board("C0 G G G C1")
    board.put(1, "D1", "militia")
    board.do(SetStance(board.put(0, "C1", "3 knight"), Stance.HOLDING))

    assert any(label.startswith("Army 1: Attack D1") for label in buttons(board, realm.AskToEnd()))


def test_odds_by_ranks_are_left_to_a_worker_and_give_no_figure_until_it_answers(monkeypatch):
    board, asked = Board("C0 G G G C1"), []
    board.put(1, "D1", "knight")
    army = armies.OpenArmy(board.put(0, "C1", "knight"))

    def attack():
        rows = (row.choices if isinstance(row, Menu) else row for row in shown(board, army).rows)
        return next(way.label for row in rows for way in row if "Attack D1" in way.label)

    with monkeypatch.context() as patched:
        patched.delattr("rules.deities.battle.odds.fight")
        unanswered = answered_by(lambda question: asked.append(question) or Count(), attack)
    in_the_worker = pickle.loads(pickle.dumps(asked[0]))
    answers = {in_the_worker: in_the_worker.improve(in_the_worker.guess())}

    assert unanswered.endswith("0–100%")
    assert knowing(answers, attack) == attack() != unanswered
