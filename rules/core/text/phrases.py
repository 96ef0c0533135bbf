"""Messages that are put into words only when they are shown, in their reader's language.

`phrase`, `phrase_n` and `phrase_c` are gettext's lazy `gettext`, `ngettext` and `pgettext`, with
named values. `str()` words a phrase, and so does a place in another one. The rules never do that:
they hand phrases on.

A value is a name, a number, a list or a whole sentence, and never a verb or a clause. No code
changes a word's case, or adds an article or an ending.
"""

import re
from collections import Counter
from collections.abc import Iterable
from contextvars import ContextVar
from enum import StrEnum
from gettext import NullTranslations
from typing import Literal, NamedTuple, Self, TypeAlias

from babel import Locale
from msgspec import Struct

NAME = "name"
"""The context of the names in the games' data."""


class Language(NamedTuple):
    locale: Locale
    translations: NullTranslations


SOURCE = Language(Locale("en", "GB"), NullTranslations())
"""The language in which the messages are written."""
READER: ContextVar[Language] = ContextVar("reader", default=SOURCE)
"""The language of whoever is being addressed. Only `render.language` sets it."""


class Phrase(Struct, frozen=True):
    """One whole message with its values. It can be compared, hashed and pickled."""

    text: str
    values: tuple[tuple[str, object], ...] | None = ()
    """`None` if the text is data, whose braces are no placeholders."""
    context: str | None = None
    plural: tuple[str, int] | None = None

    def __str__(self) -> str:
        translations = READER.get().translations
        if self.plural is not None:
            text = translations.ngettext(self.text, *self.plural)
        elif self.context is not None:
            text = translations.pgettext(self.context, self.text)
        else:
            text = translations.gettext(self.text)
        return text if self.values is None else text.format_map(dict(self.values))


class Series(Struct, frozen=True):
    """Items that are joined when they are shown."""

    items: tuple["Words", ...]
    style: Literal["and", "or"] | None = None
    separator: str = ""
    """Stands between the items, if there is no style."""

    def __str__(self) -> str:
        items = [str(item) for item in self.items]
        if self.style is None or len(items) < 2:
            return self.separator.join(items)
        # Babel's patterns are compiled into the catalogues, which spares each worker 4 MB.
        others, last = ", ".join(items[:-1]), items[-1]
        text = str(
            phrase_c("a list", "{others} or {last}", others=others, last=last)
            if self.style == "or"
            else phrase_c("a list", "{others} and {last}", others=others, last=last)
        )
        return _euphonic(text, last) if READER.get().locale.language == "es" else text

    def __bool__(self) -> bool:
        return bool(self.items)


def _euphonic(text: str, last: str) -> str:
    """Spanish has "e" and "u" before the sounds of "y" and "o"."""
    for usual, other, sound in (("y", "e", "(?!hi[aeo])h?[ií]"), ("o", "u", "h?[oó]|8|11(?!\\d)")):
        if text.endswith(f" {usual} {last}") and re.match(rf"(?i)\W*(?:{sound})", last):
            return f"{text.removesuffix(f'{usual} {last}')}{other} {last}"
    return text


Words: TypeAlias = str | Phrase | Series
"""Anything that can be shown. A plain string is shown as it is."""


def phrase(text: str, /, **values: object) -> Phrase:
    return Phrase(text, tuple(values.items()))


def phrase_n(one: str, many: str, count: int, /, **values: object) -> Phrase:
    """Return the form that fits a count. Either form may use it, as `{count}`."""
    return Phrase(one, (("count", count), *values.items()), plural=(many, count))


def phrase_c(context: str, text: str, /, **values: object) -> Phrase:
    """Return a message that is too short to translate without knowing where it stands."""
    return Phrase(text, tuple(values.items()), context)


def named(name: str) -> Phrase:
    """Return a name from a game's data. One that a player has made up stays as they wrote it."""
    return Phrase(name, None, NAME)


def marked(text: str) -> str:
    """Mark a slash command's description, which is translated when it is registered."""
    return text


def listed(items: Iterable[Words]) -> Series:
    """Such as "A, B and C"."""
    return Series(tuple(items), "and")


def either(items: Iterable[Words]) -> Series:
    """Such as "A, B or C"."""
    return Series(tuple(items), "or")


def joined(items: Iterable[Words], separator: str = ", ") -> Series:
    """For whole sentences, lines or labels that stand side by side, and never for their parts."""
    return Series(tuple(items), separator=separator)


def tallied(names: Iterable[Words], separator: str = ", ") -> Series:
    """List names as "2× Archer, Soldier", in the order in which they first come."""
    counts = Counter(names).items()
    return joined((n if k == 1 else joined((f"{k}×", n), " ") for n, k in counts), separator)


def source_text(words: Words) -> str:
    """Return the words as they are written in the source, which is the same for every reader."""
    token = READER.set(SOURCE)
    try:
        return str(words)
    finally:
        READER.reset(token)


def wordings(words: Words) -> tuple[str, ...]:
    """Return the words as the source has them, and then as the reader does, if that differs."""
    if isinstance(words, str) or READER.get() is SOURCE:
        return (str(words),)
    return tuple(dict.fromkeys((source_text(words), str(words))))


class Labelled(StrEnum):
    """Each member is an id, which is stored, and a label, which players read."""

    label: Words

    def __new__(cls, id_: str, label: Words = "") -> Self:
        member = str.__new__(cls, id_)
        member._value_ = id_
        member.label = label
        return member
