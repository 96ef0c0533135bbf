"""Reading a length of time, such as "36h", "1,5 days", "half a day" or "daily"."""

import re
from collections.abc import Callable

import pytimeparse2

from rules.core.text.phrases import phrase_c
from rules.core.typed.lists import NUMBERS
from rules.core.typed.pasting import bare
from rules.core.typed.terms import AND, Term, english_for, in_english, own_numbers

_TEENS = "thirteen fourteen fifteen sixteen seventeen eighteen nineteen"  # unshown
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"  # unshown
_WORDS = {
    **{word: str(number) for word, number in NUMBERS.items()},
    **{word: str(number) for number, word in enumerate(_TEENS.split(), 13)},
    **{word: f"{number}0" for number, word in enumerate(_TENS.split(), 2)},
    "hourly": "1h",
    "daily": "1d",
    "weekly": "1w",
    "fortnightly": "2w",
    **dict.fromkeys(("and", "every", "each", "once", "per", "of"), ""),
}
_TERMS = {
    "minute": Term(phrase_c("typed", "minute, minutes, min")),
    "hour": Term(phrase_c("typed", "hour, hours")),
    "day": Term(phrase_c("typed", "day, days")),
    "week": Term(phrase_c("typed", "week, weeks")),
    "half": Term(phrase_c("typed", "half, half a")),
    "1.5": Term(phrase_c("typed", "one and a half")),
    "daily": Term(phrase_c("typed", "daily")),
    "weekly": Term(phrase_c("typed", "weekly")),
    "every": Term(phrase_c("typed", "every, each")),
    "and": AND,
}
_REWRITES: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
    (r"(?<=\d),(?=\d{3}(?!\d))", ""),
    (r"(?<=\d),(?=\d)", "."),
    (r"(?<=\w)-(?=[a-z])", " "),
    (r"\b(?:an? )?half(?: of)?(?: an?\b)?", "1/2"),  # unshown
    (r"\bevery other\b", "2"),  # unshown
    (r"(?<=ty)\s(?=(?:one|two|three|four|five|six|seven|eight|nine)\b)", "+"),
    (r"\b[a-z]+\b", lambda found: _WORDS.get(found[0], found[0])),
    (r"\b([2-9])0\+([1-9])\b", r"\1\2"),
    (r"^\s*(?=(?:hour|day|week|fortnight)(?:\s+1/2)?$)", "1 "),
    (r"\b1\s+fortnight$", "2w"),
    # "1 day and 1/2", and then "1 1/2 days" or "1/2 day".
    (r"^(\d+)\s*([a-z]+)\s+1/2$", r"\1.5\2"),
    (r"(?<![\d.])(?:(\d+)\s+)?([1-3])/([2-4])(?!\d)", lambda found: _decimal(*found.groups("0"))),
    (r"(\d\s*h\s*[0-5]\d)$", r"\1m"),
)
"""Each in turn brings the text nearer to what the library reads."""
_LONGEST = 100


def read_duration(typed: str) -> float | None:
    """Return the seconds, if all of the text is a length of time that names its unit."""
    if len(text := bare(typed).lower()) > _LONGEST:
        return None
    if (seconds := _seconds(text)) is not None:
        return seconds
    translated = in_english(text, {**own_numbers(), **english_for(_TERMS.items())})
    return _seconds(re.sub(r"(?<=[a-z])\. ", " ", translated)) if translated != text else None


def _seconds(text: str) -> float | None:
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text).strip()
    # The library takes a bare number for seconds, and skips one with two points.
    if not text[-1:].isalpha() or re.search(r"\.\d*\.|\.(?!\d)", text):
        return None
    seconds: float | None = pytimeparse2.parse(text)
    return seconds


def _decimal(whole: str, numerator: str, denominator: str) -> str:
    return str(int(whole) + int(numerator) / int(denominator))
