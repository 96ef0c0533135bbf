"""The demo's server, with its two channels, two players and an organiser."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import cast

import discord
from simcord.actors import MemberActor
from simcord.builders import ChannelHandle

from bot import create_bot
from bot.chat.club import settings
from bot.chat.gateway.client import Warpost
from bot.chat.services import Services
from bot.cli.demo.folder import keep_messages, refuse_real_games
from bot.cli.demo.internals import locales
from bot.cli.demo.internals.simulator import Simulator
from bot.table.table import Table
from render.language.current import nearest
from storage.errands import Kind
from storage.tables.records import Status

SEATS, ORGANISER = ("North", "South"), "Organiser"


class Room:
    def __init__(self, client: Warpost) -> None:
        """Ids are counted from a fixed time, so they are the same every run.

        Kept folders rely on that: whatever is added here must be made last.
        """
        self._client = client
        self.simulator = simulator = Simulator(client)
        simulator.backend.bot_user.name = "Warpost"
        self.guild = simulator.create_guild("Warpost demo")
        self.channel = self.guild.create_text_channel("war-room")
        self.seats = [self.guild.add_member(simulator.create_user(name)) for name in SEATS]
        role = self.guild.create_role(ORGANISER, permissions=discord.Permissions(manage_guild=True))
        self.organiser = self.guild.add_member(simulator.create_user(ORGANISER), roles=[role])
        self.general = self.guild.create_text_channel("general")
        players = self.guild.create_role("Players", mentionable=True)
        simulator.backend.advance_clock((datetime.now(UTC) - simulator.now()).total_seconds())
        server = simulator.backend.guilds[self.guild.id]
        for seat in self.seats:
            server.members[seat.id].role_ids.append(players.id)
        # The bot greets a server that it has just joined, and does so in the system channel.
        server.members[simulator.backend.bot_user.id].joined_at = simulator.backend.now_iso()
        server.system_channel_id = self.general.id
        locales.follow(simulator, lambda: self.locale)

    @property
    def viewers(self) -> list[MemberActor]:
        return [*self.seats, self.organiser]

    @property
    def language(self) -> str:
        """The server's, which is that of everybody's Discord too."""
        return nearest(self._services.clubs.settings(self.guild.id).language)

    @property
    def locale(self) -> str:
        return next(each.value for each in discord.Locale if nearest(each.value) == self.language)

    async def set_language(self, code: str) -> None:
        with self.simulator.as_the_bot():
            await settings.set_language(self._services, self.guild.id, nearest(code))
        await self.simulator.finish()

    @property
    def _services(self) -> Services:
        services = self._client._services  # noqa: SLF001
        assert services is not None
        return services

    async def resume(self) -> Table | None:
        """Make each game's newest post true again, and return the first channel's own table."""
        services = self._services
        with self.simulator.as_the_bot():
            for channel_id in list(self.simulator.backend.channels):
                if (place := await services.tables.place_in(channel_id)) is not None:
                    await services.outbox.refresh(place.table_id)
            if (place := await services.tables.place_in(self.channel.id)) is None:
                return None
            table = await services.tables.by_id(place.table_id)
        shown = self.simulator.backend.messages[self.channel.id]
        if table.status is Status.LOBBY and table.record.live_message_id not in shown:
            await self.open_lobby(table.game.id)
        return table

    async def open_lobby(self, game: str) -> None:
        await self.seats[0].slash(self.channel, "game new", game=game, thread=False)
        await self.simulator.finish()

    async def open_home(self) -> ChannelHandle:
        """Return the club's home with its hub. Without one, the first channel becomes it."""
        services = self._services
        with self.simulator.as_the_bot():
            if services.hubs.home(self.guild.id) is None:
                await services.hubs.set_home(self.guild.id, self.channel.id)
            await services.errands.do(Kind.HUB, self.guild.id)
        has_moved = services.hubs.home(self.guild.id) == self.general.id
        return self.general if has_moved else self.channel


@asynccontextmanager
async def opened(folder: Path) -> AsyncIterator[Room]:
    """The channels are there before the bot starts, or the bot would take them for deleted."""
    client = cast(Warpost, create_bot(folder))
    try:
        room = Room(client)
        await refuse_real_games(await client.open_data(), room.guild.id)
        keep_messages(folder, room.simulator.backend, room.channel.id)
        async with room.simulator.running():
            yield room
    finally:
        await client.close()
