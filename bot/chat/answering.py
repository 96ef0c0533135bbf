"""The one place where refusals and failures become replies."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord

from bot.chat.postbox import DISCORD_FAILURES
from bot.chat.reply import Reply
from bot.chat.widgets import Message
from rules.core.refusal import Refusal

_log = logging.getLogger(__name__)

_APOLOGY = (
    "Something went wrong on my side, and I have logged it for the host. A move is saved whole or "
    "not at all, so your game is safe: `/turn` shows where it stands."
)


@asynccontextmanager
async def answering(interaction: discord.Interaction) -> AsyncIterator[Reply]:
    """Whatever the block raises, the interaction gets an answer."""
    reply = Reply(interaction)
    try:
        yield reply
    except Exception as error:
        await answer_error(reply, error)


async def answer_error(reply: Reply, error: BaseException) -> None:
    if isinstance(error, Refusal):
        text = str(error)
    else:
        _log.error("an interaction in channel %d failed", reply.channel_id, exc_info=error)
        text = _APOLOGY
    try:
        await reply.tell(Message(text))
    except DISCORD_FAILURES as failure:
        _log.warning("a reply in channel %d was lost: %s", reply.channel_id, failure)
