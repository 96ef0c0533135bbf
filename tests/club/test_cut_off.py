"""Nobody's time runs out in a channel that is closed to play."""

import re

import pytest

from bot.table.deadlines.clock import HOUR
from tests.club.cup import Cup
from tests.harness.playing import is_over, start_game
from tests.harness.server import text

pytestmark = pytest.mark.usefixtures("slow_sweeps")


def hours_left(server, channel=None):
    [stamp] = re.findall(r"Time is up <t:(\d+):R>", text(server.last_post(channel)))
    return (int(stamp) - server.env.now().timestamp()) / HOUR


@pytest.fixture
async def thread(server, mo):
    """A league's game whose last reminder has gone out, so no post is owed before its deadline."""
    await Cup(server, 2).open(mo, "swiss", pace="12h")
    await server.wait(19 * HOUR)
    [thread] = server.threads()
    assert "the reserve is running" in server.last_post(thread).content
    return thread


async def denied_view(server, thread, closed):
    await server.deny(server.channel, server.client.user, view_channel=closed)


async def denied_threads(server, thread, closed):
    await server.deny(server.channel, server.client.user, send_messages_in_threads=closed)


async def locked(server, thread, closed):
    await server.set_locked(thread, closed)


async def removed(server, thread, closed):
    await server.set_removed(closed)


@pytest.mark.parametrize("hours", [4, 30], ids=["before the deadline", "past it"])
@pytest.mark.parametrize("close", [denied_view, denied_threads, locked, removed])
async def test_the_clocks_start_afresh_once_the_channel_is_open_again(server, thread, close, hours):
    await close(server, thread, closed=True)
    await server.wait(hours * HOUR)
    assert (await server.table(thread)).status == "running"

    await close(server, thread, closed=False)
    await server.wait(HOUR)

    assert "could not reach this game" in server.last_post(thread).content
    assert 23 <= hours_left(server, thread) <= 24
    await server.wait(25 * HOUR)
    assert is_over(server, thread)


@pytest.mark.parametrize(("status", "code"), [(403, 50001), (404, 10004), (503, 0)])
async def test_what_the_gateway_did_not_tell_is_found_out_at_the_deadline(
    server, thread, status, code
):
    server.fail("GET", f"/channels/{thread.id}", status=status, code=code, times=None)

    await server.wait(30 * HOUR)

    assert (await server.table(thread)).status == "running"


async def test_a_change_that_closes_nothing_gives_nobody_time(server, thread):
    await server.deny(server.channel, server.client.user, add_reactions=True)

    await server.wait(6 * HOUR)

    assert is_over(server, thread)


async def test_a_game_without_deadlines_is_told_nothing(server, ann, bob):
    await start_game(server, "war", ann, bob)
    posts = len(server.posts())

    for closed in (True, False):
        await denied_view(server, None, closed)
        await server.wait(HOUR)

    assert len(server.posts()) == posts
