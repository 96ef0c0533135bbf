"""The bridge from a game's own slash commands to the table in their channel."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import discord

from bot.chat.catalogue import catalogue
from bot.chat.controls import Desk, Lend
from bot.chat.features.play import turns
from bot.chat.hub_routes import WaysToPlay
from bot.chat.messages.errors import answering
from bot.chat.messages.refusals import ChatReason, Detour
from bot.chat.messages.reply import Reply
from bot.chat.posts import prompts
from bot.chat.services import Services
from bot.chat.widgets import Button, Choice, Tone
from bot.table.refusals import TableReason
from bot.table.table import Table
from render.language.words import tr
from rules.core.refusal import Reason, Refusal
from rules.core.text.phrases import phrase

_NOT_PLAYED_HERE = (
    TableReason.NO_GAME,
    TableReason.GAME_OVER,
    ChatReason.OTHER_GAME,
    Reason.OTHER_MODE,
)


class ChannelDispatcher:
    def __init__(self, services: Services) -> None:
        self._services = services

    async def give(
        self, interaction: discord.Interaction, game: str, read: Callable[[Desk[Any]], Any]
    ) -> None:
        async with answering(interaction) as reply:
            try:
                table, lend = await self._table(reply, game)
                await turns.command(self._services, reply, table, lambda desk: read(lend(desk)))
            except Refusal as refusal:
                if refusal.reason not in _NOT_PLAYED_HERE:
                    raise
                raise self._offering_to_start(refusal, interaction, game) from None

    def _offering_to_start(
        self, refusal: Refusal, interaction: discord.Interaction, lent: str
    ) -> Detour:
        """Offer the game or variant that a command is named for, or its own, or its borrowers."""
        services, command = self._services, interaction.command
        name = command.qualified_name.split()[0] if command else ""
        entries = catalogue(services.kits)
        owners = [id_ for id_, names in services.game_commands.items() if name in names]
        borrowers = [
            variant.id
            for kit in services.kits.values()
            for variant in kit.game.variants
            if lent in kit.controls.lends
        ]
        buttons = [
            Button(tr("Start {game}", game=entries[id_].title), WaysToPlay(id_).address, Tone.LEAD)
            for id_ in ([name] if name in entries else owners or borrowers)
        ]
        over = refusal.reason in (TableReason.NO_GAME, TableReason.GAME_OVER)
        message = phrase("No game is running in this channel.") if over else refusal.message
        return Detour(refusal.reason, message, buttons)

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
