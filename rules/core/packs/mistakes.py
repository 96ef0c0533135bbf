"""How a pack is refused."""

from collections.abc import Collection
from enum import Enum, auto

from rapidfuzz import fuzz, process

from rules.core.refusal import Refusal
from rules.core.text.names import fold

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


def mistake(key: Key, what: str, reason: PackReason = PackReason.BAD_VALUE) -> Refusal:
    """`what` is the rest of a sentence whose subject is the key."""
    return Refusal(reason, f"The pack's `{'.'.join(key)}` {what}" if key else f"The pack {what}")


def nearest(typed: str, spellings: Collection[str]) -> str:
    """Return a sentence that offers the nearest spelling, or nothing if none is near."""
    found = process.extractOne(
        typed, list(spellings), scorer=fuzz.ratio, processor=fold, score_cutoff=_LIKENESS
    )
    return f" Did you mean `{found[0]}`?" if found else ""
