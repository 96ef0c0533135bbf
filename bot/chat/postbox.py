"""Messages to a game's channel, outside any interaction."""

import asyncio
import logging

import aiohttp
import discord

from bot.chat import wire
from bot.chat.controls import Kits
from bot.chat.posts import post_message
from bot.chat.widgets import Message
from bot.table.courier import Report, Undelivered
from bot.table.table import Table

_log = logging.getLogger(__name__)

DISCORD_FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError)


class Postbox:
    def __init__(self, client: discord.Client, kits: Kits) -> None:
        self._client = client
        self._kits = kits

    async def send(self, report: Report) -> int:
        message = await asyncio.to_thread(post_message, self._kits[report.now.game.id], report)
        try:
            sent = await self._channel(report.now).send(nonce=report.nonce, **wire.to_send(message))
        except DISCORD_FAILURES as error:
            raise Undelivered(str(error)) from error
        return sent.id

    async def retire(self, table: Table) -> None:
        await self.reprompt(table, Message())

    async def reprompt(self, table: Table, message: Message) -> bool:
        """Change the live message's prompt and buttons, and return false if it is gone.

        Old buttons are harmless, so any other failure is let pass.
        """
        if (message_id := table.record.live_message_id) is None:
            return False
        try:
            live = self._channel(table).get_partial_message(message_id)
            await live.edit(**wire.to_reprompt(message))
        except DISCORD_FAILURES as error:
            _log.info("game %d: its earlier message stays as it was: %s", table.id, error)
            return not isinstance(error, discord.NotFound)
        return True

    def _channel(self, table: Table) -> discord.PartialMessageable:
        # By id, since an archived thread is missing from the cache.
        return self._client.get_partial_messageable(table.record.channel_id)
