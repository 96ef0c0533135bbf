"""What a newcomer would otherwise misread is said outright."""

import pytest

from bot.chat.games.deities.items import item_id
from bot.chat.games.deities.routes import armies
from bot.chat.games.deities.routes.market import BuyNow
from bot.chat.games.deities.slash import typed_orders
from bot.chat.messages.wording import abridged
from rules.core.refusal import Refusal
from rules.deities.model.abilities import Ability
from rules.deities.model.actions import BuyIn, March, Split
from tests.deities.diagram import Board
from tests.deities.test_words import CONTROLS, GAME, panel, story
from tests.harness.scripting import HIT
from tests.released.play import desk_at

ROAD = "C0 G G G G G G C1"
GROUNDED = "Air units cannot take a city."


@pytest.mark.parametrize(("unit", "warned"), [("griffon", True), ("knight", False)])
def test_a_flier_is_told_before_it_attacks_that_it_takes_no_city(unit, warned):
    board = Board(ROAD)
    army = board.put(0, "G1", unit)
    board.put(1, "H1", "militia")

    words = panel(board, armies.OpenArmy(army))
    assert ("'s guards: " in words, GROUNDED.rstrip(".") in words) == (warned, warned)


def test_a_city_that_a_flier_has_emptied_is_explained_though_a_skeleton_rose():
    board = Board(ROAD, sides="evil good")
    board.civ(0, faith=25)
    board.put(1, "H1", "settler settler")

    board.move(board.put(0, "G1", "evil-deity"), "H1", rest=HIT)

    [line] = (line for line in story(board) if "⚔" in line)
    assert "Animate Skeleton" in line
    assert line.endswith(GROUNDED)


def test_onlookers_are_told_that_the_defender_was_hidden():
    board = Board(ROAD)
    board.put(1, "D1", "giant-bat")

    board.move(board.put(0, "C1", "knight"), "D1", rest=HIT)

    assert "⚔ **Ann** attacks somebody unseen at D1. The outcome is hidden." in story(board, None)


def test_the_sums_follow_the_final_score_at_once():
    board = Board(ROAD, rounds=1)
    board.use(board.put(0, "D1", "settler"), Ability.BUILD_CITY)
    founding = board.news

    board.end_round()
    board.news = (*founding, *board.news)

    told = story(board, None)
    score, *sums = abridged(told, 1400, 8)
    assert score.startswith("Final score")
    assert [line[:9] for line in sums] == ["- **Ann**", "- **Bob**"]
    assert any("founds" in line for line in told)


def test_a_split_names_the_new_army():
    board = Board(ROAD)
    army = board.put(0, "C1", "knight archer")

    board.do(Split(army, (board.army(army).units[0].id,)))

    assert "1 unit leaves army 1. The new army is army 2." in story(board)


def test_a_command_sends_no_unarmed_army_against_an_enemy():
    board = Board(ROAD)
    board.put(0, "C1", "settler")
    board.put(0, "C1", "knight")
    board.put(1, "D1", "pikeman")
    desk = desk_at(GAME, board.world, 0)

    for typed in ("1", "1, 2"):
        with pytest.raises(Refusal, match="An enemy holds D1, and army 1 has no attack"):
            typed_orders.move(desk, typed, "D1", settle=False)
    assert typed_orders.move(desk, "2", "D1", settle=False) == March(2, board.tile("D1"))


def test_the_unit_table_marks_what_no_city_makes():
    summoned = {unit.id: unit.statistics["summoned"] for unit in GAME.rulebook.units}

    assert (summoned["demon"], summoned["dragon"]) == (True, False)


def test_enslaving_ones_own_citizen_is_offered_last_and_with_a_warning():
    board = Board(sides="evil good")
    board.town("A1", citizens=3)
    board.civ(0, faith=10)

    *_, capture, _details = panel(board, armies.OpenArmy(board.put(0, "A1", "necromancer"))).split(
        "\n"
    )

    assert capture.startswith("Capture Slave at A1 (10 faith) · ⚠ Your own city loses a citizen")


def test_one_tap_for_all_cities_does_not_displace_another_repeated_purchase():
    board = Board("C0 G C0 G C1")
    board.civ(0, mana=50)
    board.town("A1", buys="pikeman")

    order = CONTROLS.follow(desk_at(GAME, board.world, 0), BuyNow(item_id("archer")).path)

    assert order == BuyIn((board.tile("C1"),), "archer")
