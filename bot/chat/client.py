"""The Discord client, which wires the parts together."""

import logging
from pathlib import Path
from typing import Any

import discord
from discord import app_commands
from discord.ext import tasks

from bot.chat import clicks
from bot.chat.answering import answer_error, answering
from bot.chat.commands import all_commands
from bot.chat.controls import Kits
from bot.chat.host import Host
from bot.chat.postbox import Postbox
from bot.chat.registration import register
from bot.chat.reply import Reply
from bot.table.courier import Courier
from bot.table.locks import Locks
from bot.table.service import TableService
from storage.database import Database

_log = logging.getLogger(__name__)


class _Tree(app_commands.CommandTree[discord.Client]):
    async def on_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        """Answer what fails before a command is reached, such as an outdated command."""
        await answer_error(Reply(interaction), error)


class Warpost(discord.Client):
    def __init__(self, data_dir: Path, kits: Kits) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self.tree = _Tree(self, allowed_contexts=app_commands.AppCommandContext(guild=True))
        self._data_dir = data_dir
        self._kits = kits
        self._database: Database | None = None
        self._host: Host | None = None

    async def open_data(self) -> Database:
        """Open the database, or raise `UnusableDatabase`. Logging in does this too."""
        self._database = self._database or await Database.open(self._data_dir)
        return self._database

    async def setup_hook(self) -> None:
        database, clock = await self.open_data(), lambda: discord.utils.utcnow()
        games = {game_id: kit.game for game_id, kit in self._kits.items()}
        tables, postbox = TableService(database, games, clock), Postbox(self, self._kits)
        courier = Courier(database, tables, postbox, clock)
        self._host = Host(self._kits, tables, courier, postbox, Locks())
        for command in all_commands(self._host):
            self.tree.add_command(command)
        await register(self.tree)
        self._sweep.start(self._host)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is not discord.InteractionType.component or self._host is None:
            return
        data: dict[str, Any] = dict(interaction.data or {})
        async with answering(interaction) as reply:
            await clicks.route(self._host, reply, data["custom_id"], data.get("values", ()))

    async def close(self) -> None:
        self._sweep.cancel()
        await super().close()
        if self._database is not None:
            database, self._database = self._database, None
            await database.close()

    @tasks.loop(seconds=60)
    async def _sweep(self, host: Host) -> None:
        try:
            await host.courier.sweep()
        except Exception:
            # An exception that escaped would end the loop for good.
            _log.exception("the sweep for owed posts failed")
