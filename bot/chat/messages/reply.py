"""Answering one interaction, wherever it came from."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from enum import Enum, auto
from typing import Any

import discord

from bot.chat.messages import discord_codes, payloads, permissions
from bot.chat.widgets import CONTENT_LENGTH, Message, clipped
from bot.table.table import Person
from render.language.words import tr
from rules.core.text.phrases import phrase
from storage.errands import NO_SERVER

_LARGEST_UPLOAD = 8 * 2**20


_NO_UPLOADS = phrase(
    "Discord has limited uploads on this server, so I can send no picture or file. "
    "`/map text:True` gives the position in words."
)


class _Placeholder(Enum):
    """Who sees "Warpost is thinking…", and so whatever takes its place."""

    PRIVATE = auto()
    PUBLIC = auto()


class Reply:
    def __init__(self, interaction: discord.Interaction) -> None:
        self._interaction = interaction
        self._laid_out = False
        """Whether the message that was clicked is in components by now."""
        self._pick_shows = "values" in (interaction.data or {})
        """Whether this is a pick from a menu whose message has not been edited since."""

    @property
    def _placeholder(self) -> _Placeholder | None:
        """The interaction keeps the placeholder, since a command's checks may acknowledge it."""
        return self._interaction.extras.get(_Placeholder)

    @_placeholder.setter
    def _placeholder(self, placeholder: _Placeholder | None) -> None:
        self._interaction.extras[_Placeholder] = placeholder

    @property
    def person(self) -> Person:
        user = self._interaction.user
        moderator = self._interaction.permissions.manage_messages or self.manages_server
        return Person(user.id, user.display_name, moderator)

    @property
    def manages_server(self) -> bool:
        return self._interaction.permissions.manage_guild

    @property
    def member(self) -> discord.Member | None:
        user = self._interaction.user
        return user if isinstance(user, discord.Member) else None

    @property
    def parent_id(self) -> int:
        """The channel itself, or the one in which it is a thread."""
        channel = self._interaction.channel
        return channel.parent_id if isinstance(channel, discord.Thread) else self.channel_id

    @property
    def in_a_thread(self) -> bool:
        return self.parent_id != self.channel_id

    @property
    def thread_obstacle(self) -> str | None:
        return permissions.thread_obstacle(self._interaction)

    @property
    def talk_obstacle(self) -> str | None:
        return permissions.talk_obstacle(self._interaction)

    @property
    def channel_id(self) -> int:
        return self._interaction.channel_id or 0

    @property
    def message_id(self) -> int | None:
        """The message that was clicked, if this is a click."""
        return self._interaction.message.id if self._interaction.message else None

    @property
    def in_public(self) -> bool:
        """Whether this is a click on a message that everybody sees."""
        message = self._interaction.message
        return message is not None and not message.flags.ephemeral

    @property
    def guild_id(self) -> int:
        return self._interaction.guild_id or NO_SERVER

    @property
    def is_direct(self) -> bool:
        """Whether this is in the person's direct messages with the bot."""
        return self._interaction.guild_id is None

    @property
    def needs_thread_membership(self) -> bool:
        """Commands reach a bot in a private thread, but it may post there only as a member."""
        channel, granted = self._interaction.channel, self._interaction.app_permissions
        private = isinstance(channel, discord.Thread) and channel.is_private()
        return private and not granted.manage_threads

    @property
    def may_post(self) -> bool:
        """Whether the person may send a message in this channel or thread."""
        granted = self._interaction.permissions
        return granted.send_messages_in_threads if self.in_a_thread else granted.send_messages

    @property
    def upload_limit(self) -> int:
        return min(self._interaction.filesize_limit, _LARGEST_UPLOAD)

    def check_channel(self) -> None:
        """Raise a `Refusal` if no game can be played here."""
        permissions.check_channel(self._interaction)

    def may_see(self, channel_id: int) -> bool:
        """False only for a channel of this server that is known to be closed to the person."""
        guild, user = self._interaction.guild, self._interaction.user
        channel = guild.get_channel_or_thread(channel_id) if guild else None
        if channel is None or not isinstance(user, discord.Member):
            return True
        return permissions.is_hidden(channel) or channel.permissions_for(user).view_channel

    def sees(self, channel_id: int) -> bool:
        """True only for a channel, and no thread, that is known to be open to the person."""
        return channel_id == self.parent_id or permissions.sees(self.member, channel_id)

    def is_hidden(self, channel_id: int) -> bool:
        """Whether a channel of this server is closed to the bot."""
        guild = self._interaction.guild
        channel = guild.get_channel(channel_id) if guild else None
        return channel is not None and permissions.is_hidden(channel)

    @property
    def locale(self) -> str:
        """The language of the person's Discord."""
        return self._interaction.locale.value

    async def hold(self) -> None:
        """Acknowledge before any lock, thread, write or request. Discord allows three seconds."""
        response = self._interaction.response
        if response.is_done():
            return
        if self._interaction.message is None:
            await response.defer(ephemeral=True, thinking=True)
            self._placeholder = _Placeholder.PRIVATE
        else:
            await response.defer()

    async def hold_for_long(self) -> None:
        """Acknowledge even a click with "thinking…", in whose place the person is then told."""
        if not self._interaction.response.is_done():
            await self._interaction.response.defer(ephemeral=True, thinking=True)
            self._placeholder = _Placeholder.PRIVATE

    async def hold_in_public(self) -> None:
        """Acknowledge, for all to see, a command whose answer is all but sure to be announced."""
        if self._interaction.message is None and not self._interaction.response.is_done():
            await self._interaction.response.defer(thinking=True)
            self._placeholder = _Placeholder.PUBLIC
        await self.hold()

    async def tell(self, message: Message) -> None:
        """Show the person a new message that nobody else sees."""
        if self._pick_shows:
            await self._clear_pick()
        public = self._placeholder is _Placeholder.PUBLIC
        if public:
            await self._fill(Message("…"))
        await _despite_upload_limits(self._tell, message)
        if public:
            await self._interaction.delete_original_response()

    async def _clear_pick(self) -> None:
        """A client shows a pick until its message is edited, and does not send the same again."""
        interaction = self._interaction
        # Once there has been a wait, somebody else may have changed the message.
        waited = interaction.response.is_done()
        with suppress(discord.HTTPException):
            shown = await interaction.original_response() if waited else interaction.message
            assert shown is not None
            await self._edit(payloads.to_repeat(shown))
        self._pick_shows = False

    async def _tell(self, message: Message) -> None:
        laid_out = payloads.is_panel(message)
        if self._placeholder is not None:
            await self._fill(message, laid_out=laid_out)
            return
        parts = payloads.to_send(message, laid_out=laid_out)
        if self._interaction.response.is_done():
            await self._interaction.followup.send(ephemeral=True, **parts)
        else:
            await self._interaction.response.send_message(ephemeral=True, **parts)

    async def _fill(self, message: Message, *, laid_out: bool = False) -> int:
        """Replace the placeholder. Until then a follow-up would take its place and its audience."""
        placeholder, self._placeholder = self._placeholder, None
        parts = payloads.to_replace(message, laid_out=laid_out)
        try:
            filled = await self._interaction.edit_original_response(**parts)
        except discord.HTTPException as error:
            if error.code != discord_codes.UNKNOWN_MESSAGE:
                self._placeholder = placeholder
            raise
        return filled.id

    async def show(self, message: Message) -> None:
        """Show a private message, in place of the private one that was clicked if there is one."""
        if self._interaction.message is None or self.in_public:
            await self.tell(message)
        else:
            await self.replace(message)

    async def dismiss(self, otherwise: Message) -> None:
        """Take away the private message that was clicked, or else show this one."""
        if self._interaction.message is None or self.in_public:
            await self.tell(otherwise)
        else:
            await self.hold()
            await self._interaction.delete_original_response()
            self._pick_shows = False

    async def announce(self, message: Message) -> int:
        """Once held, show everybody a new message, and return its id."""
        if self._placeholder is _Placeholder.PUBLIC:
            return await self._fill(message)
        if self._placeholder is _Placeholder.PRIVATE:
            await self._fill(Message(tr("Here it comes.")))
        sent = await self._interaction.followup.send(wait=True, **payloads.to_send(message))
        return int(sent.id)

    async def replace(self, message: Message) -> None:
        """Replace the message that was clicked."""
        await _despite_upload_limits(self._replace, message)

    async def _replace(self, message: Message) -> None:
        assert self._interaction.message is not None
        self._laid_out |= self._interaction.message.flags.components_v2
        self._laid_out |= payloads.is_panel(message) and not self.in_public
        await self._edit(payloads.to_replace(message, laid_out=self._laid_out))

    async def reprompt(self, message: Message) -> None:
        """Replace the prompt and buttons of the public message that was clicked."""
        clicked = self._interaction.message
        assert clicked is not None
        notified = [user.id for user in clicked.mentions]
        whole = replace(message, content=payloads.story_in(clicked.content), notify=notified)
        await self.rewrite(whole)

    async def rewrite(self, message: Message, *, keep_files: bool = True) -> None:
        """Replace all the words and buttons of the public message that was clicked."""
        edit = payloads.to_reword if keep_files else payloads.to_replace
        await self._edit(edit(message))

    async def _edit(self, parts: dict[str, Any]) -> None:
        if self._interaction.response.is_done():
            await self._interaction.edit_original_response(**parts)
        else:
            await self._interaction.response.edit_message(**parts)
        self._pick_shows = False


async def _despite_upload_limits(
    send: Callable[[Message], Awaitable[None]], message: Message
) -> None:
    try:
        await send(message)
    except discord.HTTPException as error:
        if error.code != discord_codes.UPLOADS_LIMITED:
            raise
        note = f"-# {_NO_UPLOADS}"
        content = f"{clipped(message.content, CONTENT_LENGTH - len(note) - 1)}\n{note}".strip()
        await send(replace(message, content=content, pictures=(), files=()))
