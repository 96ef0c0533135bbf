import asyncio
import re
from datetime import UTC, datetime

import pytest

from bot.table.deadlines import quiet
from bot.table.deadlines.clock import DAY, HOUR
from storage.people.people import QuietHours
from tests.harness.playing import is_over, onward, start_battle, start_game, up_to_commit
from tests.harness.server import text, waits_for

pytestmark = pytest.mark.usefixtures("slow_sweeps")


def hours_left(server, message):
    [stamp] = re.findall(r"Time is up <t:(\d+):R>", text(message))
    return (int(stamp) - server.env.now().timestamp()) / HOUR


async def test_a_deadline_is_set_in_the_lobby_and_shown_as_a_timestamp(server, ann, bob):
    await start_battle(server, ann, bob, time="1d")

    assert hours_left(server, server.last_post()) == pytest.approx(24 + 24, abs=0.01)


async def test_a_reminder_comes_at_half_time_with_a_fresh_panel(server, ann, bob):
    first, _ = await start_battle(server, ann, bob, time="12h")
    old, pings = server.last_post(), server.pings(first)

    await server.wait(5 * HOUR)
    assert server.last_post().id == old.id
    await server.restart()
    await server.wait(2 * HOUR)

    assert server.last_post().content.startswith(f"⏰ A reminder.\n{first.mention}, your turn.")
    assert (server.pings(first), bool(onward(server.last_post()))) == (pings + 1, True)
    assert not onward(server.posts()[-2])


async def test_at_the_deadline_the_computer_makes_that_one_turn(server, ann, bob):
    first, second = await start_battle(server, ann, bob, time="12h")

    await server.wait(13 * HOUR)
    assert "the reserve is running" in server.last_post().content
    await server.wait(12 * HOUR)

    post = server.last_post().content
    assert f"Time is up for {first.mention}" in post
    assert post.count(" puts a ") == 1
    assert f"{second.mention}, your turn.\n> **{second.name}**" in post


@pytest.mark.parametrize(("game", "turns"), [("war", 2), ("antares", 3), ("deities", 3)])
async def test_a_missed_turn_of_any_game_is_one_turn(server, ann, bob, game, turns):
    """A seat's first turn takes two hours, with its reserve. Only in a war they take it in turn."""
    await start_game(server, game, ann, bob, time="1h", rated="off")

    await server.wait(4 * HOUR + 1800)

    missed = [post for post in server.posts() if "Time is up for" in post.content]
    assert (len(missed), is_over(server)) == (turns, False)
    assert "your turn" in server.last_post().content


async def test_after_three_misses_the_computer_holds_the_seat_until_its_player_returns(
    server, ann, bob
):
    await start_game(server, "war", ann, bob, time="1h", rated="off")
    await bob.slash("battle auto", battles="all", retreats=True)
    await ann.slash("battle auto", battles="all", retreats=True)
    await server.wait(HOUR)
    for _ in range(3):
        await server.wait(HOUR + 1800)
        await bob.slash("war end")
    assert any(f"The computer now plays for {ann.mention}" in p.content for p in server.posts())

    pings = server.pings(ann)
    await server.restart()
    await bob.slash("war end")
    assert (server.pings(ann), waits_for(server.last_post(), bob)) == (pings, True)
    await ann.slash("turn")
    assert server.last_post().content == "**Ann** is back."
    await bob.slash("war end")

    assert waits_for(server.last_post(), ann)


async def test_a_week_of_silence_without_deadlines_is_three_reminders_and_then_quiet(
    server, ann, bob
):
    first, second = await start_battle(server, ann, bob)
    before = server.pings(first), server.pings(second)

    counts = []
    for _ in range(9):
        await server.wait(DAY + 1800)
        counts.append(server.pings(first) - before[0])

    assert counts == [1, 1, 2, 2, 2, 2, 3, 3, 3]
    assert (server.pings(second), (await server.table()).wake_up) == (before[1], None)


async def test_a_week_of_silence_with_deadlines_is_a_handful_of_mentions_and_then_quiet(
    server, ann, bob
):
    await start_game(server, "antares", ann, bob, time="12h", rated="off")

    await server.wait(7 * DAY)

    assert max(server.pings(ann), server.pings(bob)) <= 8
    assert "nobody is left at this table" in server.last_post().content
    assert (await server.table()).wake_up is None
    await ann.slash("turn")
    assert (await server.table()).wake_up is not None


async def test_time_during_which_the_bot_was_down_counts_against_nobody(server, ann, bob):
    first, _ = await start_battle(server, ann, bob, time="12h")
    await server.wait(2 * HOUR)

    await server.restart(after=3 * DAY)
    await server.wait(HOUR)

    await first.slash("game status")
    assert hours_left(server, first.panel()) == pytest.approx(24 - 3, abs=0.6)
    assert hours_left(server, server.last_post()) == hours_left(server, first.panel())


async def test_nor_does_a_turn_whose_post_could_not_be_sent(server, ann, bob):
    first, _ = await start_battle(server, ann, bob, time="1h")
    post, commit = await up_to_commit(server, first)
    server.fail("POST", "/channels/*/messages", status=403, code=50013, times=None)
    await first.click(post, commit)
    moves = (await server.table()).moves

    await server.wait(5 * HOUR)

    assert (await server.table()).moves == moves


@pytest.mark.parametrize("head_start", [0, 0.001, 0.003, 0.1])
async def test_a_deadline_that_races_a_move_gives_one_action(server, ann, bob, head_start):
    first, _ = await start_battle(server, ann, bob, time="1h")
    post, commit = await up_to_commit(server, first)
    await server.skip(2 * HOUR + 1)

    async def deadline():
        await asyncio.sleep(head_start)
        await server.sweep()

    await asyncio.gather(deadline(), first.click(post, commit))

    assert sum(post.content.count(" puts a ") for post in server.posts()) == 1


async def test_a_reminder_waits_for_the_end_of_quiet_hours(server, ann, bob):
    first, _ = await start_battle(server, ann, bob)
    # The simulator's day begins at midnight UTC, which is 9:00 in Tokyo.
    await first.slash("reminders", zone="tokyo", quiet_from=7, quiet_until=15)
    assert "`Asia/Tokyo`" in first.told()
    pings = server.pings(first)

    await server.wait(DAY + 5 * HOUR)
    assert server.pings(first) == pings
    await server.wait(2 * HOUR)

    assert server.pings(first) == pings + 1


@pytest.mark.parametrize(
    ("utc", "hours"),
    [
        ("2027-01-10 20:59", 0),
        ("2027-01-10 21:00", 10),
        ("2027-01-11 06:30", 0.5),
        ("2027-01-11 07:00", 0),
        ("2027-03-27 21:00", 9),
    ],
)
def test_quiet_hours_span_midnight_and_the_change_to_summer_time(utc, hours):
    now = datetime.fromisoformat(utc).replace(tzinfo=UTC)

    assert quiet.quiet_for(QuietHours("Europe/Berlin", 22, 8), now) == hours * HOUR


async def test_away_stops_my_clock_in_all_my_games(server, ann, bob):
    other = server.new_channel("other")
    for channel in (None, other):
        await start_game(server, "war", ann, bob, channel=channel, time="1h", rated="off")
    posts = len(server.posts()), len(server.posts(other))

    await ann.slash("away", days=2)
    assert "in 2 games" in ann.told()
    await server.restart()
    await server.wait(2 * DAY - HOUR)

    assert (len(server.posts()), len(server.posts(other))) == posts
    assert "Ann is away, and back <t:" in text(server.last_post(other))
    await server.wait(4 * HOUR)
    assert any("Time is up for" in post.content for post in server.posts(other))


async def test_away_can_leave_my_seats_to_the_computer_until_i_am_back(server, ann, bob):
    await start_game(server, "war", ann, bob, rated="off")

    await ann.slash("away", computer=True)
    assert waits_for(server.last_post(), bob)
    await ann.slash("away", days=0)

    assert not (await server.table()).seats[0].held


async def test_a_pause_keeps_the_time_that_was_left(server, ann, bob):
    _, second = await start_battle(server, ann, bob, time="12h", rated="off")
    await server.wait(2 * HOUR)

    await second.slash("game pause")
    await server.restart()
    await server.wait(3 * DAY)
    assert "stops the clocks" in server.last_post().content
    assert "The clocks are stopped" in text(server.posts()[-2])
    await second.slash("game resume")

    assert hours_left(server, server.posts()[-3]) == pytest.approx(24 - 2, abs=0.1)


async def test_neither_an_undo_nor_a_moment_away_gains_time(server, ann, bob):
    await start_game(server, "deities", ann, bob, time="1d")
    await server.wait(10 * HOUR)

    for player in (ann, bob):
        await player.slash("side", side="good")
        await player.slash("game undo")
        await player.slash("away", days=1)
        await player.slash("away", days=0)

    await ann.slash("game status")
    assert hours_left(server, ann.panel()) == pytest.approx(48 - 10, abs=0.1)


async def test_a_seat_that_is_lent_to_the_computer_is_safe_and_comes_back(server, ann, bob):
    await start_game(server, "war", ann, bob, rated="off")
    await ann.slash("away", days=1, computer=True)

    await bob.slash("game replace", player="Ann", to=server.member("Alt").actor)
    assert "A vote replaces only" in bob.told()
    await bob.slash("game draw")
    assert not is_over(server)
    await server.wait(DAY + HOUR)

    assert not (await server.table()).seats[0].held
