"""A pseudo-language: each message of the template with no plain letter left, and 40% longer.

So a plain word in what a player is shown was not marked, or Babel did not find it.
"""

import re
from contextlib import contextmanager
from functools import cache
from gettext import NullTranslations
from string import ascii_letters
from unittest.mock import patch

from babel import Locale

from render.language.catalogues import LANGUAGES
from render.language.current import speaking
from rules.core.rulebook import RULEBOOK
from rules.core.text.phrases import Language
from tests.language.catalogue import template

CODE = "el"
"""One of Discord's locales. Babel's durations have no Latin letter in it either."""
LONGER = 0.4
_ACCENTED = str.maketrans(ascii_letters, "áƀçďéƒğĥíĵķļɱñóþɋŕšţúʋŵẋýžÁƁÇĎÉƑĞĤÍĴĶĻṀÑÓÞɊŔŠŢÚṼŴẊÝŽ")
_LITERAL = r"```.*?```|`[^`]*`|https?://[^\s>)]+|<[a-z@#][^>]*>"
_KEPT = re.compile(rf"(\{{[^{{}}]*\}}|{_LITERAL})", re.DOTALL)
_WORD = re.compile(r"[^\W\d_]+")
_PLAIN_WORD = re.compile(r"[A-Za-z]{2,}|(?<![^\s(*])(?:a|(?<![^\W\d_] )A)(?= [^\W\d_])")
"""A capital A that follows a word is a unit's letter, and no article."""
_NO_WORDS = re.compile(rf"{_LITERAL}|\bW{{2,}}|\b[0-9a-f]{{16,}}\b|\b[A-Z]{{1,2}}\d+\b", re.DOTALL)


@cache
def pseudo(text):
    parts = _KEPT.split(text)
    letters = sum(len(word) for part in parts[::2] for word in _WORD.findall(part))
    share, seen, added = LONGER * sum(map(len, parts[::2])) / max(1, letters), 0, 0

    def lengthened(word):
        nonlocal seen, added
        seen += len(word[0])
        more = round(seen * share) - added
        added += more
        return (word[0] + (word[0][1:].lower() or "e") * more)[: len(word[0]) + more]

    parts[::2] = [_WORD.sub(lengthened, part).translate(_ACCENTED) for part in parts[::2]]
    return "".join(parts)


def pattern(english):
    """Return a regular expression for these words as part of any message of the pseudo-language."""

    def padded(word):
        return rf"(?:{word[0].translate(_ACCENTED)}[^\W\d_]*|{word[0]}\b)"

    return _WORD.sub(padded, re.escape(english))


@cache
def _known():
    return {(m.context, m.id[0] if m.pluralizable else m.id) for m in template()}


class _Pseudo(NullTranslations):
    def gettext(self, message):
        return self.pgettext(None, message)

    def pgettext(self, context, message):
        known = context == RULEBOOK or (context, message) in _known()
        return pseudo(message) if known else message

    def ngettext(self, one, many, count):
        chosen = one if count == 1 else many
        return pseudo(chosen) if (None, one) in _known() else chosen


_LANGUAGE = Language(Locale(CODE), _Pseudo())


@contextmanager
def installed():
    with patch.dict(LANGUAGES, {CODE: lambda: _LANGUAGE}):
        yield


@contextmanager
def spoken():
    with installed(), speaking(CODE):
        yield


def unmarked(text, proper_names=()):
    """Return the plain words of a text, apart from code, links, hexes and these names."""
    words = _PLAIN_WORD.findall(_NO_WORDS.sub(" ", text))
    allowed = {word for name in proper_names for word in _PLAIN_WORD.findall(name)}
    return [word for word in words if word not in allowed]
