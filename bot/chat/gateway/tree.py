"""What every slash command passes through."""

import logging
from collections.abc import Callable

import discord
from discord import app_commands

from bot.chat.controls import LONGEST_TEXT
from bot.chat.gateway.traffic import Traffic
from bot.chat.messages.errors import answer_error
from bot.chat.messages.refusals import ChatReason
from bot.chat.messages.reply import Reply
from render.language.current import speak
from rules.core.refusal import Refusal
from rules.core.text.phrases import phrase_n

_log = logging.getLogger(__name__)


class Tree(app_commands.CommandTree[discord.Client]):
    def __init__(self, client: discord.Client, traffic: Traffic) -> None:
        super().__init__(
            client,
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            # Left out, it would take in user installs, and so servers on which the bot cannot post.
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        self._traffic = traffic
        self.chosen_language: Callable[[int], str | None] = lambda user_id: None

    def take_up_language(self, interaction: discord.Interaction) -> None:
        """This comes before all that answers a failure, so it must not raise one."""
        try:
            chosen = self.chosen_language(interaction.user.id)
        except Exception:
            _log.warning("a reader's language could not be looked up", exc_info=True)
            chosen = None
        speak(chosen or interaction.locale.value)

    async def admit(self, interaction: discord.Interaction) -> bool:
        try:
            self._traffic.admit(interaction.user.id, interaction.channel_id)
        except Refusal as refusal:
            await answer_error(Reply(interaction), refusal)
            return False
        return True

    async def interaction_check(self, interaction: discord.Interaction, /) -> bool:
        """Take up the reader's language, and refuse a text that only an outdated client allows."""
        self.take_up_language(interaction)
        too_long = [
            name
            for name, value in interaction.namespace
            if isinstance(value, str) and len(value) > LONGEST_TEXT
        ]
        if interaction.type is discord.InteractionType.autocomplete:
            if too_long:
                await interaction.response.autocomplete([])
            return not too_long
        if not await self.admit(interaction):
            return False
        if too_long:
            message = phrase_n(
                "`{option}` takes at most {count} character.",
                "`{option}` takes at most {count} characters.",
                LONGEST_TEXT,
                option=too_long[0],
            )
            await answer_error(Reply(interaction), Refusal(ChatReason.TOO_LONG, message))
        return not too_long

    async def on_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        """Answer what fails before a command is reached, such as an outdated command."""
        await answer_error(Reply(interaction), error.__cause__ or error)
