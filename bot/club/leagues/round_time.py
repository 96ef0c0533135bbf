"""Rounds of fixed length: how long a game has left, and the ruling on one that is unfinished.

The ruling works like a chess clock. Whoever keeps within an equal share of the waiting cannot be
ruled against for it, and whoever takes more cannot win, whatever their position or their seed.
"""

import math
from collections import defaultdict
from collections.abc import Collection
from statistics import fmean

from msgspec.structs import replace

from bot.table.changes import endings, placings
from bot.table.deadlines import pace
from bot.table.deadlines.accounts import LEAGUE_TIME_OFF
from bot.table.deadlines.clock import DAY, HOUR, MINUTE
from bot.table.table import Table
from rules.core.game import Seat
from storage.club.seasons import Match, Season
from storage.damage import failing_as_damage
from storage.tables.changes import Change
from storage.tables.records import Status

USUAL_TURNS = 14
"""A round has the time of so many whole turns for each seat, unless its organiser says."""
_WARNINGS = (1 / 2, 1 / 10)
"""The parts of a round that are left at each warning. At the first, nobody has lost it yet."""
_LEVEL = MINUTE
"""By so much a side may be over the average."""


def usual_days(season: Season) -> int:
    turns = USUAL_TURNS * season.seats * (pace.seconds(season.settings["time"]) or 0)
    time_off = LEAGUE_TIME_OFF if season.terms.absences or season.terms.pauses else 0
    return math.ceil((turns + time_off) / DAY)


def time_left(season: Season, match: Match, table: Table) -> float:
    """Time that was charged to no seat does not count, as when the game's thread was closed."""
    length = season.round_days * DAY
    by_the_clock = length if match.ends_at is None else match.ends_at - table.now.up
    return max(0, by_the_clock, length - sum(seat.account.total for seat in table.seats))


def timed(season: Season, index: int, table: Table) -> Season:
    """Start the round's time for a game that is running, and note a warning that has come due."""
    match, length = season.matches[index], season.round_days * DAY
    left = time_left(season, match, table)
    due = sum(left <= part * length for part in _WARNINGS)
    if left and due > match.warnings:
        season = replace(season, to_warn=tuple(sorted({*season.to_warn, table.id})))
    match = replace(
        match, ends_at=match.ends_at or table.now.up + length, warnings=max(due, match.warnings)
    )
    return replace(season, matches=(*season.matches[:index], match, *season.matches[index + 1 :]))


def warnings_told(season: Season, table_ids: Collection[int]) -> Season:
    return replace(
        season, to_warn=tuple(other for other in season.to_warn if other not in table_ids)
    )


def next_look(season: Season, match: Match, table: Table) -> float:
    """Return the uptime of a game's next warning or its end, or of another try at its ruling."""
    if not (left := time_left(season, match, table)):
        return table.now.up + HOUR
    marks = [part * season.round_days * DAY for part in _WARNINGS[match.warnings :]]
    return table.now.up + max(1, left - max(marks, default=0))


def ruled(table: Table, season: Season, match: Match) -> Change:
    """End a game whose time is up, unless a moderator has stopped its clocks."""
    pause = table.record.pause
    stopped = pause is not None and pause.seat is None and not pause.dormant
    if table.status is not Status.RUNNING or stopped or time_left(season, match, table):
        return Change(table.record)
    with failing_as_damage(table.id):
        return endings.rule(table, _winners(table), Status.ADJUDICATED)


def _winners(table: Table) -> list[Seat]:
    """Of the sides that have kept the game waiting no more than the average, the best score wins.

    Return nobody if nothing parts the sides.
    """
    side_of, scores = placings.sides(table), placings.scores(table)
    sides = defaultdict(list)
    for seat in table.in_play:
        sides[side_of[seat]].append(seat)
    waits = {side: fmean(table.seats[n].account.total for n in sides[side]) for side in sides}
    prompt = [sides[side] for side in sides if waits[side] <= fmean(waits.values()) + _LEVEL]
    best = max(sum(scores[seat] for seat in side) for side in prompt)
    first = [side for side in prompt if sum(scores[seat] for seat in side) == best]
    return [] if len(first) == len(sides) > 1 else [seat for side in first for seat in side]
