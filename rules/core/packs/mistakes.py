"""How a pack is refused."""

from collections.abc import Collection
from enum import Enum, auto

from rules.core.refusal import Refusal
from rules.core.text.phrases import Words, joined, phrase
from rules.core.typed.folding import fold

Key = tuple[str, ...]
"""The way to a value, such as units, militia, defense."""

_LIKENESS = 60


class PackReason(Enum):
    TOO_LARGE = auto()
    MALFORMED = auto()
    OTHER_GAME = auto()
    NO_PACKS = auto()
    UNKNOWN_KEY = auto()
    BAD_VALUE = auto()


def mistake(*sentences: Words, reason: PackReason = PackReason.BAD_VALUE) -> Refusal:
    """Return a refusal that gives these sentences, but for any that are empty."""
    return Refusal(reason, joined(filter(None, sentences), " "))


def code(*key: str) -> str:
    """Return a key or a value as it is typed, which is the same in every language."""
    return f"`{'.'.join(key)}`"


def nearest(typed: str, spellings: Collection[str]) -> Words:
    """Return a sentence that offers the nearest spelling, or nothing if none is near."""
    from rapidfuzz import fuzz, process  # Here, since most workers never need its memory.

    found = process.extractOne(
        typed, list(spellings), scorer=fuzz.ratio, processor=fold, score_cutoff=_LIKENESS
    )
    return phrase("Did you mean {spelling}?", spelling=code(found[0])) if found else ""
