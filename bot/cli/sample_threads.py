"""A host's proof that the bot can open threads, by the very requests that its games make.

Deleting a thread takes Manage Threads, which the invitation does not ask for. So each is archived.
"""

import secrets
from collections.abc import AsyncIterator, Awaitable
from time import time
from typing import TypeVar

import discord

from bot.chat.address import NO_TABLE, Address, Verb
from bot.chat.directory import Directory
from bot.chat.posts.channels import Channels
from bot.chat.widgets import Button, Message
from bot.cli import sample_turn
from bot.cli.sample_turn import Finding
from bot.table.outbox import Trouble, Undelivered

T = TypeVar("T")

_NAME = "Warpost doctor"
_BUTTON = Address(NO_TABLE, Verb.FOLLOW)
_CARD = Message("This is a sample card from `warpost doctor`.", rows=[[Button("Follow", _BUTTON)]])
_LINE = Message("This is a sample thread from `warpost doctor`. A moderator can delete it.")
_TO_POST = "Send Messages in Threads and Attach Files"


class _Failed(Exception):
    """A step of the check has failed. The exception's text is the finding."""


async def _step(what: str, request: Awaitable[T], needs: str = "") -> T:
    try:
        return await request
    except Undelivered as error:
        cause = sample_turn.CAUSES[error.trouble]
        if error.trouble in (Trouble.BARRED, Trouble.SHUT_OUT):
            cause = f"Allow the bot {needs} there." if needs else "Discord does not allow it."
        elif error.trouble is Trouble.REJECTED:
            cause = "AutoMod, or a forum's tags, may be the cause."
        raise _Failed(f"{what}. {cause} {sample_turn.quoted(error.__cause__)}") from error


class ThreadProof:
    def __init__(self, client: discord.Client, channel: discord.abc.GuildChannel) -> None:
        self._client, self._channels, self._channel = client, Channels(client), channel

    async def findings(self) -> AsyncIterator[Finding]:
        in_forum = isinstance(self._channel, discord.ForumChannel)
        for proof in (self._post() if in_forum else self._public(), self._private()):
            try:
                async for finding in proof:
                    yield finding
            except _Failed as failure:
                yield False, str(failure)

    async def _public(self) -> AsyncIterator[Finding]:
        channels, parent, start = self._channels, self._channel.id, time()
        posting = channels.send(parent, _CARD, secrets.token_hex(8))
        card = await _step("A card could not be posted", posting, "Send Messages")
        try:
            finding = channels.find(parent, [_BUTTON], start)
            if not await _step("A card could not be found again", finding, "Read Message History"):
                yield False, "A card was not found again. Allow the bot Read Message History there."
            opening = channels.open_thread(parent, card, [_NAME, _NAME])
            await _step("A thread could not be opened", opening, "Create Public Threads")
            yield True, await self._use(card)
        finally:
            await _step("The sample card could not be removed", channels.delete(parent, card))

    async def _post(self) -> AsyncIterator[Finding]:
        opening = self._channels.open_post(self._channel.id, [_NAME, _NAME], _CARD)
        post, _ = await _step("A post could not be opened", opening, "Send Messages")
        yield True, await self._use(post)

    async def _use(self, thread: int) -> str:
        channels = self._channels
        turn = Message(_LINE.content, pictures=sample_turn.sample().pictures)
        posting = channels.send(thread, turn, secrets.token_hex(8))
        await _step("A turn could not be posted in a thread", posting, _TO_POST)
        await _step("The thread could not be renamed", channels.rename(thread, f"{_NAME}, done"))
        await _step("The thread could not be archived", channels.archive(thread))
        return "A thread was opened, given a turn with its picture, renamed and archived."

    async def _private(self) -> AsyncIterator[Finding]:
        if self._channel.type is not discord.ChannelType.text:
            yield None, "This kind of channel has no private threads, so its games have no Talk."
            return
        channels = self._channels
        opening = channels.open_private_thread(self._channel.id, [_NAME, _NAME])
        talk = await _step(
            "A private thread could not be opened", opening, "Create Private Threads"
        )
        posting = channels.send(talk, _LINE, secrets.token_hex(8))
        await _step("Nothing could be posted in a private thread", posting, _TO_POST)
        if (owner := await self._owner_here()) is None:
            yield None, "The application's owner is not on that server, so nobody is added to it."
        else:
            adding = channels.add_member(talk, owner)
            what = "The application's owner, who must be able to see the channel, was not added"
            await _step(f"{what} to a private thread", adding, "Send Messages in Threads")
        closing = channels.set_invitable(talk, invitable=False)
        await _step("A private thread could not be closed to invitations", closing)
        await _step("The private thread could not be archived", channels.archive(talk))
        added = "" if owner is None else " given the application's owner as a member,"
        yield True, f"A private thread was opened,{added} closed to invitations and archived."

    async def _owner_here(self) -> int | None:
        application = self._client.application
        assert application is not None
        owner = (application.team and application.team.owner_id) or application.owner.id
        absent = await Directory(self._client).has_left(self._channel.guild.id, owner)
        return None if absent else owner
