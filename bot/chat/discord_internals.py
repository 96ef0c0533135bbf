"""All that patches discord.py or uses its private names.

That is why discord.py is pinned. `tests/project/internals.toml` lists the parts of it that are
relied on here, and a test fails when one of them changes. Other modules only call the methods of
`client.http`, whose signatures mypy checks.
"""

from collections.abc import Awaitable, Callable
from contextlib import nullcontext
from typing import Any

import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

Send = Callable[..., Awaitable[Any]]
"""Makes a request, given its `Route`. Names that discord.py does not know are passed to aiohttp."""


class _Unlimited(nullcontext[None]):
    """What discord.py gets in place of each of its buckets."""

    remaining = 1

    def update(self, response: object, *, use_clock: bool) -> None:
        """Whoever has taken over the requests reads the headers."""


class Written(discord.ui.LayoutView):
    """A view whose components are JSON already. It is stopped, so discord.py does not keep it."""

    def __init__(self, components: list[dict[str, Any]], *, laid_out: bool) -> None:
        super().__init__(timeout=None)
        self._written, self._laid_out = components, laid_out
        self.stop()

    def to_components(self) -> list[dict[str, Any]]:
        return self._written

    def has_components_v2(self) -> bool:
        return self._laid_out


class Upload(discord.File):
    """A file in memory, which is freed once it is sent, and so serves for one request.

    discord.py leaves the buffer open and in a cycle, where its bytes would await the collector.
    """

    def close(self) -> None:
        super().close()
        self.fp.close()


def take_over_requests(client: discord.Client, send: Send, longest_wait: float) -> Send:
    """Have `send` make all of a client's requests, and return discord.py's way, without buckets.

    That still retries a 429, but raises `discord.RateLimited` rather than wait for longer.
    """
    http = client.http
    replaced: Send = http.request
    # The constructor would allow no less than 30.
    http.max_ratelimit_timeout = longest_wait
    vars(http).update(request=send, get_ratelimit=lambda key: _Unlimited())
    return replaced


def set_addresses(api: str | None, gateway: str | None) -> None:
    """discord.py keeps both on its classes, so they hold for the whole process.

    A sharded client goes to this gateway only if it has been told its `shard_count`.
    """
    if api:
        Route.BASE = api
    if gateway:
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(gateway)


def drop_servers_that_were_left(client: discord.AutoShardedClient) -> None:
    """At a new session, discord.py would keep those that have removed the bot since the last."""
    state = client._connection  # noqa: SLF001
    parse = state.parsers["READY"]

    def begin_session(ready: Any) -> None:
        present = {int(guild["id"]) for guild in ready["guilds"]}
        for guild in client.guilds:
            if guild.shard_id == ready["shard"][0] and guild.id not in present:
                state._remove_guild(guild)  # noqa: SLF001
        parse(ready)

    state.parsers["READY"] = begin_session


def set_option(interaction: discord.Interaction, option: str, value: str) -> None:
    """Change what was typed. A check may do this, since the arguments are read after the checks."""
    setattr(interaction.namespace, option, value)
