"""The bridge from a game's own slash commands to the table in their channel."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import discord
from discord import app_commands

from bot.chat.controls import Desk, Lend
from bot.chat.features.play import turns
from bot.chat.messages.errors import answering
from bot.chat.messages.refusals import ChatReason
from bot.chat.messages.reply import Reply
from bot.chat.messages.suggestions import matching
from bot.chat.posts import prompts
from bot.chat.services import Services
from bot.chat.widgets import Choice
from bot.table.table import Table
from rules.core.refusal import Refusal
from rules.core.text.phrases import phrase


class ChannelDispatcher:
    def __init__(self, services: Services) -> None:
        self._services = services

    async def give(
        self, interaction: discord.Interaction, game: str, read: Callable[[Desk[Any]], Any]
    ) -> None:
        async with answering(interaction) as reply:
            table, lend = await self._table(reply, game)
            await turns.command(self._services, reply, table, lambda desk: read(lend(desk)))

    async def suggest(
        self,
        interaction: discord.Interaction,
        game: str,
        typed: str,
        offer: Callable[[Desk[Any]], Sequence[Choice]],
    ) -> list[app_commands.Choice[str]]:
        try:
            return matching(await self.offered(interaction, game, offer), typed)
        except Refusal:
            return []

    async def offered(
        self,
        interaction: discord.Interaction,
        game: str,
        offer: Callable[[Desk[Any]], Sequence[Choice]],
    ) -> Sequence[Choice]:
        reply = Reply(interaction)
        table, lend = await self._table(reply, game)
        seat = table.seat_of(reply.person.id)
        desk = lend(prompts.desk(table, seat, table.view(seat)))
        return await self._services.reckoner.for_show(partial(offer, desk))

    async def _table(self, reply: Reply, game: str) -> tuple[Table, Lend]:
        table = await self._services.tables.in_channel(reply.channel_id)
        table.check_running()
        if table.game.id == game:
            return table, lambda desk: desk
        if (lend := self._services.kit(table).controls.lends.get(game)) is None:
            kit = self._services.kits.get(game)
            here = table.game.title
            message = phrase(
                "That command is for another game, and this is {game}. Try `/turn`.", game=here
            )
            if kit is not None:
                message = phrase(
                    "That command is for {other}, and this is {game}. Try `/turn`.",
                    other=kit.game.title,
                    game=here,
                )
            raise Refusal(ChatReason.OTHER_GAME, message)
        return table, lend
