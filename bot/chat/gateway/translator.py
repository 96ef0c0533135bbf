"""The commands' descriptions and choices in each of Discord's locales. Names stay in English."""

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Place

from render.language.current import speaking
from rules.core.text.phrases import Phrase

CHOICE = "a command's choice"
"""The context of the choices that a `Literal` type gives an option."""
_CONTEXTS = {
    Place.command_description: None,
    Place.group_description: None,
    Place.parameter_description: None,
    Place.choice_name: CHOICE,
}


class Translator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        if context.location not in _CONTEXTS:
            return None
        marked = Phrase(string.message, None, _CONTEXTS[context.location])
        with speaking(locale.value):
            text = str(string.extras.get("words", marked))
        return None if text == string.message else text
