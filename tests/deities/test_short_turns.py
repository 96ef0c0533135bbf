"""What spares a player a panel, a question or a sentence."""

from dataclasses import replace

import pytest

from bot.chat.games.deities.routes import armies, realm
from bot.chat.routes import Root
from bot.chat.widgets import Menu
from rules.deities.model.abilities import Ability
from rules.deities.model.actions import Destination, RepeatPurchase, SetMilitia, SetRally
from rules.deities.orders.choices import needs_order
from tests.deities.diagram import Board
from tests.deities.test_words import CONTROLS, GAME, story
from tests.harness.scripting import HIT, MISS
from tests.released.play import desk_at


def buttons(panel):
    return {b.label: b.to for row in panel.rows if not isinstance(row, Menu) for b in row}


def after_an_attack(luck):
    board = Board()
    board.town("A1", queue=("pikeman",))
    board.put(0, "B1", "knight")
    board.put(1, "C1", "pikeman")
    board.move(1, "C1", rest=luck)
    return board


def opening(board, *, just_now):
    news = GAME.view_events(board.news, 0)
    desk = replace(desk_at(GAME, board.world, 0), news=news, latest=news if just_now else ())
    return CONTROLS.follow(desk, Root().path)


@pytest.mark.parametrize(
    ("luck", "line"),
    [
        (HIT, "⚔ **Ann** destroys **Bob**'s Pikeman at C1."),
        (MISS, "⚔ **Bob** destroys **Ann**'s Knight attacking C1."),
    ],
)
def test_a_side_that_is_wiped_out_takes_one_sentence(luck, line):
    assert line in story(after_an_attack(luck))


def test_the_last_battle_is_shown_over_the_end_of_the_turn():
    board = after_an_attack(HIT)
    last = opening(board, just_now=True)
    board.put(0, "A1", "knight")

    assert "End turn" in buttons(last)
    assert last.picture.func.__name__ == "battle_picture"
    assert list(buttons(opening(board, just_now=True))) == ["Next"]


def test_a_fliers_menu_has_the_flight_that_takes_most_land_before_any_shorter_one():
    board = Board("C0 G G G G G G G G G G G C1")
    army = board.put(0, "A1", "griffon")
    panel = CONTROLS.follow(desk_at(GAME, board.world, 0), armies.OpenArmy(army).path)

    beside, best, *_ = next(row for row in panel.rows if isinstance(row, Menu)).choices

    assert (beside.label, best.label) == ("B1", "F1")
    assert "Takes 5 tiles" in best.description


@pytest.mark.parametrize(("own", "warned"), [("pikeman", True), ("8 knight", False)])
def test_an_army_is_warned_only_of_a_threat_that_it_should_mind(own, warned):
    board = Board("C0 G G G G G C1")
    army = board.put(0, "C1", own)
    board.put(1, "E1", "knight")
    desk = desk_at(GAME, board.world, 0)

    glance, details = (
        CONTROLS.follow(desk, route(army).path).text
        for route in (armies.OpenArmy, armies.ArmyDetails)
    )

    assert ("⚠ Threat: Knight at E1." in glance) == warned
    assert "In reach of Knight at E1" in details


def test_only_the_panel_that_opens_a_turn_has_rules_and_status():
    board = after_an_attack(HIT)

    assert [opening(board, just_now=now).look_ups for now in (False, True)] == [True, False]


def test_a_battle_that_the_post_has_told_needs_no_briefing():
    board = after_an_attack(HIT)
    board.world.round = 5
    board.put(0, "A1", "knight")

    assert "### Army 2: Knight" in opening(board, just_now=False).text


@pytest.mark.parametrize("rally", [True, False])
def test_an_archon_goes_to_the_rally_point_and_asks_only_without_one(rally):
    board = Board("C0 D D D D D D D D D D C1")
    board.civ(0, faith=50)
    if rally:
        board.do(SetRally(None, Destination(board.tile("D1"))))
    board.use(board.put(0, "B1", "good-deity", morale=3), Ability.SUMMON_ARCHON)

    board.end_round()
    assert needs_order(board.army(2)) != rally
    board.end_round()
    assert board.where(2) == ("D1" if rally else "B1")


@pytest.mark.parametrize(("land", "unit"), [("P0", "militia"), ("D", "knight")])
def test_a_city_is_offered_militia_while_it_can_feed_them_and_then_what_others_buy(land, unit):
    board = Board(f"C0 D D {land} C0 {land} D D C1")
    board.do(SetMilitia(join=True))
    board.do(RepeatPurchase((0,), "knight"))
    city, desk = board.town("E1", citizens=2), desk_at(GAME, board.world, 0)

    offered = buttons(CONTROLS.follow(desk, realm.AskToEnd().path))

    path = offered[f"{unit.title()} every turn in {city.name}"]
    assert CONTROLS.follow(desk, path) == RepeatPurchase((city.tile,), unit)
