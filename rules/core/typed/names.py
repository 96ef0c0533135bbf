"""Reading a typed name, forgiving case, spacing and near misses, but never a word too many."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import combinations
from typing import TypeVar

from rules.core.refusal import Reason, Refusal
from rules.core.text.phrases import Words, either, joined, phrase, phrase_c, wordings
from rules.core.typed.folding import fold, words
from rules.core.typed.terms import Term

T = TypeVar("T")
Name = TypeVar("Name", bound=Words)
"""One that is a phrase can be typed in English, or in the reader's language."""

_LONGEST_ECHO = 40
_INERT = re.compile(r"(?:[^\W_]|[-,;'\u2019 +=?!&%×()…\ufffd]|[.:/](?![^\W\d]|/))*")
_WHOLE = ContextVar("whole", default="")
_SLIPS_FROM = (4, 8)
"""The lengths from which a name may hold one slip of the finger, and two."""
# Translators: the endings that make a plural of a name, the longest first.
_PLURALS = Term(phrase_c("typed", "-es, -s"))


def sort_of(character: str) -> str:
    """Return Unicode's letter for it. Hangul's fillers count as letters, but show as nothing."""
    if "FILLER" in unicodedata.name(character, ""):
        return "?"
    return character if character == " " else unicodedata.category(character)[0]


def echo(typed: str) -> Words:
    """Quote what was typed. What could be markup, a link or a mention is set as code."""
    whole = unicodedata.normalize("NFC", _WHOLE.get())
    line = " ".join(_as_it_stands(unicodedata.normalize("NFC", typed), whole).split())
    # A backtick would end the code, and what cannot be seen could turn the sentence around.
    text = "".join(
        "\ufffd" if sort_of(c) in "C?" else c for c in line[:_LONGEST_ECHO].replace("`", "'")
    )
    text += "…" if len(line) > _LONGEST_ECHO else ""
    # A notification shows no code, so a mention is broken as well.
    shown = text if _INERT.fullmatch(text) else f"`{text}`".replace("@", "@\u200b")
    return phrase("“{text}”", text=shown)


@contextmanager
def quoting(whole: str) -> Iterator[None]:
    """While a text is read in pieces, have `echo` quote each piece as it stands in the whole."""
    token = _WHOLE.set(whole)
    try:
        yield
    finally:
        _WHOLE.reset(token)


def _as_it_stands(piece: str, whole: str) -> str:
    def key(character: str) -> str:
        return fold(character) or (character if character in piece else "").strip()

    if not whole:
        return piece
    places = [place for place, character in enumerate(whole) for _ in key(character)]
    wanted, keys = "".join(map(key, piece)), "".join(map(key, whole))
    for found in re.finditer(f"(?={re.escape(wanted)})", keys) if wanted else ():
        start, end = places[found.start()], places[found.start() + len(wanted) - 1] + 1
        if not (whole[start - 1 : start].isalpha() or whole[end : end + 1].isalpha()):
            return whole[start:end]
    return piece


def look_up(typed: str, named: Mapping[Name, T]) -> T:
    """Return the one thing that `typed` names, or raise a `Refusal` that lists the names.

    A thing may have several names.
    """
    found = matches(typed, named)
    if found and all(named[name] == named[found[0]] for name in found):
        return named[found[0]]
    if found:
        message = phrase(
            "{typed} could be {names}. Say which.", typed=echo(typed), names=either(found)
        )
        raise Refusal(Reason.AMBIGUOUS_NAME, message)
    message = phrase(
        "There is no {typed} here. Try: {names}.", typed=echo(typed), names=joined(named)
    )
    raise Refusal(Reason.UNKNOWN_NAME, message)


def exactly(typed: str, names: Collection[Name]) -> list[Name]:
    """Return the whole names that are typed. English comes first, since suggestions fill it in."""
    wanted, keys = fold(typed), [(name, list(map(fold, wordings(name)))) for name in names]
    english = [name for name, folded in keys if folded[0] == wanted]
    return english or [name for name, folded in keys if folded[-1] == wanted]


def matches(typed: str, names: Collection[Name]) -> list[Name]:
    """A whole name wins over the start of one, that over a part, and that over a misspelling.

    Short of a whole name, the reader's language wins over English.
    """
    if not (wanted := fold(typed)):
        return []
    english = {name: wordings(name)[0] for name in names}
    own = {name: str(name) for name in names}
    languages = [own] if own == english else [own, english]

    def fitting(fits: Callable[[str], bool]) -> list[Name]:
        found = ([name for name, text in each.items() if fits(fold(text))] for each in languages)
        return next(filter(None, found), [])

    return (
        exactly(typed, names)
        or fitting(lambda key: key.startswith(wanted))
        or fitting(lambda key: len(wanted) > 2 and wanted in key)
        or misspelt(typed, names)
        or _nearest(typed, {n: [p for text in wordings(n) for p in _parts(text)] for n in names})
    )


def misspelt(typed: str, names: Collection[Name]) -> list[Name]:
    """Return the whole names that are typed, but for a slip or a plural."""
    return _nearest(typed, {name: list(map(fold, wordings(name))) for name in names})


def _parts(name: str) -> list[str]:
    each = words(name)
    return ["".join(each[start:end]) for start, end in combinations(range(len(each) + 1), 2)]


def _singulars(typed: str) -> list[list[str]]:
    """An English "s" needs no removing, since it passes as a slip."""
    each, endings = words(typed), "|".join(map(fold, _PLURALS.own()))
    english = [re.sub(r"ies$", "y", word) for word in each]
    own = [re.sub(rf"(?<=...)(?:{endings})$", "", word) for word in each]
    return [english, own] if endings else [english]


def _nearest(typed: str, spellings: Mapping[Name, list[str]]) -> list[Name]:
    forms = _singulars(typed)
    slips = {
        name: min(found)
        for name, keys in spellings.items()
        if (found := [n for key in keys for form in forms if (n := _slips(form, key)) is not None])
    }
    return [name for name, count in slips.items() if count == min(slips.values())]


def _slips(typed: list[str], key: str) -> int | None:
    """A wrong number is no slip, and neither is a word that the name would be nearer without."""
    from rapidfuzz.distance import OSA  # Here, since most workers never need its memory.

    whole = "".join(typed)
    allowed = sum(len(whole) >= length for length in _SLIPS_FROM)
    count = OSA.distance(whole, key, score_cutoff=allowed)
    if count > allowed or re.findall(r"\d+", whole) != re.findall(r"\d+", key):
        return None
    shorter = ("".join(typed[:place] + typed[place + 1 :]) for place in range(len(typed)))
    return None if any(OSA.distance(text, key) < count for text in shorter) else count
