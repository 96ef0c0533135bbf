"""The club's requests to Discord: messages outside a game's turns, and threads.

Each raises `Undelivered` if Discord will not have it.
"""

from collections.abc import Awaitable, Callable, Collection, Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import Final, TypeVar

import discord

from bot.chat.address import Address
from bot.chat.messages import discord_codes, payloads
from bot.chat.posts.troubles import asking_discord
from bot.chat.widgets import Message
from bot.table.outbox import Undelivered
from rules.core.typed.folding import fold

T = TypeVar("T")

_A_WEEK: Final = 10080
"""Minutes for which a quiet thread stays in the list."""
_SEARCHED, _FOLLOWED = 300, 30
_CLOCK_DRIFT = timedelta(minutes=1)


async def _by_either_name(attempt: Callable[[str], Awaitable[T]], names: Sequence[str]) -> T:
    with asking_discord():
        try:
            return await attempt(names[0])
        except discord.HTTPException as error:
            if error.code != discord_codes.NAME_BLOCKED:
                raise
        return await attempt(names[1])


class Channels:
    def __init__(self, client: discord.Client) -> None:
        self._client = client

    async def send(
        self, channel_id: int, message: Message, nonce: str, *, silent: bool = False
    ) -> int:
        channel = self._client.get_partial_messageable(channel_id)
        with asking_discord():
            return (await channel.send(nonce=nonce, silent=silent, **payloads.to_send(message))).id

    async def find(self, channel_id: int, buttons: Collection[Address], since: float) -> int | None:
        """Return a message that an interrupted attempt has sent, by one of its buttons."""
        channel = self._client.get_partial_messageable(channel_id)
        after = datetime.fromtimestamp(since, UTC) - _CLOCK_DRIFT
        with asking_discord():
            async for message in channel.history(after=after, limit=_SEARCHED):
                own = message.author == self._client.user
                if own and any(address in buttons for address in _addresses(message)):
                    return message.id
        return None

    async def edit(self, channel_id: int, message_id: int, message: Message) -> None:
        posted = self._client.get_partial_messageable(channel_id).get_partial_message(message_id)
        await self._even_if_archived(channel_id, lambda: posted.edit(**payloads.to_reword(message)))

    async def edit_if_there(self, channel_id: int, message_id: int, message: Message) -> bool:
        """Return false if the message has been deleted."""
        posted = self._client.get_partial_messageable(channel_id).get_partial_message(message_id)
        with asking_discord():
            try:
                await posted.edit(**payloads.to_reword(message))
            except discord.NotFound as error:
                if error.code != discord_codes.UNKNOWN_MESSAGE:
                    raise
                return False
        return True

    async def own_from(self, channel_id: int, message_id: int) -> list[int]:
        """Return the bot's own among a message and the next few, as far as it may look back."""
        channel = self._client.get_partial_messageable(channel_id)
        later = channel.history(after=discord.Object(message_id - 1), limit=_FOLLOWED)
        with asking_discord(), suppress(discord.Forbidden):
            return [
                m.id async for m in later if m.author == self._client.user and not m.is_system()
            ]
        return []

    async def _even_if_archived(
        self, channel_id: int, change: Callable[[], Awaitable[object]]
    ) -> None:
        """Nothing can be changed in an archived thread, so that is opened for the moment."""
        with asking_discord():
            try:
                await change()
            except discord.HTTPException as error:
                if error.code != discord_codes.ARCHIVED_THREAD:
                    raise
            else:
                return
            await self._client.http.edit_channel(channel_id, archived=False)
            try:
                await change()
            finally:
                with suppress(Undelivered):
                    await self.archive(channel_id)

    async def delete(self, channel_id: int, message_id: int) -> None:
        with asking_discord():
            await self._client.http.delete_message(channel_id, message_id)

    def is_forum(self, channel_id: int) -> bool:
        return isinstance(self._client.get_channel(channel_id), discord.ForumChannel)

    async def has_thread(self, message_id: int) -> bool:
        with asking_discord(), suppress(discord.NotFound):
            await self._client.http.get_channel(message_id)
            return True
        return False

    async def open_thread(self, channel_id: int, message_id: int, names: Sequence[str]) -> None:
        """A message can have only one, whose id is the message's own."""

        async def attempt(name: str) -> None:
            try:
                await self._client.http.start_thread_with_message(
                    channel_id, message_id, name=name, auto_archive_duration=_A_WEEK
                )
            except discord.HTTPException as error:
                if error.code != discord_codes.THREAD_EXISTS:
                    raise

        await _by_either_name(attempt, names)

    async def open_private_thread(self, channel_id: int, names: Sequence[str]) -> int:
        """Open a private thread that takes invitations, or even the bot might add nobody."""

        async def attempt(name: str) -> int:
            thread = await self._client.http.start_thread_without_message(
                channel_id,
                name=name,
                auto_archive_duration=_A_WEEK,
                type=discord.ChannelType.private_thread.value,
                invitable=True,
            )
            return int(thread["id"])

        return await _by_either_name(attempt, names)

    async def open_post(
        self, forum_id: int, names: Sequence[str], message: Message
    ) -> tuple[int, int]:
        """Return the ids of a new post and its first message.

        It takes a tag that its name begins with, or if the forum insists on one, the first.
        """
        forum = await self._forum(forum_id)
        free = [tag for tag in forum.available_tags if not tag.moderated]
        tags = [t for t in free if fold(t.name) and fold(names[0]).startswith(fold(t.name))]
        tags = tags or (free if forum.flags.require_tag else [])

        async def attempt(name: str) -> tuple[int, int]:
            post, first = await forum.create_thread(
                name=name,
                auto_archive_duration=_A_WEEK,
                applied_tags=tags[:1],
                **payloads.to_send(message),
            )
            return post.id, first.id

        return await _by_either_name(attempt, names)

    async def find_post(self, forum_id: int, name_ending: str) -> int | None:
        """Return a post that an interrupted attempt has made."""
        forum = await self._forum(forum_id)
        with asking_discord():
            posts = await forum.guild.active_threads()
            with suppress(discord.Forbidden):
                posts += [post async for post in forum.archived_threads()]
        own = (p for p in posts if (p.parent_id, p.owner_id) == (forum_id, forum.guild.me.id))
        return next((post.id for post in own if post.name.endswith(name_ending)), None)

    async def rename(self, thread_id: int, name: str) -> None:
        http = self._client.http
        await self._even_if_archived(thread_id, lambda: http.edit_channel(thread_id, name=name))

    async def set_invitable(self, thread_id: int, *, invitable: bool) -> None:
        """Say whether a private thread's members can add others. That also unarchives it."""
        with asking_discord():
            await self._client.http.edit_channel(thread_id, archived=False, invitable=invitable)

    async def archive(self, thread_id: int) -> None:
        with asking_discord():
            await self._client.http.edit_channel(thread_id, archived=True)

    async def add_member(self, thread_id: int, user_id: int) -> None:
        with asking_discord():
            await self._client.http.add_user_to_thread(thread_id, user_id)

    async def _forum(self, forum_id: int) -> discord.ForumChannel:
        with asking_discord():
            forum = self._client.get_channel(forum_id) or await self._client.fetch_channel(forum_id)
        assert isinstance(forum, discord.ForumChannel)
        return forum


def _addresses(message: discord.Message) -> list[Address | None]:
    rows = (row for row in message.components if isinstance(row, discord.ActionRow))
    return [Address.read(part.custom_id or "") for row in rows for part in row.children]
