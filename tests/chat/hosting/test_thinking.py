"""The computer's turns, away from the move's path, and games with nobody at the table."""

import asyncio

import pytest

from bot.registry import GAMES
from bot.table import thinker
from bot.table.changes import thinking
from bot.table.deadlines.clock import DAY
from bot.workers.pool import Stopped, Work, Workers
from storage.tables import log
from tests.harness.playing import is_over, resign, start_game
from tests.harness.server import labels, text


async def causes(server):
    table = await server.table()
    entries = await log.entries(await server.client.open_data(), table.id, 0, table.moves)
    return [entry.cause for entry in entries]


@pytest.fixture
def interrupt(monkeypatch):
    """Return a way to have the workers stop, as a kill would, after so many steps of one move."""

    def after(steps):
        real, left = thinking.step, iter(range(steps))

        def step(table, run, seconds):
            if next(left, None) is None:
                raise Stopped
            return real(table, run, 0)

        monkeypatch.setattr(thinking, "step", step)
        return lambda: monkeypatch.setattr(thinking, "step", real)

    return after


async def test_a_move_is_stored_at_once_and_a_restart_resumes_the_computers_answer(
    server, ann, interrupt
):
    await start_game(server, "war", ann, computers=1)
    before, pings, mend = len(await causes(server)), server.pings(ann), interrupt(2)

    await ann.slash("war end")

    assert (await causes(server))[before:] == ["player", "computer", "computer"]
    assert ann.told() == "Done. 🤔 The computer is thinking…"
    mend()
    await server.restart()
    assert (await server.table()).thinking is None
    assert f"{ann.mention}, your turn" in server.last_post().content
    assert server.pings(ann) == pings + 1


async def test_the_channel_shows_a_slow_computer_and_its_opponent_is_then_called(
    server, ann, monkeypatch
):
    await start_game(server, "war", ann, computers=1)
    pings, shown, real = server.pings(ann), [], thinker.Thinker._step
    monkeypatch.setattr(thinker, "PATIENCE", 0.01)

    async def slow_step(self, *arguments):
        while not shown:
            await asyncio.sleep(0.005)
            if "thinking" in text(post := server.last_post()) and "thinking" in ann.told():
                shown.append(labels(post))
        return await real(self, *arguments)

    monkeypatch.setattr(thinker.Thinker, "_step", slow_step)

    await ann.slash("war end")

    assert shown == [["Rules", "Status"]]
    assert not any("thinking" in text(post) for post in server.posts())
    assert server.pings(ann) == pings + 1


async def test_a_quick_computer_is_never_mentioned_and_calls_nobody(server, ann, monkeypatch):
    monkeypatch.setattr(thinker, "PATIENCE", 50)
    await start_game(server, "war", ann, computers=1)
    pings, posts = server.pings(ann), len(server.posts())

    await ann.slash("war end")

    assert (server.pings(ann), len(server.posts())) == (pings, posts + 1)
    assert "thinking" not in ann.told()


async def test_a_person_can_undo_or_abandon_while_the_computer_is_to_move(server, ann, interrupt):
    await start_game(server, "war", ann, computers=1)
    before, mend = (await server.table()).snapshot, interrupt(0)
    await ann.slash("war end")

    await ann.slash("game undo")
    await ann.press(ann.panel(), "Take it back anyway")
    assert ((await server.table()).snapshot, (await server.table()).thinking) == (before, None)
    await ann.slash("war end")
    await ann.slash("game abandon")
    await ann.press(ann.panel(), "Yes, abandon")
    mend()
    await server.restart()

    assert (is_over(server), "computer" in await causes(server)) == (True, False)


async def test_a_computer_player_that_fails_does_not_strand_its_game(server, ann, monkeypatch):
    await start_game(server, "siege", ann, computers=1)
    monkeypatch.setitem(GAMES["siege"].game.computers, "normal", lambda *_: 1 / 0)
    logged = []
    server.errors.emit = logged.append

    await ann.slash("muster", army="Riders")
    await ann.slash("assign", die=str(max(await hand(server))), unit="A", target="G")

    assert (await server.table()).thinking is None
    assert "makes any legal move" in logged[0].getMessage()


async def hand(server):
    return (
        GAMES["siege"].game.codec.read_state((await server.table()).snapshot).battle.sides[0].hand
    )


async def test_computers_play_a_deserted_game_out_in_two_posts_and_history_has_each_round(
    server, ann
):
    await start_game(server, "deities", ann, computers=2, rounds="10")
    await ann.slash("side", side="good")
    earlier = len(server.posts())

    await resign(ann)

    notice, last = server.posts()[earlier:]
    assert ("No person is left" in notice.content, "Game over" in last.content) == (True, True)
    await ann.slash("game history")
    # The start, the choice of sides, and ten rounds.
    assert ann.told().startswith("### Turn 12 of 12")


@pytest.mark.parametrize(("command", "options"), [("new", {"game": "siege"}), ("rematch", {})])
async def test_nobody_waits_for_a_deserted_game(server, ann, interrupt, command, options):
    await start_game(server, "deities", ann, computers=2)
    interrupt(3)
    await resign(ann)
    assert ("resignation" in await causes(server), is_over(server)) == (True, False)

    await ann.slash(f"game {command}", **options)

    last, lobby = server.posts()[-2:]
    assert ("Game over" in last.content, "from the seed" in last.content) == (True, True)
    assert "Join" in labels(lobby)


@pytest.fixture
async def two_away(server, ann, bob):
    """Return the third player, who is the only one present."""
    cy = server.member("Cy")
    await start_game(server, "deities", ann, bob, cy, rounds="10", rated="off")
    for player in (ann, bob, cy):
        await player.slash("side", side="good")
    await ann.slash("away", computer=True, days=3)
    await bob.slash("away", computer=True, days=9)
    return cy


async def the_round(server):
    return GAMES["deities"].game.codec.read_state((await server.table()).snapshot).round


@pytest.mark.parametrize("how", ["resigns", "is forgotten"])
async def test_a_game_sleeps_when_the_last_person_present_goes(server, ann, bob, two_away, how):
    pings = server.pings(ann), server.pings(bob)
    if how == "resigns":
        await resign(two_away)
    else:
        await two_away.slash("privacy")
        await two_away.press(two_away.panel(), "Delete my data")
        await two_away.press(two_away.panel(), "Yes, delete it")

    await server.restart()

    assert any("the game sleeps" in post.content for post in server.posts()[-2:])
    assert await the_round(server) <= 2
    assert (server.pings(ann), server.pings(bob)) == pings
    await ann.slash("turn")
    await ann.slash("end")
    assert "sleeps" not in server.last_post().content
    assert (2 <= await the_round(server) <= 3, (await server.table()).pause) == (True, None)


async def test_a_sleeping_game_wakes_when_somebody_is_due_back(server, ann, two_away):
    await resign(two_away)
    pings = server.pings(ann)
    moderator = server.member("Mo", moderator=True)
    await moderator.slash("game resume")
    assert "The game sleeps until" in moderator.told()

    await server.skip(3 * DAY + 60)
    await server.sweep()

    table = await server.table()
    assert [seat.held for seat in table.seats] == [False, True, False]
    assert (table.pause, table.thinking, await the_round(server)) == (None, None, 2)
    assert (table.seats[0].account.up, server.pings(ann)) == (True, pings + 1)


async def test_neither_a_longer_absence_nor_somebody_who_is_out_wakes_a_game(server, ann, two_away):
    await resign(two_away)

    await ann.slash("away", computer=True, days=20)
    await two_away.slash("turn")

    table = await server.table()
    assert (table.pause.dormant, table.seats[0].held) == (True, True)
    assert (
        round((table.seats[0].account.away_until - table.seats[1].account.away_until) / DAY)
        == 20 - 9
    )


async def test_a_new_player_wakes_a_sleeping_game(server, ann, two_away):
    await resign(two_away)
    dee = server.member("Dee")
    await ann.slash("game handover", to=dee.actor)

    await dee.press(server.last_post(), "Agree")

    assert (await server.table()).pause is None


async def test_an_undo_while_the_computer_thinks_keeps_the_rounds_post(server, ann, bob, interrupt):
    await start_game(server, "deities", ann, bob, computers=1, rounds="10")
    for player in (ann, bob):
        await player.slash("side", side="good")
    await bob.slash("end")
    pings, mend = server.pings(bob), interrupt(0)
    await ann.slash("end")
    await ann.slash("reserve", faith=1)
    mend()

    await ann.slash("game undo")

    assert server.pings(bob) == pings + 1


async def test_a_mover_whose_patience_ends_during_the_last_step_is_called(server, ann, monkeypatch):
    await start_game(server, "war", ann, computers=1)
    pings, run, step = server.pings(ann), Workers.run, thinking.step
    monkeypatch.setattr(thinker, "PATIENCE", 0.01)
    monkeypatch.setattr(thinking, "step", lambda table, turn, seconds: step(table, turn, 60))

    async def queued(self, work, job):
        while work is Work.THINKING and "thinking" not in ann.told():  # noqa: ASYNC110
            await asyncio.sleep(0.005)
        return await run(self, work, job)

    monkeypatch.setattr(Workers, "run", queued)

    await ann.slash("war end")

    assert server.pings(ann) == pings + 1


async def test_a_computer_that_thinks_before_the_first_post_is_told_of(server, ann, interrupt):
    interrupt(0)
    await start_game(server, "siege", ann, computers=1)
    assert ann.told() == "The game has begun. 🤔 The computer is thinking…"

    await ann.slash("game history")

    assert ann.told().startswith("No turn has been played yet.")
