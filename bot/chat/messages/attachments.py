"""Fetching a file that came with a command."""

import asyncio
from collections.abc import Callable

import discord

from bot.chat.messages.errors import DISCORD_FAILURES
from bot.chat.messages.refusals import ChatReason
from rules.core.refusal import Refusal
from rules.core.text.phrases import phrase

_DOWNLOAD_SECONDS = 20


async def download(file: discord.Attachment, check_size: Callable[[int], None]) -> bytes:
    check_size(file.size)
    try:
        async with asyncio.timeout(_DOWNLOAD_SECONDS):
            return await file.read()
    except DISCORD_FAILURES:
        message = phrase(
            "Discord did not give me that file, so nothing has changed. Attach it again."
        )
        raise Refusal(ChatReason.NOT_DOWNLOADED, message) from None
