"""Putting players' names and long reports into a message."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import accumulate

from bot.table.deadlines import pace
from bot.table.table import Table
from render.artist import Detail, Headline
from rules.core.game import Seat
from rules.core.text.english import counted, listed

_MARKUP = re.compile(r"[\\*_~`|\[\]<>#-]")
_LINK_OR_MENTION = re.compile(r"[@:.<](?=\S)")
_JOINERS = "\u200c\u200d"
_SEQUEL = "↳"
"""It begins a line that makes no sense without the one before."""
_NOTE = 40


def inert(name: str) -> str:
    """Return a name in which no markup, link, mention or change of direction comes alive."""
    visible = "".join(c for c in name if unicodedata.category(c)[0] != "C" or c in _JOINERS)
    broken = _LINK_OR_MENTION.sub("\\g<0>\u200b", " ".join(visible.split()))
    text = _MARKUP.sub(r"\\\g<0>", broken) or "Player"
    right_to_left = any(unicodedata.bidirectional(c) in ("R", "AL") for c in text)
    return f"\u2068{text}\u2069" if right_to_left else text


def names(table: Table) -> list[str]:
    return list(map(inert, table.names))


def bold_names(table: Table, seats: Iterable[Seat]) -> str:
    return listed(f"**{inert(table.names[seat])}**" for seat in seats)


def people(table: Table, seats: Iterable[Seat]) -> list[int]:
    return [user for seat in seats if (user := table.seats[seat].user_id) is not None]


def mentions(table: Table, seats: Iterable[Seat]) -> str:
    users = people(table, seats)
    return listed(f"<@{user}>" for user in users) if users else ""


def when(table: Table, uptime: float) -> str:
    """Return a timestamp that each reader's Discord shows as "in 5 hours"."""
    return f"<t:{round(table.now.wall(uptime).timestamp())}:R>"


def queue_terms(time: str | None, players: int | None) -> str:
    """Say what somebody in the queue asks for."""
    speed = pace.label(time).lower() if time else "at any pace"
    return f"{players} players, {speed}" if players else speed


def abridged(lines: Sequence[str], room: int, most: int | None = None) -> list[str]:
    """Tell a story in `room` characters and `most` lines: its headlines, then its latest lines.

    Headlines may take more lines than that. Where even they lack room, the last come first.
    """
    lines = [line for line in lines if not isinstance(line, Detail)]
    headlines: list[str] = [line for line in lines if isinstance(line, Headline)]
    others = [line for line in lines if not isinstance(line, Headline)]
    if sum(len(line) + 1 for line in lines) <= room and len(lines) <= (most or len(lines)):
        return [*headlines, *others]
    headlines = _latest(headlines, room - _NOTE)
    room -= _NOTE + sum(len(line) + 1 for line in headlines)
    others = _latest(others, room)[::-1][: max(0, (most or len(lines)) - len(headlines) - 1)][::-1]
    while others and others[0].startswith(_SEQUEL):
        del others[0]
    left_out = len(lines) - len(headlines) - len(others)
    note = [f"-# {counted(left_out, 'earlier line is', 'earlier lines are')} left out."]
    return [*headlines, *(note if left_out else ()), *others]


def within(lines: Sequence[str], room: int) -> list[str]:
    """Return the first lines of a list that fit in `room` characters, and a count of the rest."""
    for kept, used in enumerate(accumulate(len(line) + 1 for line in lines)):
        if used > room - _NOTE:
            return [*lines[:kept], f"…and {len(lines) - kept} more."]
    return list(lines)


def _latest(lines: Sequence[str], room: int) -> list[str]:
    lengths = accumulate(len(line) + 1 for line in reversed(lines))
    return list(lines[len(lines) - sum(length <= room for length in lengths) :])


def in_pages(lines: Iterable[str], room: int) -> list[str]:
    """Join lines into as few texts of at most `room` characters as hold them all."""
    pages: list[str] = []
    for line in lines:
        if pages and len(pages[-1]) + len(line) < room:
            pages[-1] += f"\n{line}"
        else:
            pages.append(line)
    return pages
