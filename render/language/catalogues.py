"""The languages that there are: English, and one for each folder in `locales` with a catalogue."""

from collections.abc import Callable
from functools import cache, partial
from gettext import GNUTranslations
from pathlib import Path

from babel import Locale

from rules.core.text.phrases import SOURCE, Language

ENGLISH = "en"
LOCALES = Path(__file__).with_name("locales")
COMPILED = "warpost.mo"
"""What `make messages` makes of a language's messages and rulebooks."""
OWN_NAME = ("a language's own name", "English")  # unshown
"""It is compiled in from Babel, whose data would take 2 MB of the bot's memory for each."""


def locale_of(code: str) -> Locale:
    return Locale.parse(code, sep="-")


@cache
def own_name(code: str) -> str:
    """Return what a language's speakers call it, such as "Español"."""
    return LANGUAGES[code]().translations.pgettext(*OWN_NAME)


def unload() -> None:
    """Free the catalogues. Each is read again when somebody needs it."""
    _load.cache_clear()


@cache
def _load(compiled: Path) -> Language:
    with compiled.open("rb") as file:
        return Language(locale_of(compiled.parent.name), GNUTranslations(file))


def found_in(folder: Path) -> dict[str, Callable[[], Language]]:
    return {p.parent.name: partial(_load, p) for p in sorted(folder.glob(f"*/{COMPILED}"))}


LANGUAGES = {ENGLISH: lambda: SOURCE, **found_in(LOCALES)}
"""By the code under which a language is stored. A process loads only those that it speaks."""
