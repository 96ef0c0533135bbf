"""Numbers and times as the reader writes them. The first of them loads 4 MB of Babel's data."""

from datetime import time
from functools import lru_cache

from babel import Locale
from babel.dates import format_time, format_timedelta
from babel.numbers import format_decimal, format_percent

from rules.core.text.phrases import READER


def duration(seconds: float) -> str:
    """Such as "36 hours": in the largest unit of which it has two."""
    return format_timedelta(round(seconds), "minute", threshold=2, locale=READER.get().locale)


def time_of_day(at: time) -> str:
    return format_time(at, "short", locale=READER.get().locale)


def decimal(number: float, pattern: str = "0.0") -> str:
    """Such as "1.5" or "1,5". In the pattern, a 0 is a digit that is always shown, and a # not."""
    return format_decimal(number, pattern, locale=READER.get().locale)


def percentage(percent: int) -> str:
    """Such as "76%" or "76 %"."""
    return _percentage(percent, READER.get().locale)


@lru_cache(maxsize=1024)
def _percentage(percent: int, locale: Locale) -> str:
    return format_percent(percent / 100, locale=locale)
