"""Faults that only show on the wire. The bot runs in this process, so its times can be cut."""

import asyncio
from contextlib import asynccontextmanager

import discord as discord_py
import pytest
from discord.gateway import DiscordWebSocket

from bot.chat.gateway.shards import ShardedWarpost
from bot.registry import GAMES
from bot.settings import HostSettings
from bot.table.changes import moves
from bot.table.table import Person
from bot.workers.pool import Workers
from rules.siege.war.actions import EndTurn
from tests.wire.process import until
from tests.wire.stand_in import GLOBAL, HANG, TOKEN, said
from tests.wire.stock import GUILD, PEOPLE, stocking


@pytest.fixture
def connected(discord, data, monkeypatch):
    # The client changes these for the whole process.
    monkeypatch.setattr(discord_py.http.Route, "BASE", discord_py.http.Route.BASE)
    monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", DiscordWebSocket.DEFAULT_GATEWAY)
    monkeypatch.setattr("bot.chat.gateway.shards.ProcessWorkers", Workers.in_a_thread)

    @asynccontextmanager
    async def connect():
        async with ShardedWarpost(HostSettings.read(discord.environment(data)), GAMES) as client:
            connection = asyncio.create_task(client.start(TOKEN))
            try:
                yield client
            finally:
                connection.cancel()

    return connect


async def owing(data, channels):
    """Store wars whose first turn is over, and has yet to be posted."""
    async with stocking(data) as stock:
        tables = [await stock.start("war", channel) for channel in channels]
        await stock.mark_all_delivered()
        for table in tables:
            await stock.change(
                table, moves.act, Person(PEOPLE[0], ""), EndTurn(), table.seats[0].ticket
            )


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
    discord, data, connected, monkeypatch
):
    monkeypatch.setattr("bot.chat.gateway.rate_limits.ATTEMPT_SECONDS", 1)
    await owing(data, [101])
    discord.retry_after = 0.7
    discord.fail("POST channels/", GLOBAL, times=2)

    async with connected():
        await until(lambda: discord.posts[101])
        await discord.slash(GUILD, 101, PEOPLE[1], "war end")

        await until(lambda: len(discord.posts[101]) == 2)


async def test_an_exchange_that_hangs_is_given_up(discord, data, connected, monkeypatch, caplog):
    monkeypatch.setattr("bot.chat.gateway.rate_limits.ATTEMPT_SECONDS", 1)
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
