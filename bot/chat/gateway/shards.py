"""The client for real Discord, which says how many gateway connections a bot needs."""

import asyncio
import logging

import discord

from bot.chat import discord_internals
from bot.chat.gateway.client import Warpost
from bot.chat.gateway.logins import seconds_to_wait
from bot.chat.kit import Kits
from bot.settings import HostSettings
from bot.workers.pool import ProcessWorkers

_log = logging.getLogger(__name__)


def use_addresses(settings: HostSettings) -> None:
    discord_internals.set_addresses(settings.api_url, settings.gateway_url)


class ShardedWarpost(Warpost, discord.AutoShardedClient):
    def __init__(self, settings: HostSettings, kits: Kits) -> None:
        use_addresses(settings)
        super().__init__(settings.data, kits, settings.limits, settings.policy, ProcessWorkers())
        self._own_gateway = settings.gateway_url is not None
        self._lost: set[int] = set()
        discord_internals.drop_servers_that_were_left(self)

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
        if self._own_gateway:
            self.shard_count = shards
        await super().connect(reconnect=reconnect)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._lost.add(shard_id)

    async def on_shard_connect(self, shard_id: int) -> None:
        self._lost.discard(shard_id)

    async def on_shard_resumed(self, shard_id: int) -> None:
        self._lost.discard(shard_id)
