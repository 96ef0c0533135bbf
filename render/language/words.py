"""Messages in the reader's language, at once: gettext's `gettext`, `ngettext` and `pgettext`.

They are for code that runs each time that something is shown. Whatever is made at import, or
cached, holds a `Phrase` instead.
"""

from datetime import time
from functools import lru_cache

from babel import Locale
from babel.dates import format_time, format_timedelta
from babel.numbers import format_decimal, format_percent

from rules.core.text.phrases import READER, phrase_c, phrase_n


def tr(text: str, /, **values: object) -> str:
    return READER.get().translations.gettext(text).format_map(values)


def tr_n(one: str, many: str, count: int, /, **values: object) -> str:
    """Return the form that fits a count. Either form may use it, as `{count}`."""
    return str(phrase_n(one, many, count, **values))


def tr_c(context: str, text: str, /, **values: object) -> str:
    """Return a message that is too short to translate without knowing where it stands."""
    return str(phrase_c(context, text, **values))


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
