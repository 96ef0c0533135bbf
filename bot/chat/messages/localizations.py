"""The commands' descriptions and choices in each of Discord's locales. Names stay in English.

discord.py's own translator asks for every text in every locale, which is far slower.
"""

from functools import cache
from typing import Any

import discord

from render.language.catalogues import ENGLISH, LANGUAGES
from render.language.current import nearest, speaking
from rules.core.text.phrases import Phrase, Words, source_text

CHOICE = "a command's choice"  # unshown
"""The context of the choices that a `Literal` type gives an option."""
LONGEST = 100
"""Discord refuses all the commands for one longer text, so such a translation is left out."""


@cache
def _locales(languages: tuple[str, ...]) -> list[discord.Locale]:
    return [locale for locale in discord.Locale if nearest(locale.value) != ENGLISH]


def localizations(words: Words) -> dict[discord.Locale, str]:
    found, english = {}, source_text(words)
    for locale in _locales(tuple(LANGUAGES)):
        with speaking(locale.value):
            if (text := str(words)) != english and len(text) <= LONGEST:
                found[locale] = text
    return found


def localized(part: dict[str, Any]) -> dict[str, Any]:
    """Return the payload of a command or of an option, with its translations."""

    def texts(text: str, context: str | None = None) -> dict[str, str]:
        return {key.value: own for key, own in localizations(Phrase(text, None, context)).items()}

    more = {
        "description_localizations": texts(part["description"]),
        "options": list(map(localized, part.get("options", ()))),
        "choices": [
            {"name_localizations": texts(choice["name"], CHOICE), **choice}
            for choice in part.get("choices", ())
        ],
    }
    return part | {key: value for key, value in more.items() if value}
