"""The demo's server, with its one channel, two players and an organiser."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import cast

import discord

from bot import create_bot
from bot.chat.gateway.client import Warpost
from bot.cli.demo.folder import keep_messages, refuse_real_games
from bot.cli.demo.simulator import Simulator
from bot.table.table import Table
from storage.tables.records import Status

SEATS, ORGANISER = ("North", "South"), "Organiser"


class Room:
    def __init__(self, client: Warpost) -> None:
        """Ids come from the clock, which begins at a fixed time, so they are the same every run."""
        self._client = client
        self.simulator = simulator = Simulator(client)
        simulator.backend.bot_user.name = "Warpost"
        self.guild = simulator.create_guild("Warpost demo")
        self.channel = self.guild.create_text_channel("war-room")
        self.seats = [self.guild.add_member(simulator.create_user(name)) for name in SEATS]
        role = self.guild.create_role(ORGANISER, permissions=discord.Permissions(manage_guild=True))
        self.organiser = self.guild.add_member(simulator.create_user(ORGANISER), roles=[role])
        simulator.backend.advance_clock((datetime.now(UTC) - simulator.now()).total_seconds())

    async def resume(self) -> Table | None:
        """Return the lobby or game from an earlier run, with its newest post true again."""
        services = self._client._services  # noqa: SLF001
        assert services is not None
        with self.simulator._bot_scope():  # noqa: SLF001
            if (place := await services.tables.place_in(self.channel.id)) is None:
                return None
            await services.outbox.refresh(place.table_id)
            table = await services.tables.by_id(place.table_id)
        shown = self.simulator.backend.messages[self.channel.id]
        if table.status is Status.LOBBY and table.record.live_message_id not in shown:
            await self.open_lobby(table.game.id)
        return table

    async def open_lobby(self, game: str) -> None:
        await self.seats[0].slash(self.channel, "game new", game=game)
        await self.simulator.finish()


@asynccontextmanager
async def opened(folder: Path) -> AsyncIterator[Room]:
    """The channel is there before the bot starts, or the bot would take it for deleted."""
    client = cast(Warpost, create_bot(folder))
    try:
        room = Room(client)
        await refuse_real_games(await client.open_data(), room.guild.id)
        keep_messages(folder, room.simulator.backend, room.channel.id)
        async with room.simulator.running():
            yield room
    finally:
        await client.close()
