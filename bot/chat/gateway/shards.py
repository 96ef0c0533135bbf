"""The client for real Discord, which says how many gateway connections a bot needs."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from typing import Any

import discord
import yarl
from discord.gateway import DiscordWebSocket

from bot.chat.gateway.client import Warpost
from bot.chat.gateway.logins import seconds_to_wait
from bot.chat.kit import Kits
from bot.settings import HostSettings
from bot.workers.pool import ProcessWorkers

_log = logging.getLogger(__name__)


def use_addresses(settings: HostSettings) -> None:
    """discord.py keeps both on its classes, so they hold for the whole process."""
    if settings.api_url:
        discord.http.Route.BASE = settings.api_url
    if settings.gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(settings.gateway_url)


class ShardedWarpost(Warpost, discord.AutoShardedClient):
    def __init__(self, settings: HostSettings, kits: Kits) -> None:
        use_addresses(settings)
        super().__init__(settings.data, kits, settings.limits, settings.policy, ProcessWorkers())
        self._own_gateway = settings.gateway_url is not None
        self._lost: set[int] = set()
        parsers = self._connection.parsers
        parsers["READY"] = partial(self._begin_session, parsers["READY"])

    def _begin_session(self, parse: Callable[[Any], None], ready: Any) -> None:
        """discord.py would keep the servers that the bot was removed from since the last one."""
        present = {int(guild["id"]) for guild in ready["guilds"]}
        for guild in self.guilds:
            if guild.shard_id == ready["shard"][0] and guild.id not in present:
                self._connection._remove_guild(guild)  # noqa: SLF001
        parse(ready)

    @property
    def connected(self) -> bool:
        return self.is_ready() and not self._lost

    async def connect(self, *, reconnect: bool = True) -> None:
        shards, _, allowance = await self.http.get_bot_gateway()
        limits = discord.SessionStartLimits(**allowance)
        if wait := seconds_to_wait(limits, shards):
            _log.warning(
                "only %d of today's %d logins are left, as after many crashes: waiting %d seconds",
                limits.remaining,
                limits.total,
                wait,
            )
            await asyncio.sleep(wait)
        await super().connect(reconnect=reconnect)

    async def launch_shard(
        self, gateway: yarl.URL, shard_id: int, *, initial: bool = False
    ) -> None:
        gateway = DiscordWebSocket.DEFAULT_GATEWAY if self._own_gateway else gateway
        await super().launch_shard(gateway, shard_id, initial=initial)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._lost.add(shard_id)

    async def on_shard_connect(self, shard_id: int) -> None:
        self._lost.discard(shard_id)

    async def on_shard_resumed(self, shard_id: int) -> None:
        self._lost.discard(shard_id)
