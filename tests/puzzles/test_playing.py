"""The puzzle in Discord."""

import asyncio
import re
from datetime import UTC, date, datetime, timedelta, timezone
from functools import cache
from types import SimpleNamespace

import pytest

from bot.chat.address import NO_TABLE, Address
from bot.chat.games.siege.puzzle.routes import OnPuzzle
from bot.chat.games.siege.routes import AimAt, PickTarget
from bot.puzzles import search
from bot.puzzles.library import Library
from bot.workers.pool import Work
from render.siege import puzzle as artist
from rules.siege.battle.actions import Aim
from rules.siege.puzzle.making import make
from rules.siege.puzzle.puzzle import solution
from rules.siege.puzzle.series import theme_of
from storage import servers
from tests.harness.server import buttons, labels, offers, says, text

MONDAY = date(2028, 1, 17).toordinal()
"""It and the days after it are quick to make."""
TODAY, PREPARE = Library.today, Library.prepare
made = cache(make)


@pytest.fixture(autouse=True)
def calendar(monkeypatch):
    calendar = SimpleNamespace(today=MONDAY)
    monkeypatch.setattr(Library, "today", lambda _: calendar.today)
    monkeypatch.setattr(Library, "prepare", lambda *_: None)
    return calendar


def route_of(move):
    if isinstance(move, Aim):
        return AimAt(move.target)
    return PickTarget(move.die, move.unit, move.target)


def button_for(panel, branch):
    """Return the id of the last button of a move, as that panel leads to it."""
    shown = OnPuzzle.read(Address.read(buttons(panel)[0].custom_id).steps)
    route = OnPuzzle(shown.number, shown.ticket, route_of(branch.move).path)
    return Address.of(NO_TABLE, route).custom_id(0)


async def play(member, branch):
    """Press the panel's own buttons, die by unit by target, until the move is made."""
    wanted = Address.read(button_for(member.panel(), branch)).steps
    pressed = ()
    while pressed != wanted:
        offered = {Address.read(b.custom_id).steps: b.custom_id for b in buttons(member.panel())}
        pressed = max((steps for steps in offered if steps == wanted[: len(steps)]), key=len)
        await member.click(member.panel(), offered[pressed])


def right(branches):
    return next(branch for branch in branches if branch.wins)


def wrong(branches):
    return next(branch for branch in branches if not branch.wins)


async def solve(member, number=MONDAY, *, opening=True):
    if opening:
        await member.slash("puzzle")
    branches = made(number).branches
    while branches:
        await play(member, right(branches))
        branches = right(branches).branches


async def miss(member):
    await member.slash("puzzle")
    await play(member, wrong(made(MONDAY).branches))


def rows(server, table):
    return [tuple(row) for row in server.client._database.look_up(f"SELECT * FROM {table}")]


async def test_it_opens_in_private_with_its_task_and_stores_nothing_of_the_person(server, ann):
    await ann.slash("puzzle")

    panel = ann.panel()
    assert says(panel, "Puzzle of 17 Jan 2028 · easy")
    assert says(panel, "The higher total on living units wins.")
    assert says(panel, f"★ **{theme_of(MONDAY).label}**")
    assert "Blue to play" in panel.attachments[0].description
    assert server.posts() == rows(server, "puzzle_attempts") == rows(server, "tables") == []
    await ann.press(panel, "Rules")
    assert says(ann.panel(), "Siege: How to play")


async def test_a_wrong_move_is_refuted_and_the_next_try_counts(server, ann):
    await miss(ann)

    assert re.search(r"(?s)That move loses.*Blue.*Orange replies.*Orange", text(ann.panel()))
    assert "Orange wins" in ann.panel().attachments[0].description
    await ann.press(ann.panel(), "Try again")
    await solve(ann, opening=False)
    assert says(ann.panel(), "❌✅ Solved in 2 tries.")


async def test_every_move_of_a_puzzle_with_an_encore_can_be_pressed(server, ann, calendar):
    calendar.today = date(2028, 1, 12).toordinal()
    await ann.slash("puzzle")
    branches, misses = made(calendar.today).branches, 0
    assert any(isinstance(move, Aim) for move in solution(branches))

    while branches:
        for branch in (branch for branch in branches if not branch.wins):
            await play(ann, branch)
            assert says(ann.panel(), "That move loses\n**Blue** puts")
            await ann.press(ann.panel(), "Try again")
            misses += 1
        await play(ann, right(branches))
        branches = right(branches).branches

    assert says(ann.panel(), f"Solved in {misses + 1} tries.")


async def test_hints_come_after_two_misses_and_after_four(server, ann):
    key, hints = made(MONDAY).key, []
    for _ in range(4):
        await miss(ann)
        await ann.press(ann.panel(), "Try again")
        hints.append(re.findall("💡 (.*)", text(ann.panel())))

    unit = made(MONDAY).battle.name(0, key.unit)
    begin = [f"Begin with the **{key.die}**."]
    assert hints == [[], begin, begin, [f"Give the **{key.die}** to {unit}."]]


async def test_neither_reopening_nor_an_older_panel_nor_a_restart_hides_a_miss(server, ann):
    await ann.slash("puzzle")
    spare, branches = ann.panel(), made(MONDAY).branches
    await miss(ann)
    await server.restart()

    await ann.click(spare, button_for(spare, right(branches)))
    shown = next(message for message in ann.sees() if message.id == spare.id)
    assert says(shown, "That move loses"), "an old button has tested a move for nothing"
    await solve(ann)

    assert says(ann.panel(), "Solved in 2 tries.")


async def test_two_moves_at_once_are_one_try(server, ann):
    await ann.slash("puzzle")
    panel, branches = ann.panel(), made(MONDAY).branches
    clicks = [button_for(panel, pick(branches)) for pick in (wrong, wrong, right)]

    await server.at_once(*(ann.click(panel, click) for click in clicks))

    assert says(ann.panel(), "That move loses")
    await solve(ann)
    assert says(ann.panel(), "Solved in 2 tries.")


async def test_a_streak_grows_by_the_day_and_ends_with_a_day_left_out(server, ann, calendar):
    streaks = []
    for day in (0, 1, 3):
        calendar.today = MONDAY + day
        await solve(ann, calendar.today)
        streaks += re.findall(r"Streak: (\d)", text(ann.panel()))
    midnight = datetime(2028, 1, 21, tzinfo=UTC).timestamp()

    assert streaks == ["1", "2", "1"]
    assert says(ann.panel(), f"comes <t:{midnight:.0f}:R>")
    for day, streak in ((4, "1 day"), (5, "0 days")):
        calendar.today = MONDAY + day
        await ann.slash("stats")
        assert says(ann.panel(), f"3 solved, 3 at the first try. Streak: {streak}, and 2 at best.")


async def test_a_puzzle_solved_after_its_day_adds_to_no_streak(server, ann, calendar):
    await ann.slash("puzzle")
    calendar.today += 1

    await solve(ann, opening=False)

    assert says(ann.panel(), "Its day was over")
    await solve(ann, calendar.today)
    assert says(ann.panel(), "Streak: 1 day.")


def test_the_day_turns_at_midnight_in_utc():
    tokyo = timezone(timedelta(hours=9))
    moments = [datetime(2028, 1, 18, *time, tzinfo=tokyo) for time in ((8, 59), (9, 0))]
    clocks = [SimpleNamespace(wall=lambda moment=moment: moment) for moment in moments]

    assert [TODAY(Library(None, None, clock)) for clock in clocks] == [MONDAY, MONDAY + 1]


async def test_a_result_is_shared_once_and_spoils_nothing(server, ann, bob):
    await solve(bob)
    await miss(ann)
    await solve(ann)
    panel = ann.panel()

    await server.at_once(ann.press(panel, "Share"), ann.press(panel, "Share"))

    [post] = server.posts()
    assert text(post).splitlines() == [
        "🧩 **Ann** · Puzzle of 17 Jan 2028 · easy",
        "❌✅ Solved in 2 tries.",
        "🔥 Streak: 1 day. 2 people here have solved it.",
    ]
    assert not post.attachments
    assert labels(ann.panel()) == ["Another puzzle", "More to play"]


async def test_nobody_shares_where_they_may_not_write(server, ann):
    await solve(ann)
    await server.deny(server.channel, ann, send_messages=True)

    await ann.press(ann.panel(), "Share")

    assert (server.posts(), says(ann.panel(), "You may not write here")) == ([], True)


async def test_a_public_button_opens_a_new_private_message(server, ann, bob):
    await solve(ann)
    await ann.press(ann.panel(), "Share")
    post = server.last_post()

    await bob.press(post, "Today's puzzle")

    assert says(bob.panel(), "1 person here has solved it.")
    assert [text(each) for each in server.posts()] == [text(post)]


async def test_a_share_that_discord_refuses_can_be_made_again(server, ann):
    await solve(ann)
    panel = ann.panel()
    server.fail("POST", "/webhooks/*", status=403, code=50013)

    await ann.press(panel, "Share")
    assert server.posts() == []
    await ann.press(panel, "Share")

    assert len(server.posts()) == 1


async def test_with_no_server_there_is_no_count_and_no_share(server, ann, bob, monkeypatch):
    await solve(bob)
    monkeypatch.setattr("bot.chat.messages.reply.Reply.guild_id", 0)

    await solve(ann)

    assert says(ann.panel(), "Streak: 1 day.")
    assert not says(ann.panel(), "here")
    assert not offers(ann.panel(), "Share")
    assert len(rows(server, "puzzle_solvers")) == 1


async def test_further_puzzles_come_in_turn_and_touch_neither_streak_nor_count(server, ann):
    await solve(ann)
    await ann.press(ann.panel(), "Another puzzle")
    assert says(ann.panel(), "Extra puzzle 1")

    await solve(ann, -1, opening=False)

    assert labels(ann.panel()) == ["Another puzzle", "More to play"]
    await ann.press(ann.panel(), "Another puzzle")
    assert says(ann.panel(), "Extra puzzle 2")
    await ann.slash("puzzle")
    assert says(ann.panel(), "Streak: 1 day. 1 person here has solved it.")


@pytest.mark.parametrize("steps", [f"{MONDAY + 1}:0", "0:0", f"{MONDAY}:0:9:9:9", "share:x"])
async def test_a_button_that_no_panel_has_does_nothing(server, ann, steps):
    await ann.slash("puzzle")

    await ann.click(ann.panel(), f"wp:0:puzzle:{steps}#0")

    assert says(ann.panel(), "I do not know that button")
    assert rows(server, "puzzle_attempts") == []


async def test_a_crowd_shares_one_making_and_one_drawing_and_the_next_is_ready(server, monkeypatch):
    monkeypatch.setattr(Library, "prepare", PREPARE)
    draws, drawn = [], []
    candidate, draw = search.candidate, artist.Scene.draw
    monkeypatch.setattr(search, "candidate", lambda *a: draws.append(a) or candidate(*a))
    monkeypatch.setattr(artist.Scene, "draw", lambda *a: drawn.append(a) or draw(*a))
    crowd = [server.member(f"P{n}") for n in range(8)]

    await server.at_once(*(member.slash("puzzle") for member in crowd))
    await server.restart()
    await crowd[0].slash("puzzle")

    assert all(member.panel().attachments for member in crowd)
    assert (len(draws), len(drawn)) == (len(set(draws)), 2)
    assert [number for number, _ in rows(server, "puzzles")] == [-1, MONDAY, MONDAY + 1]


async def test_making_gives_way_between_its_steps_and_comes_to_the_same(server, monkeypatch):
    monkeypatch.setattr(search, "_STEP_SECONDS", 0)
    services, finished = server.client._services, []
    making = asyncio.create_task(services.puzzles.library.puzzle(MONDAY))
    for _ in range(3):
        await services.workers.run(Work.TURN_PICTURE, int)
        finished.append(making.done())

    assert finished == [False] * 3
    assert await making == made(MONDAY)


async def test_a_damaged_puzzle_is_made_again(server, ann):
    await server.client._database.write("INSERT INTO puzzles VALUES (?, '{\"bat')", MONDAY)

    await solve(ann)

    assert says(ann.panel(), "Solved at the first try.")


async def test_deleting_ones_data_takes_moves_streak_and_place_in_the_count(server, ann, bob):
    await solve(ann)
    await solve(bob)

    await ann.slash("privacy")
    assert says(ann.panel(), "Your moves and streak in puzzles")
    await ann.press(ann.panel(), "Delete my data")
    await ann.press(ann.panel(), "Yes, delete it")

    assert [row[0] for row in rows(server, "puzzle_attempts")] == [bob.id]
    assert rows(server, "puzzle_solvers") == [(server.guild.id, MONDAY, bob.id)]


async def test_a_servers_solvers_go_with_the_day_or_with_the_server(server, ann, calendar):
    database = server.client._database
    await solve(ann)
    calendar.today += 1
    await solve(ann, calendar.today)

    await server.sweep()
    assert rows(server, "puzzle_solvers") == [(server.guild.id, MONDAY + 1, ann.id)]
    await servers.note(database, datetime.now(UTC), left=[server.guild.id])
    await servers.purge(database, server.guild.id)

    assert rows(server, "puzzle_solvers") == []


async def test_every_word_of_it_can_be_translated(server, ann):
    await server.speak_pseudo()

    for _ in range(4):
        await miss(ann)
    await solve(ann)
    await ann.press(ann.panel(), "Share")
    await ann.press(ann.panel(), "Another puzzle")
    await ann.slash("stats")

    assert says(server.last_post(), "Solved in")
