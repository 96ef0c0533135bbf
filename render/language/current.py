"""Which language is being spoken. It holds for a task, and for the threads and jobs it starts.

A private answer, a panel, a suggestion     the one that its reader has chosen, or else Discord's
A post, a lobby, a card, a thread's name    the table's, which is its server's when it opens
A tutorial, a mission, a game in a DM       the table's, which is its player's when it opens
An errand                                   its table's, or else its server's
Any other task in the background            English, and never that of whoever set it off
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

from render.language.catalogues import ENGLISH, LANGUAGES
from rules.core.text.phrases import READER

T = TypeVar("T")

_CODE: ContextVar[str] = ContextVar("language", default=ENGLISH)


def language() -> str:
    return _CODE.get()


def nearest(locale: str) -> str:
    """Return the language for a locale of Discord's, such as "es-419", or else English."""
    return next((c for c in (locale, locale.partition("-")[0]) if c in LANGUAGES), ENGLISH)


@contextmanager
def speaking(locale: str) -> Iterator[None]:
    code = nearest(locale)
    code_before, reader_before = _CODE.set(code), READER.set(LANGUAGES[code]())
    try:
        yield
    finally:
        READER.reset(reader_before)
        _CODE.reset(code_before)


def speak(locale: str) -> None:
    """Set the language for the rest of the running task, which must serve one reader alone."""
    code = nearest(locale)
    _CODE.set(code)
    READER.set(LANGUAGES[code]())


def in_language(locale: str, job: Callable[[], T]) -> T:
    """Do a job in a worker, which has no reader of its own."""
    with speaking(locale):
        return job()
