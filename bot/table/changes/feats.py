"""What a game's end means for somebody who has played it alone."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from bot.table.changes.refereeing import state_of
from bot.table.table import Table
from rules.core.game import LEVELS
from rules.core.missions import HERO, MISSION, Mission
from rules.core.referee import Cause, Move
from storage.people.feats import AgainstComputer, Feat, Record, Stars
from storage.tables.records import Status
from storage.tables.seats import SeatRecord


class Verdict(NamedTuple):
    won: bool
    unaided: bool
    met: tuple[bool, ...]
    """For each of the mission's goals."""

    @property
    def stars(self) -> int:
        return 1 + sum(self.met) if self.won and self.unaided else 0


def with_aid_noted(
    table: Table, seats: tuple[SeatRecord, ...], moves: Sequence[Move[Any, Any, Any]]
) -> tuple[SeatRecord, ...]:
    """In a mission, note a stand-in's move, and going back past what a player may undo alone."""
    aids = ((Cause.COMPUTER, HERO), (Cause.UNDO, None))
    if table.mission is None or not any((move.cause, move.seat) in aids for move in moves):
        return seats
    return tuple(replace(s, aided=True) if n == HERO else s for n, s in enumerate(seats))


def is_unaided(table: Table) -> bool:
    """Whether a mission can still earn stars."""
    return not any(seat.aided or seat.earlier for seat in table.seats)


def verdict(table: Table, mission: Mission) -> Verdict:
    """Judge a game that is over. Only its rules can make it a win, and no ruling."""
    won = table.status is Status.FINISHED and HERO in table.winners
    met = tuple(won and goal.is_met(state_of(table)) for goal in mission.goals)
    return Verdict(won, is_unaided(table), met)


def feat_of(table: Table) -> Feat | None:
    """Given a game that its rules have just ended. Several computers count as their weakest."""
    people = [(number, seat.user_id) for number, seat in enumerate(table.seats) if seat.user_id]
    if len(people) != 1 or table.tutorial or any(seat.earlier for seat in table.seats):
        return None
    [(number, user_id)] = people
    if MISSION in table.record.settings:
        stars = verdict(table, table.mission).stars if table.mission else 0
        return Stars(user_id, table.record.settings[MISSION], stars) if stars else None
    levels = [seat.computer or "" for seat in table.seats if seat.user_id is None]
    if not levels or not set(levels) <= set(LEVELS):
        return None
    won, drawn = number in table.winners, not table.winners
    record = Record(int(won), int(drawn), int(not (won or drawn)))
    return AgainstComputer(user_id, min(levels, key=LEVELS.index), record)
