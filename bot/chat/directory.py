"""Asking Discord who and what is still there, and who may see it.

A thing is there unless Discord says otherwise, and hidden from a person unless Discord says so.
"""

from collections.abc import Awaitable
from contextlib import suppress

import discord
from cachetools import TTLCache

from bot.chat.messages import discord_codes
from bot.chat.messages.errors import DISCORD_FAILURES
from bot.chat.messages.permissions import sees
from storage.tables.records import TableRecord

_MOST_REMEMBERED, _REMEMBERED_SECONDS = 10_000, 600
_MOST_FETCHED = 500


class Directory:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._asked: TTLCache[int, bool] = TTLCache(_MOST_REMEMBERED, _REMEMBERED_SECONDS)
        self._fetched: TTLCache[int, object] = TTLCache(_MOST_FETCHED, _REMEMBERED_SECONDS)

    def doubts(self, channel_id: int) -> bool:
        """A channel that is missing from the cache may be deleted, or only an archived thread."""
        return self._client.get_channel(channel_id) is None and channel_id not in self._asked

    def doubt_again(self) -> None:
        self._asked.clear()

    async def is_deleted(self, channel_id: int) -> bool:
        self._asked[channel_id] = True
        code = await _error_code(self._client.http.get_channel(channel_id))
        return code == discord_codes.UNKNOWN_CHANNEL

    async def has_left(self, guild_id: int, user_id: int) -> bool:
        code = await _error_code(self._client.http.get_member(guild_id, user_id))
        return code in (discord_codes.UNKNOWN_MEMBER, discord_codes.UNKNOWN_USER)

    async def somebody(self, guild_id: int, user_id: int) -> discord.Member | discord.User:
        """Return a person, as a member if they are one."""
        if guild := self._client.get_guild(guild_id):
            with suppress(discord.NotFound):
                return await guild.fetch_member(user_id)
        return await self._client.fetch_user(user_id)

    def is_known_in(self, home: int, channel_id: int) -> bool:
        """Whether a channel, and no thread, is sure to be open to all who see `home`."""
        channel = self._client.get_channel(channel_id)
        if channel_id == home or not isinstance(channel, discord.abc.GuildChannel):
            return channel_id == home
        return channel.permissions_for(channel.guild.default_role).view_channel

    def where_to_greet(self, guild_id: int) -> int | None:
        """Return a server's channel for welcomes, or else its first in which anybody may talk.

        The bot must be allowed to post a picture there.
        """
        if (guild := self._client.get_guild(guild_id)) is None:
            return None
        everyone = guild.default_role
        chats = [c for c in guild.text_channels if c.permissions_for(everyone).send_messages]
        for channel in filter(None, [guild.system_channel, *chats]):
            granted = channel.permissions_for(guild.me)
            if granted.send_messages and granted.attach_files:
                return channel.id
        return None

    async def is_outside(self, thread_id: int) -> bool:
        """Whether the bot is no member of a thread."""
        assert self._client.user is not None
        request = self._client.http.get_thread_member(thread_id, self._client.user.id)
        return await _error_code(request) in (discord_codes.UNKNOWN_MEMBER, discord_codes.NO_ACCESS)

    async def is_private(self, table: TableRecord) -> bool:
        """Whether a table's channel is a private thread, or cannot be found."""
        channel = await self._home(table)
        return channel is None or (isinstance(channel, discord.Thread) and channel.is_private())

    async def shows(self, table: TableRecord, member: discord.Member | None) -> bool:
        if member is None or member.guild.id != table.guild_id:
            return False
        channel = await self._home(table)
        if not isinstance(channel, discord.Thread):
            return channel is not None and sees(member, channel.id)
        if channel.parent is None or not sees(member, channel.parent_id):
            return False
        if not channel.is_private() or channel.parent.permissions_for(member).manage_threads:
            return True
        try:
            await channel.fetch_member(member.id)
        except DISCORD_FAILURES:
            return False
        return True

    async def _home(self, table: TableRecord) -> discord.abc.GuildChannel | discord.Thread | None:
        """The bot's own threads are public, so their parents stand for them."""
        channel_id = table.parent_id or table.channel_id
        channel = self._client.get_channel(channel_id) or self._fetched.get(channel_id)
        if channel is None:
            with suppress(*DISCORD_FAILURES):
                self._fetched[channel_id] = channel = await self._client.fetch_channel(channel_id)
        return channel if isinstance(channel, discord.abc.GuildChannel | discord.Thread) else None


async def _error_code(request: Awaitable[object]) -> int | None:
    try:
        await request
    except DISCORD_FAILURES as error:
        return error.code if isinstance(error, discord.HTTPException) else None
    return None
