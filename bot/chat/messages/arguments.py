"""What several slash commands take."""

import discord
from discord import app_commands

from bot.chat.catalogue import catalogue
from bot.chat.kit import Kits
from bot.chat.messages.refusals import ChatReason
from bot.chat.messages.suggestions import Filled
from bot.chat.widgets import Choice
from bot.table.options import TIME
from rules.core.refusal import Refusal

Players = app_commands.Range[int, 2, 99]


def game_choices(kits: Kits) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=e.title, value=id_) for id_, e in catalogue(kits).items()]


async def paces(interaction: discord.Interaction, filled: Filled) -> list[Choice]:
    return [Choice(value.label, value.id) for value in TIME.values]


def person_id(user: discord.User | discord.Member, advice: str = "") -> int:
    if user.bot:
        raise Refusal(ChatReason.NOT_A_PERSON, f"A bot account cannot take a seat.{advice}")
    return user.id
