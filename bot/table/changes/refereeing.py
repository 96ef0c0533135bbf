"""The one way to a table's whole state, secrets and all. Only the table service may import it."""

from enum import Enum, auto
from typing import Any

from bot.table.deadlines import accounts
from bot.table.names import rival_of
from bot.table.table import Table
from rules.core.referee import Position, Referee


def state_of(table: Table) -> Any:
    return table._state  # noqa: SLF001


def position_of(table: Table) -> Position[Any]:
    return Position(state_of(table), table.record.moves, table.record.rolled)


class Attendance(Enum):
    """Whether the people who are still in play are at the table."""

    PRESENT = auto()
    AWAY = auto()
    """The computer holds all their seats."""
    NONE = auto()


def attendance(table: Table, state: Any) -> Attendance:
    people = [table.seats[n] for n in table.game.in_play(state) if table.seats[n].user_id]
    if not people:
        return Attendance.NONE
    return Attendance.AWAY if all(seat.held for seat in people) else Attendance.PRESENT


def referee_of(table: Table, *, thinks: bool = False) -> Referee[Any, Any, Any, Any]:
    """The computer plays its own seats, and those that it holds for somebody."""
    computers = {
        number: table.game.computer(seat.computer or "normal", rival_of(seat))
        for number, seat in enumerate(table.seats)
        if seat.computer or seat.held
    }
    spent = accounts.out_of_battle_time(table.record)
    return Referee(table.game, table.record.seed, computers, thinks=thinks, finishes=spent)
