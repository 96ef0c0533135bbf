"""The Discord client, which wires the parts together."""

import asyncio
import logging
from datetime import timedelta
from pathlib import Path
from typing import Any

import discord
from discord.ext import tasks

from bot.chat.door import greeting
from bot.chat.gateway.rate_limits import RateLimits
from bot.chat.gateway.registration import register
from bot.chat.gateway.traffic import Traffic
from bot.chat.gateway.tree import Tree
from bot.chat.gateway.wiring import wire
from bot.chat.interactions import clicks
from bot.chat.interactions.commands import all_commands
from bot.chat.kit import Kits
from bot.chat.messages.errors import answering
from bot.chat.services import Services
from bot.settings import Limits, Policy
from bot.table.deadlines.clock import Clock
from bot.table.outbox import STALLED
from bot.table.sweeper import Sweeper
from bot.workers.pool import Workers
from storage.daily_backups import DailyBackups
from storage.database import Database
from storage.opening import open_database

_log = logging.getLogger(__name__)

SWEEP_SECONDS = 60
_LAST_WORDS = 0.5

# The bot has no voice, so the libraries for that are not missed.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


class Warpost(discord.Client):
    def __init__(
        self, data_dir: Path, kits: Kits, limits: Limits, policy: Policy, workers: Workers
    ) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            guild_ready_timeout=0.5,
        )
        RateLimits(self, limits.requests_a_second)
        self.traffic = Traffic(limits.clicks_a_second, workers.are_behind)
        self.tree = Tree(self, self.traffic)
        self._data_dir = data_dir
        self._kits = kits
        self._limits = limits
        self._policy = policy
        self._workers = workers
        self._sweeping: asyncio.Task[None] | None = None
        self._sweep_failed = False
        self._database: Database | None = None
        self._services: Services | None = None
        self._sweeper: Sweeper | None = None
        self._backups: DailyBackups | None = None
        self._connected = False

    async def open_data(self) -> Database:
        """Open the database, or raise `UnusableDatabase`. Logging in does this too."""
        self._database = self._database or await open_database(self._data_dir)
        return self._database

    async def setup_hook(self) -> None:
        database = await self.open_data()
        clock = await Clock.start(database, lambda: discord.utils.utcnow())
        first_backup = clock.wall() + timedelta(days=database.is_new)
        self._backups = DailyBackups(self._data_dir, self._policy.backup_days, first_backup)
        in_the_portal = self.application.privacy_policy_url if self.application else None
        policy = self._policy._replace(privacy_url=self._policy.privacy_url or in_the_portal)
        self._services = services = wire(
            self, database, clock, self._kits, self._limits, policy, self._workers
        )
        self._sweeper = Sweeper(
            database,
            services.tables,
            services.people,
            services.outbox,
            services.sender,
            services.thinker,
            clock,
        )
        for command in all_commands(self._services):
            self.tree.add_command(command)
        self.tree.chosen_language = services.people.language
        await register(self.tree)
        self._tick.change_interval(seconds=SWEEP_SECONDS)
        self._tick.start()

    @property
    def connected(self) -> bool:
        return self._connected

    def trouble(self) -> str | None:
        """Say what is wrong, for a health check."""
        if not self.connected:
            return "not connected to Discord"  # unshown
        if self._services is not None and self._services.outbox.stalled:
            return f"posts are owed, and none has got through for {STALLED} seconds"  # unshown
        if self._backups is not None and self._backups.failure:
            return f"the daily backup failed: {self._backups.failure}"  # unshown
        return "the last sweep failed, see the log" if self._sweep_failed else None  # unshown

    async def on_ready(self) -> None:
        await self.on_resumed()
        await self._take_stock()
        await self._tick()

    async def on_resumed(self) -> None:
        """The outage is taken off the clock before the first click can be charged for it."""
        self._connected = True
        await self._beat()

    async def on_disconnect(self) -> None:
        self._connected = False

    async def on_shard_ready(self, shard_id: int) -> None:
        await self._take_stock()

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._welcome(guild)
        await self._take_stock()

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._take_stock()

    async def on_guild_available(self, guild: discord.Guild) -> None:
        self._doubt(guild)
        await self._welcome(guild)

    async def _welcome(self, guild: discord.Guild) -> None:
        if self._services is not None:
            await greeting.owe_if_new(self._services, guild)

    async def on_guild_channel_update(self, _: object, channel: discord.abc.GuildChannel) -> None:
        self._doubt(channel.guild)

    async def on_thread_update(self, before: discord.Thread, thread: discord.Thread) -> None:
        if before.locked != thread.locked:
            self._doubt(thread.guild)

    async def on_guild_role_update(self, _: object, role: discord.Role) -> None:
        self._doubt(role.guild)

    async def on_guild_role_delete(self, role: discord.Role) -> None:
        self._doubt(role.guild)

    async def on_member_update(self, _: object, me: discord.Member) -> None:
        """Without the intent for members, Discord tells only of the bot itself."""
        self._doubt(me.guild)

    def _doubt(self, guild: discord.Guild) -> None:
        if self._sweeper is not None:
            self._sweeper.doubt(guild.id)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        if self._services is not None:
            self._services.directory.doubt_again()
        await self._end_game_in(channel.id)

    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        await self._end_game_in(thread.thread_id)

    async def _end_game_in(self, channel_id: int) -> None:
        if self._services and (place := await self._services.tables.place_in(channel_id)):
            await self._services.tables.discard(*place)

    async def _take_stock(self) -> None:
        if self._sweeper is not None and self.is_ready():
            await self._sweeper.take_stock([guild.id for guild in self.guilds])

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is not discord.InteractionType.component or self._services is None:
            return
        self.tree.take_up_language(interaction)
        if not await self.tree.admit(interaction):
            return
        data: dict[str, Any] = dict(interaction.data or {})
        async with answering(interaction) as reply:
            await clicks.route(self._services, reply, data["custom_id"], data.get("values", ()))

    async def finish(self, patience: float) -> None:
        """Let nothing more in, and give the work in hand so many seconds."""
        await self.traffic.finish(patience)
        self._workers.stop()
        # Those who were waiting for a worker are now being told so.
        await self.traffic.finish(_LAST_WORDS)

    async def close(self) -> None:
        self._tick.cancel()
        if self._sweeping is not None:
            self._sweeping.cancel()
        if self._services is not None and self._sweeper is not None:
            await self._sweeper.tasks.cancel()
            await self._services.errands.tasks.cancel()
            await self._services.thinker.stop()
            await self._services.puzzles.library.tasks.cancel()
        await super().close()
        self._workers.stop()
        if self._backups is not None:
            await self._backups.stop()
        if self._database is not None:
            database, self._database = self._database, None
            await database.close()

    @tasks.loop(seconds=SWEEP_SECONDS)
    async def _tick(self) -> None:
        """Without Discord nobody can move, so the clock gets no beat, and stands still.

        It does not wait for the sweep, whose delays are no downtime.
        """
        if self._backups is not None and not self.traffic.stopping:
            self._backups.attend(discord.utils.utcnow())
        if await self._beat() and self._sweeper and (not self._sweeping or self._sweeping.done()):
            self._sweeping = asyncio.create_task(self._sweep(self._sweeper))

    async def _beat(self) -> bool:
        """Note that the bot is up, if it is, and return whether that was stored."""
        if not self.connected or self._sweeper is None or self.traffic.stopping:
            return False
        try:
            await self._sweeper.beat(longest_gap=1.5 * SWEEP_SECONDS)
        except Exception:
            # An exception that escaped would end the loop for good.
            self._sweep_failed = True
            _log.exception("the clock's beat could not be stored")
            return False
        return True

    async def _sweep(self, sweeper: Sweeper) -> None:
        try:
            if self._services is not None:
                await self._services.errands.wake_all()
            await sweeper.sweep()
            if self._services is not None:
                await self._services.puzzles.attend(ahead=self._workers.has_background)
            if self.is_ready():
                await sweeper.purge({guild.id for guild in self.guilds})
        except Exception:
            self._sweep_failed = True
            _log.exception("the sweep for deadlines and owed posts failed")
        else:
            self._sweep_failed = False
