"""The time for a turn, as it is typed and as it is stored: "off", or such as "36h"."""

import re
from enum import Enum, auto

import pytimeparse2

from bot.table.deadlines.clock import DAY, HOUR, MINUTE
from rules.core.refusal import Refusal
from rules.core.text.english import counted
from rules.core.text.lists import NUMBERS
from rules.core.text.names import echo, matches

OFF = "off"
SHORTEST, LONGEST = HOUR, 14 * DAY
_UNITS = {"d": DAY, "h": HOUR, "m": MINUTE}
_KNOWN_BY_THEIR_START = (OFF, "1h", "12h", "1d", "3d", "7d")


class PaceReason(Enum):
    UNREADABLE = auto()
    OUT_OF_RANGE = auto()


def seconds(pace: str) -> int | None:
    return None if pace == OFF else int(pace[:-1]) * _UNITS[pace[-1]]


def is_stored_form(pace: str) -> bool:
    return pace == OFF or (pace[:-1].isdecimal() and pace[-1] in _UNITS)


def read(typed: str) -> str:
    """Return the stored form, to the nearest minute, or raise a `Refusal`."""
    text = re.sub(r"\s+(a|per|each) turn$", "", typed.strip().lower())
    text = " ".join(str(NUMBERS.get(word, word)) for word in text.split() if word != "and")
    found = pytimeparse2.parse(text) if text[-1:].isalpha() else None
    if found is None:
        if text.isalnum() and len(known := matches(text, _KNOWN_BY_THEIR_START)) == 1:
            return known[0]
        message = f"I cannot read {echo(typed)} as a time. Try 36 hours, 2 days, 1 week or off."
        raise Refusal(PaceReason.UNREADABLE, message)
    if not SHORTEST <= found <= LONGEST:
        raise Refusal(PaceReason.OUT_OF_RANGE, "A turn can have from an hour to two weeks.")
    whole = MINUTE * round(found / MINUTE)
    return next(f"{whole // size}{unit}" for unit, size in _UNITS.items() if not whole % size)


def label(pace: str) -> str:
    if (limit := seconds(pace)) is None:
        return "No deadlines"
    if not limit % DAY:
        return f"{counted(limit // DAY, 'day', 'days')} a turn"
    hours, minutes = divmod(limit // MINUTE, 60)
    rest = f" {counted(minutes, 'minute', 'minutes')}" if minutes else ""
    return f"{counted(hours, 'hour', 'hours')}{rest} a turn"
