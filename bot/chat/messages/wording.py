"""Putting players' names and long reports into a message."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import accumulate

from bot.table.deadlines import pace
from bot.table.deadlines.clock import DAY, MINUTE
from bot.table.table import Table
from render.artist import Detail, Headline
from render.language.numbers import duration
from render.language.words import tr, tr_n
from rules.core.game import Seat
from rules.core.text.phrases import listed

_MARKUP = re.compile(r"[\\*_~`|\[\]<>#-]")
_LINK_OR_MENTION = re.compile(r"[@:.<](?=\S)")
_PLAIN = re.compile(r"[A-Za-z0-9]+(?: [A-Za-z0-9]+)*")
_JOINERS = "\u200c\u200d"
_SEQUEL = "↳"
"""Begins a line that makes no sense without the one before."""


def inert(name: str) -> str:
    """Return a name in which no markup, link, mention or change of direction comes alive."""
    if _PLAIN.fullmatch(name):
        return name
    visible = "".join(c for c in name if unicodedata.category(c)[0] != "C" or c in _JOINERS)
    broken = _LINK_OR_MENTION.sub("\\g<0>\u200b", " ".join(visible.split()))
    text = _MARKUP.sub(r"\\\g<0>", broken) or tr("Player")
    right_to_left = any(unicodedata.bidirectional(c) in ("R", "AL") for c in text)
    return f"\u2068{text}\u2069" if right_to_left else text


def names(table: Table) -> list[str]:
    return list(map(inert, table.names))


def bold(name: str) -> str:
    return f"**{inert(name)}**"


def bold_names(table: Table, seats: Iterable[Seat]) -> str:
    called = table.names
    return str(listed(bold(called[seat]) for seat in seats))


def people(table: Table, seats: Iterable[Seat]) -> list[int]:
    return [user for seat in seats if (user := table.seats[seat].user_id) is not None]


def mentions(table: Table, seats: Iterable[Seat]) -> str:
    return pings(people(table, seats))


def pings(users: Iterable[int]) -> str:
    return str(listed(f"<@{user}>" for user in users))


def link(guild_id: int, *place: int) -> str:
    """Return the address of a channel, or of a message in it. With no server it is a direct one."""
    return "/".join(
        map(str, ["https://discord.com/channels", guild_id or "@me", *place])
    )  # unshown


def when(table: Table, uptime: float) -> str:
    """Return a timestamp that each reader's Discord shows as "in 5 hours"."""
    return f"<t:{round(table.now.wall(uptime).timestamp())}:R>"


def time_left(seconds: float) -> str:
    """Such as "13 days": from two days on in whole days, and never more than there is."""
    if seconds < 2 * DAY:
        return duration(seconds)
    return tr_n("{count} day", "{count} days", int((seconds + MINUTE) // DAY))


def queue_terms(time: str | None, players: int | None) -> str:
    """Return what somebody in the queue asks for, as labels: "3 players · 1 day a turn"."""
    size = [tr_n("{count} player", "{count} players", players)] if players else []
    return " · ".join([*size, str(pace.label(time)) if time else tr("Any pace")])


def abridged(lines: Sequence[str], room: int, most: int | None = None) -> list[str]:
    """Tell a story in `room` characters and `most` lines: its headlines, then its latest lines.

    Headlines may take more lines than that. Where even they lack room, the last come first.
    """
    lines = [line for line in lines if not isinstance(line, Detail)]
    headlines: list[str] = [line for line in lines if isinstance(line, Headline)]
    others = [line for line in lines if not isinstance(line, Headline)]
    if sum(len(line) + 1 for line in lines) <= room and len(lines) <= (most or len(lines)):
        return [*headlines, *others]
    room -= len(_left_out(len(lines))) + 1
    headlines = _latest(headlines, room)
    room -= sum(len(line) + 1 for line in headlines)
    others = _latest(others, room)[::-1][: max(0, (most or len(lines)) - len(headlines) - 1)][::-1]
    while others and others[0].startswith(_SEQUEL):
        del others[0]
    left_out = len(lines) - len(headlines) - len(others)
    return [*headlines, *([_left_out(left_out)] if left_out else ()), *others]


def _left_out(lines: int) -> str:
    return "-# " + tr_n("{count} line is left out.", "{count} lines are left out.", lines)


def within(lines: Sequence[str], room: int) -> list[str]:
    """Return the first lines of a list that fit in `room` characters, and a count of the rest."""
    if sum(len(line) + 1 for line in lines) <= room:
        return list(lines)
    room -= len(_more(len(lines))) + 1
    kept = sum(used <= room for used in accumulate(len(line) + 1 for line in lines))
    return [*lines[:kept], _more(len(lines) - kept)]


def _more(lines: int) -> str:
    return tr_n("…and {count} more.", "…and {count} more.", lines)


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
