"""The time for a turn, as it is typed and as it is stored: "off", or such as "36h"."""

import re
from enum import Enum, auto

from bot.table.deadlines.clock import DAY, HOUR, MINUTE
from rules.core.refusal import Refusal
from rules.core.text.phrases import Words, phrase, phrase_c, phrase_n
from rules.core.typed.durations import read_duration
from rules.core.typed.names import echo, matches
from rules.core.typed.pasting import bare
from rules.core.typed.terms import Term, english_for, in_english

OFF = "off"
SHORTEST, LONGEST = HOUR, 14 * DAY
_UNITS = {"d": DAY, "h": HOUR, "m": MINUTE}
_KNOWN_BY_THEIR_START = (OFF, "1h", "12h", "1d", "3d", "7d")
_NO_DEADLINE = Term(
    phrase_c("typed", "off, no, none, never, unlimited, no deadline, no limit"),
    phrase("No deadlines"),
)
_A_TURN = re.compile(r"(?:\s(?:a|per|each)\s|\s?/\s?)(?:turn|move)$")
_PER_TURN = Term(phrase_c("typed", "per turn, a turn"))


class PaceReason(Enum):
    UNREADABLE = auto()
    OUT_OF_RANGE = auto()


def seconds(pace: str) -> int | None:
    return None if pace == OFF else int(pace[:-1]) * _UNITS[pace[-1]]


def is_stored_form(pace: str) -> bool:
    return pace == OFF or (pace[:-1].isdecimal() and pace[-1] in _UNITS)


def read(typed: str) -> str:
    """Return the stored form, to the nearest minute, or raise a `Refusal`."""
    text = in_english(bare(typed).lower(), english_for([("/ turn", _PER_TURN)]))  # unshown
    if (text := _A_TURN.sub("", text)) in _NO_DEADLINE:
        return OFF
    if (found := read_duration(text)) is None:
        if text.isalnum() and len(known := matches(text, _KNOWN_BY_THEIR_START)) == 1:
            return known[0]
        # Translators: the examples are typed in, so they must be ones that are understood.
        message = phrase(
            "I cannot read {typed} as a time. Try 36 hours, 2 days, 1 week or off.",
            typed=echo(typed),
        )
        raise Refusal(PaceReason.UNREADABLE, message)
    if not SHORTEST <= found <= LONGEST:
        raise Refusal(PaceReason.OUT_OF_RANGE, phrase("A turn can have from an hour to two weeks."))
    whole = MINUTE * round(found / MINUTE)
    return next(f"{whole // size}{unit}" for unit, size in _UNITS.items() if not whole % size)


def label(pace: str) -> Words:
    if (limit := seconds(pace)) is None:
        return phrase("No deadlines")
    if not limit % DAY:
        return phrase_n("{count} day a turn", "{count} days a turn", limit // DAY)
    hours, minutes = divmod(limit // MINUTE, 60)
    if not minutes:
        return phrase_n("{count} hour a turn", "{count} hours a turn", hours)
    return phrase("{hours} h {minutes} min a turn", hours=hours, minutes=minutes)
