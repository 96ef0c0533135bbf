"""Leaving a rated game at no cost, before there is anything to be learned from it."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.table.table import Table
from rules.core.game import Seat
from storage.tables.changes import LogEntry
from storage.tables.seats import SeatRecord


def call_off(table: Table, seat: Seat) -> Table:
    """Take a seat out of the ratings, if that may still be done."""
    if not table.seats[seat].may_call_off:
        return table
    return table.with_seat(seat, starter=None, may_call_off=False, called_off=True)


def committed(
    table: Table, seats: Sequence[SeatRecord], entries: Sequence[LogEntry]
) -> tuple[SeatRecord, ...]:
    """Bind the seats that these moves may have shown a roll, a secret or an opponent's choice."""

    def tells(entry: LogEntry, number: Seat) -> bool:
        others = entry.seat not in (None, number) and entry.action is not None
        return bool(entry.rolls) or entry.reveals or (others and not table.is_standing(entry))

    return tuple(
        replace(seat, may_call_off=False)
        if seat.may_call_off and any(tells(entry, number) for entry in entries)
        else seat
        for number, seat in enumerate(seats)
    )
