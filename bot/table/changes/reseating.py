"""Putting somebody else into a seat of a running game."""

from msgspec.structs import replace

from bot.table.table import Table
from rules.core.game import Seat
from storage.tables.seats import Holder, SeatRecord


def reseated(table: Table, number: Seat, heir: SeatRecord) -> Table:
    """The seat keeps its result and its account of time, but for what was its player's own."""
    old = table.seats[number]
    holder = Holder(old.user_id, old.name, table.record.moves, table.record.revision)
    table = table.with_seat(
        number,
        user_id=heir.user_id,
        name=heir.name,
        computer=heir.computer,
        ticket=old.ticket + 1,
        earlier=(*old.earlier, holder),
        account=replace(
            old.account, away_until=0, quiet=None, quiet_fixed_until=0, reminders=0, snooze=0
        ),
        may_call_off=False,
        misses=old.misses if table.binding else 0,
        held=False,
    )
    # Votes were cast by and about those who sat here before.
    return table.amended(proposals=())
