"""A game's end is told with its score, and nothing is asked or urged that could not matter."""

from bot.chat.games.deities.routes import realm
from rules.deities.model.actions import Concede
from rules.deities.model.events import News, TurnEnded
from tests.deities.diagram import Board
from tests.deities.test_words import GAME, panel, story
from tests.harness.scripting import Script


def test_a_conquest_ends_on_the_score_and_not_on_who_has_played():
    board = Board("C0 G G C1")
    board.move(board.put(0, "C1", "archer"), "D1")
    board.news = (News(TurnEnded(1)), *board.news)

    *_, fall, score = story(board, None)

    assert fall == "**Bob** has no city left, and is out."
    # Two citizens at 3 points, and two tiles at 1.
    assert score.startswith("- **Ann** 8: ")


def test_the_sums_of_the_score_begin_with_the_highest():
    board = Board(rounds=1)
    board.town("I1", citizens=5)
    board.end_round()

    assert [line.split()[1] for line in story(board, None)[-2:]] == ["**Bob**", "**Ann**"]


def test_one_who_has_resigned_no_longer_offers_to_concede():
    board = Board("C0 G C1 G C2", sides="good evil good")
    board.do(Concede())
    board.world = GAME.resign(board.world, 0, Script()).state

    assert story(board, None) == ["**Ann** offered to concede."]


def test_a_game_that_is_too_short_for_a_victory_does_not_set_it_as_an_aim():
    # A claim is made from round 10, and holds for 2 more.
    short, long = (panel(Board(rounds=rounds), realm.OpenRace()) for rounds in (11, 12))

    assert "**Domination** and **Ascension**: This game is too short" in short
    assert ["Reach" in shown for shown in (short, long)] == [False, True]


def test_no_city_asks_what_to_build_in_the_last_round():
    board = Board(rounds=2)
    assert "Avel has no queue" in panel(board, realm.AskToEnd())

    board.world.round = 2
    assert panel(board, realm.NextOrder()).startswith("### All set")
