"""Faults that only show on the wire."""

import asyncio
from time import time

import pytest

from bot.table.changes import moves
from bot.table.table import Person
from rules.siege.war.actions import EndTurn
from tests.harness import waiting
from tests.wire.limits import RateLimits
from tests.wire.process import read, until
from tests.wire.stand_in import ENTRY_POINT, GLOBAL, HANG, said
from tests.wire.stock import GUILD, PEOPLE, stocking


async def owing(data, channels):
    """Store wars whose first turn is over, and has yet to be posted."""
    async with stocking(data) as stock:
        tables = [await stock.start("war", channel) for channel in channels]
        await stock.mark_all_delivered()
        for table in tables:
            await stock.change(
                table, moves.act, Person(PEOPLE[0], ""), EndTurn(), table.seats[0].ticket
            )


@pytest.fixture
def impatient(connected, monkeypatch):
    """An exchange gets a second, but only after the login, which is never tried again."""

    async def logged_in(*_, **__):
        monkeypatch.setattr("bot.chat.gateway.rate_limits.ATTEMPT_SECONDS", 1)

    monkeypatch.setattr("bot.chat.gateway.shards.ShardedWarpost.before_identify_hook", logged_in)


async def test_channels_that_hang_delay_no_other_and_are_no_downtime(
    discord, data, connected, monkeypatch
):
    monkeypatch.setattr("bot.chat.gateway.rate_limits.ATTEMPT_SECONDS", 600)
    monkeypatch.setattr("bot.chat.gateway.client.SWEEP_SECONDS", 0.2)
    await owing(data, range(101, 108))
    discord.fail("POST channels/10[1-6]/", HANG, times=6)

    async with connected() as client:
        await until(lambda: discord.posts[107])
        beaten = client._sweeper._clock._seen
        await until(lambda: client._sweeper._clock._seen > beaten)

        assert not any(discord.posts[channel] for channel in range(101, 107))


async def test_global_rate_limits_that_outlast_our_patience_leave_no_gate_shut(
    discord, data, connected, impatient
):
    await owing(data, [101])
    discord.retry_after = 0.7
    discord.fail("POST channels/", GLOBAL, times=2)

    async with connected():
        await until(lambda: discord.posts[101])
        await discord.slash(GUILD, 101, PEOPLE[1], "war end")

        await until(lambda: len(discord.posts[101]) == 2)


async def test_an_exchange_that_hangs_is_given_up(discord, data, connected, impatient, caplog):
    await owing(data, [101])
    discord.fail("POST channels/", HANG)

    async with connected():
        await until(lambda: "a post was not sent (passing): TimeoutError" in caplog.text)


async def test_a_text_past_the_stated_length_is_refused_unread(discord, connected):
    async with connected():
        await until(lambda: discord.sockets)

        reply = await (await discord.slash(GUILD, 5, PEOPLE[0], "army", army="-" * 6000)).answer

    assert said(reply) == "`army` takes at most 300 characters."


async def test_after_many_crashes_it_waits_before_it_logs_in(discord, connected, caplog):
    discord.logins["remaining"] = 50

    async with connected():
        await until(lambda: "waiting 86400 seconds" in caplog.text)

        assert not discord.sockets


async def test_a_burst_of_requests_keeps_under_the_global_limit(discord, connected, monkeypatch):
    monkeypatch.setattr("bot.chat.gateway.rate_limits._SURELY_COUNTED", waiting.HANG)
    discord.limits = RateLimits(haste=10)
    async with connected() as client:
        await until(client.is_ready)
        guard, arrived = discord.limits.guard, []

        async def in_one_moment(*request):
            """However slowly the first fifty are sent, they are counted together."""
            arrived.append(request)
            await until(lambda: len(arrived) >= 50)
            return await guard(*request)

        discord.limits.guard = in_one_moment

        await asyncio.gather(*(client.http.get_channel(channel) for channel in range(110)))

    assert (discord.limits.refused, discord.limits.busiest_second) == ([], 50)


async def test_a_post_waits_as_long_as_discord_asks_and_nothing_is_sent_meanwhile(
    discord, data, connected
):
    await owing(data, [101])
    discord.retry_after = 280
    discord.fail("POST channels/", 429)
    before = time()
    async with connected():
        await until(lambda: read(data, "SELECT 1 FROM posts WHERE attempts"))
        [(due,)] = read(data, "SELECT due_at FROM posts WHERE attempts")
        assert before + 280 <= due <= time() + 281

        await discord.slash(GUILD, 101, PEOPLE[1], "war end")

        await until(lambda: "to slow down" in repr(discord.requests))
    assert sum(line.startswith("POST channels") for line, _ in discord.requests) == 1


async def test_a_removal_is_noticed_when_a_shard_begins_a_new_session(discord, data, connected):
    discord.guilds, discord.shards = (GUILD, 1 << 22), 2
    await owing(data, [101])
    async with connected() as client:
        await until(client.is_ready)
        discord.guilds = (1 << 22,)

        await discord.end_session(0)

        await until(lambda: read(data, "SELECT guild_id FROM departures") == [(GUILD,)])
        assert [guild.id for guild in client.guilds] == [1 << 22]


async def test_the_entry_point_of_an_activity_is_kept_among_the_commands(discord, connected):
    discord.commands = [{"name": "launch", "type": ENTRY_POINT, "handler": 2, "description": ""}]
    for _ in range(2):
        async with connected() as client:
            await until(client.is_ready)

    assert {"launch", "game"} <= {command["name"] for command in discord.commands}
    assert [line for line, _ in discord.requests].count("PUT applications/7/commands") == 1
