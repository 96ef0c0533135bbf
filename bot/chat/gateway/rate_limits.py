"""Keeping within Discord's rate limits, so that it need never answer 429.

discord.py retries a 429, but its own buckets will not do. They refuse a request whenever the reset
is far off, however many requests are left. They hold back the answer that empties a bucket until
the reset, forget a long wait as soon as they have reported it, and know no global limit.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from time import monotonic
from typing import Any

import aiohttp
import discord
from cachetools import TLRUCache, TTLCache
from discord.http import Route

from bot.chat.discord_internals import take_over_requests
from bot.table.locks import Locks

ATTEMPT_SECONDS = 20
LONGEST_WAIT = 30
"""Seconds. Rather than wait for longer, a request raises `discord.RateLimited`."""
_MOST_CLOSED = 10_000
_SURELY_COUNTED = 1
"""Seconds after which a request that has no answer yet is taken to have reached Discord."""
_RENAMES, _RENAMES_SECONDS = 2, 600
"""A limit on each channel, of which no header tells."""

_Bucket = tuple[str, object]
"""A route, or Discord's name for all that share its limit; and whose requests are counted."""


class RateLimits:
    """A bucket has one request under way at a time, so its last answer tells the whole truth.

    Whoever gets `discord.RateLimited` stores the post or the errand with its `retry_after`.
    """

    def __init__(self, client: discord.Client, requests_a_second: int) -> None:
        self._client = client
        self._slots = asyncio.Semaphore(requests_a_second) if requests_a_second else None
        self._locks = Locks()
        self._names: dict[str, str] = {}
        self._closed_until: TLRUCache[_Bucket, float] = TLRUCache(
            _MOST_CLOSED, lambda bucket, until, now: until
        )
        self._renamed_at: TTLCache[_Bucket, list[float]] = TTLCache(_MOST_CLOSED, _RENAMES_SECONDS)
        self._send = take_over_requests(client, self._request, LONGEST_WAIT)

    async def _request(self, route: Route, **parts: Any) -> Any:
        """The timeout is on each exchange, and never around the waits.

        After a global 429 discord.py shuts a gate on all requests while it sleeps. If that request
        were cancelled, the gate would stay shut for good.
        """
        own = self._bucket(route)
        renames = route.key == "PATCH /channels/{channel_id}" and "name" in parts["json"]  # unshown
        async with self._locks[own]:
            until = self._closed_until.get(self._shared(own), 0)
            if renames and len(earlier := self._renamed_at.get(own, [])) >= _RENAMES:
                until = max(until, earlier[-_RENAMES] + _RENAMES_SECONDS)
            if (wait := until - monotonic()) > LONGEST_WAIT:
                raise discord.RateLimited(wait)
            if wait > 0:
                await asyncio.sleep(wait)
            timeout = aiohttp.ClientTimeout(total=ATTEMPT_SECONDS)
            try:
                async with self._slot():
                    reading = (partial(self._read_headers, own),)
                    answer = await self._send(route, timeout=timeout, middlewares=reading, **parts)
            except discord.RateLimited as error:
                self._close(own, error.retry_after)
                raise
            if renames:
                self._renamed_at[own] = [*self._renamed_at.get(own, []), monotonic()][-_RENAMES:]
            return answer

    def _bucket(self, route: Route) -> _Bucket:
        """Counting all new threads by server is safe, whether Discord does so or by channel."""
        if route.method == "POST" and route.path.endswith("/threads"):
            channel = self._client.get_channel(int(route.channel_id or 0))
            if isinstance(channel, discord.abc.GuildChannel):
                return "threads", channel.guild.id
        return route.key, route.major_parameters

    def _shared(self, own: _Bucket) -> _Bucket:
        return self._names.get(own[0], own[0]), own[1]

    def _close(self, own: _Bucket, seconds: float) -> None:
        self._closed_until[self._shared(own)] = monotonic() + seconds

    async def _read_headers(
        self, own: _Bucket, request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType
    ) -> aiohttp.ClientResponse:
        response = await send(request)
        if name := response.headers.get("X-RateLimit-Bucket"):
            self._names.setdefault(own[0], name)
        if response.headers.get("X-RateLimit-Remaining") == "0":
            self._close(own, float(response.headers.get("X-RateLimit-Reset-After", 1)))
        return response

    @asynccontextmanager
    async def _slot(self) -> AsyncIterator[None]:
        """Discord counts a request at some moment before it answers, and for a second from then."""
        if self._slots is None:
            yield
            return
        await self._slots.acquire()
        loop, start = asyncio.get_running_loop(), monotonic()
        at_the_latest = loop.call_later(_SURELY_COUNTED + 1, self._slots.release)
        try:
            yield
        finally:
            if monotonic() - start < _SURELY_COUNTED:
                at_the_latest.cancel()
                loop.call_later(1, self._slots.release)
