"""Counts, lists and names as English writes them."""

from collections import Counter
from collections.abc import Iterable
from gettext import NullTranslations

from babel import Locale
from babel.dates import format_timedelta
from babel.lists import format_list

ENGLISH = Locale("en", "GB")

plural = NullTranslations().ngettext
"""Given the singular, the plural and a count, returns the form that fits."""


def counted(count: int, one: str, many: str) -> str:
    return f"{count} {plural(one, many, count)}"


def listed(items: Iterable[str]) -> str:
    """Such as "A, B and C"."""
    return format_list(list(items), locale=ENGLISH)


def either(items: Iterable[str]) -> str:
    """Such as "A, B or C"."""
    return format_list(list(items), "or", locale=ENGLISH)


def duration(seconds: float) -> str:
    """Such as "36 hours": in the largest unit of which it has two."""
    return format_timedelta(round(seconds), "minute", threshold=2, locale=ENGLISH)


def tallied(names: Iterable[str], between: str = ", ") -> str:
    """List names as "2× Archer, Soldier", in the order in which they first come."""
    counts = Counter(names).items()
    return between.join(name if count == 1 else f"{count}× {name}" for name, count in counts)


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, this leaves the other letters alone."""
    return text[:1].upper() + text[1:]
