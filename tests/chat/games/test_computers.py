"""Levels and hints."""

import pytest

from rules.core.delegation import Battles, Delegate, Delegation
from tests.harness.playing import is_over, start_battle, start_game
from tests.harness.server import labels, text
from tests.siege.test_war_battles import meeting


async def test_the_computers_level_is_chosen_in_the_lobby(server, ann):
    await ann.slash("game new", game="deities")
    await ann.press(server.last_post(), "Add computer")

    await ann.pick(server.last_post(), "level=hard")
    await ann.press(server.last_post(), "Add computer")

    assert [seat.computer for seat in (await server.table()).seats] == [None, "hard", "hard"]
    assert "Hard computer" in text(server.last_post())


async def test_a_whole_duel_is_played_by_taking_hints(server, ann):
    await start_game(server, "siege", ann, computers=1, level="easy")
    await ann.press(server.last_post(), "Take turn")
    message = ann.panel()

    while not is_over(server):
        await ann.press(message, "Hint")
        move, reason = ann.told().splitlines()
        assert (move.startswith("💡 **"), reason.endswith(".")) == (True, True)
        await ann.press(ann.panel(), "Do that")
        message = server.last_post()


async def test_a_hint_changes_nothing_and_is_taken_only_once(server, ann):
    await start_game(server, "war", ann, computers=1)
    before = await server.table()
    await ann.slash("hint")
    hint = ann.panel()
    assert await server.table() == before

    await server.at_once(ann.press(hint, "Do that"), ann.press(hint, "Do that"))

    assert (await server.table()).moves == before.moves + 1


async def test_there_is_no_hint_for_a_move_that_was_left_to_the_computer(server, ann):
    await start_game(server, "war", ann, computers=1)
    land = meeting("2 militia", "2 stalker")
    land.do(Delegate(Delegation(Battles.ALL)))
    land.battle("D1")
    await server.plant(land.war)

    await ann.slash("hint")

    assert "not your turn" in ann.told()


async def test_a_rated_game_has_no_hints(server, ann, bob):
    first, _ = await start_battle(server, ann, bob)

    await first.slash("hint")

    assert "never in a rated game" in first.told()
    assert "Hint" not in labels(server.last_post())


@pytest.mark.parametrize(("hints", "rated"), [("on", False), ("off", True)])
async def test_people_who_want_hints_play_unrated(server, ann, bob, hints, rated):
    await start_battle(server, ann, bob, hints=hints)

    assert ("Hint" in labels(server.last_post())) != rated
    assert all(seat.starter for seat in (await server.table()).seats) == rated
    assert "your turn" in text(server.last_post())
