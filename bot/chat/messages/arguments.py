"""What several slash commands take."""

from collections.abc import Mapping

import discord
from discord import app_commands

from bot.chat.catalogue import Entry, catalogue
from bot.chat.kit import Kits
from bot.chat.messages.localizations import localizations
from bot.chat.messages.refusals import ChatReason
from bot.chat.messages.suggestions import Filled
from bot.chat.widgets import Choice
from bot.table.options import TIME
from rules.core.refusal import Refusal
from rules.core.text.phrases import Words, phrase, source_text

Players = app_commands.Range[int, 2, 99]
ON_SERVERS = app_commands.AppCommandContext(guild=True, dm_channel=False)


def choice(words: Words, value: str) -> app_commands.Choice[str]:
    """Return one of an option's fixed choices, in every language."""
    made = app_commands.Choice(name=source_text(words), value=value)
    made.name_localizations = localizations(words)
    return made


def game_choices(kits: Kits) -> list[app_commands.Choice[str]]:
    return choices_of(catalogue(kits))


def choices_of(entries: Mapping[str, Entry]) -> list[app_commands.Choice[str]]:
    return [choice(entry.title, id_) for id_, entry in entries.items()]


async def paces(interaction: discord.Interaction, filled: Filled) -> list[Choice]:
    return [Choice(str(value.label), value.id) for value in TIME.values]


def person_id(user: discord.User | discord.Member) -> int:
    if user.bot:
        raise Refusal(ChatReason.NOT_A_PERSON, phrase("A bot account cannot take a seat."))
    return user.id
