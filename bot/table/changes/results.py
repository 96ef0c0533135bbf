"""What a game's end means for the ratings."""

from collections.abc import Collection

from bot.table.changes.placings import places
from bot.table.table import Table
from rules.core.game import Seat
from storage.people.ratings import Result
from storage.tables.records import Status


def result_of(table: Table, winners: Collection[Seat]) -> Result | None:
    """A seat's result belongs to whoever began in it. Abandoning spares nobody who had lost."""
    starters = {n: seat.starter for n, seat in enumerate(table.seats) if seat.starter is not None}
    by_seat = places(table, winners)
    placed = {user: by_seat[seat] for seat, user in starters.items()}
    agreed_draw = not winners and table.status is not Status.ABANDONED
    if len(placed) < 2 or (len(set(placed.values())) == 1 and not agreed_draw):
        return None
    return Result(table.variant.id, placed, drawn=not winners and by_seat.count(1) > 1)
