import asyncio
from contextlib import asynccontextmanager
from unittest.mock import AsyncMock

import pytest
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.chat.gateway.shards import ShardedWarpost
from bot.registry import GAMES
from bot.settings import HostSettings
from bot.workers.pool import Workers
from tests.harness.waiting import HANG
from tests.wire.stand_in import TOKEN, StandIn


@pytest.fixture(autouse=True)
def patient_stand_in(monkeypatch):
    """A busy machine cannot acknowledge in Discord's three seconds. `make soak` demands that."""
    monkeypatch.setattr("tests.wire.stand_in._TO_ACKNOWLEDGE", HANG)


@pytest.fixture
async def discord():
    async with StandIn() as stand_in:
        yield stand_in


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def addresses_restored(monkeypatch):
    """A client sets them for the whole process."""
    monkeypatch.setattr(Route, "BASE", Route.BASE)
    monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", DiscordWebSocket.DEFAULT_GATEWAY)


@pytest.fixture
def connected(discord, data, monkeypatch, addresses_restored):
    """The bot runs in this process, so its times can be cut."""
    monkeypatch.setattr(ShardedWarpost, "before_identify_hook", AsyncMock())
    monkeypatch.setattr("bot.chat.gateway.shards.ProcessWorkers", Workers.in_a_thread)

    @asynccontextmanager
    async def connect(**settings):
        read = HostSettings.read(discord.environment(data) | settings)
        async with ShardedWarpost(read, GAMES) as client:
            connection = asyncio.create_task(client.start(TOKEN))
            try:
                yield client
            finally:
                connection.cancel()

    return connect
