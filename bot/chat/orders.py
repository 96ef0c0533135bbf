"""The bridge from a game's own slash commands to the table in their channel."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Any

import discord
from discord import app_commands

from bot.chat import prompts, turns
from bot.chat.answering import answering
from bot.chat.controls import Desk, Lend
from bot.chat.host import Host
from bot.chat.reply import Reply
from bot.chat.suggesting import matching
from bot.chat.widgets import Choice
from bot.table.table import Table, TableReason
from rules.core.refusal import Refusal


class TableOrders:
    def __init__(self, host: Host) -> None:
        self._host = host

    async def give(
        self, interaction: discord.Interaction, game: str, read: Callable[[Desk[Any]], Any]
    ) -> None:
        async with answering(interaction) as reply:
            table, lend = await self._table(reply, game)
            await turns.command(self._host, reply, table, lambda desk: read(lend(desk)))

    async def suggest(
        self,
        interaction: discord.Interaction,
        game: str,
        typed: str,
        offer: Callable[[Desk[Any]], Sequence[Choice]],
    ) -> list[app_commands.Choice[str]]:
        reply = Reply(interaction)
        try:
            table, lend = await self._table(reply, game)
            seat = table.seat_of(reply.person.id)
            desk = lend(prompts.desk(table, seat, table.view(seat)))
            return matching(await asyncio.to_thread(offer, desk), typed)
        except Refusal:
            return []

    async def _table(self, reply: Reply, game: str) -> tuple[Table, Lend]:
        table = await self._host.tables.in_channel(reply.channel_id)
        table.check_running()
        if table.game.id == game:
            return table, lambda desk: desk
        if (lend := self._host.kit(table).controls.lends.get(game)) is None:
            kit = self._host.kits.get(game)
            wanted = kit.game.title if kit else "another game"
            message = f"That command is for {wanted}, and this is {table.game.title}. Try `/turn`."
            raise Refusal(TableReason.OTHER_GAME, message)
        return table, lend
