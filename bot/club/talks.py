"""Which private thread belongs to which of a game's players."""

from collections.abc import Sequence

from bot.table.table import Table
from rules.core.game import Seat
from storage.database import Database
from storage.tables import talks


class Talks:
    def __init__(self, database: Database) -> None:
        self._database = database

    def thread_of(self, table: Table, seats: Sequence[Seat]) -> int | None:
        return talks.thread_of(self._database, table.id, _company(table, seats))

    async def keep(self, table: Table, seats: Sequence[Seat], thread_id: int) -> None:
        await talks.keep(self._database, table.id, _company(table, seats), thread_id)


def _company(table: Table, seats: Sequence[Seat]) -> talks.Company:
    """Whoever takes a seat over does not inherit its talks."""
    ends = {seat: [holder.until for holder in table.seats[seat].earlier] or [0] for seat in seats}
    return {seat: moves[moves.index(moves[-1]) :] for seat, moves in ends.items()}
