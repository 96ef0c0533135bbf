"""Every move of every game. An undone move stays, marked as such.

That mark is the only change that is ever made to an entry.
"""

import sqlite3
from collections.abc import Generator, Sequence
from contextlib import closing
from datetime import datetime
from pathlib import Path

from msgspec import MsgspecError, json

from rules.core.dice import Roll
from rules.core.referee import Cause
from storage.damage import Damaged
from storage.database import Database, as_text, open_reader
from storage.tables.changes import LogEntry

FEW = 100
"""So many entries are read at once, and more in a thread."""
_ENTRIES = """SELECT number, cause, seat, action, events, rolls, reveals, undone
              FROM log WHERE table_id = ?"""
_CAUSES = {cause.value: cause for cause in Cause}
_ROLLS = json.Decoder(tuple[Roll, ...], strict=False)


async def entries(database: Database, table_id: int, first: int, end: int) -> list[LogEntry]:
    """Return the entries numbered from `first` up to, but not including, `end`.

    A damaged one is left out, since a game is played on from its snapshot.
    """
    query = f"{_ENTRIES} AND number >= ? AND number < ? ORDER BY number"
    if end - first <= FEW:
        rows = database.look_up(query, table_id, first, end)
    else:
        rows = await database.read(query, table_id, first, end)
    return [entry for row in rows if (entry := _entry(row)) is not None]


def whole(path: Path, table_id: int, end: int) -> Generator[LogEntry, None, None]:
    """Yield a game's entries from a connection of their own, for a worker to read at length."""
    query = f"{_ENTRIES} AND number < ? ORDER BY number"
    with closing(open_reader(path)) as connection:
        for row in connection.execute(query, (table_id, end)):
            if (entry := _entry(row)) is None:
                raise Damaged(table_id)
            yield entry


def _entry(row: sqlite3.Row) -> LogEntry | None:
    """Return `None` if it is damaged. The table is strict, so each column has its type."""
    number, cause, seat, action, events, rolls, reveals, undone = row
    try:
        rolled = _ROLLS.decode(rolls)
        return LogEntry(
            number, _CAUSES[cause], seat, action, events, rolled, reveals > 0, undone > 0
        )
    except (KeyError, MsgspecError):
        return None


async def last_action(database: Database, table_id: int, seat: int) -> int | None:
    """Return the number of the last move that a seat's player made, and that still stands."""
    query = """SELECT number FROM log WHERE table_id = ? AND seat = ? AND cause = ? AND NOT undone
               ORDER BY number DESC LIMIT 1"""
    rows = await database.read(query, table_id, seat, Cause.PLAYER)
    return int(rows[0]["number"]) if rows else None


async def resignations(database: Database, table_id: int) -> dict[int, int]:
    """Return the seats that have resigned, by the move's number."""
    query = "SELECT number, seat FROM log WHERE table_id = ? AND cause = ? ORDER BY number"
    rows = await database.read(query, table_id, Cause.RESIGNATION)
    return {row["number"]: row["seat"] for row in rows}


async def duration(database: Database, table_id: int) -> float:
    """Return the seconds from a game's first move to its last."""
    query = "SELECT coalesce(max(made_at) - min(made_at), 0) FROM log WHERE table_id = ?"
    [(seconds,)] = await database.read(query, table_id)
    return float(seconds)


def append(
    connection: sqlite3.Connection, table_id: int, new: Sequence[LogEntry], now: datetime
) -> None:
    connection.executemany(
        """INSERT INTO log (
               table_id, number, cause, seat, action, events, rolls, reveals, undone, made_at)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?, 0, ?)""",
        [
            (
                table_id,
                entry.number,
                entry.cause,
                entry.seat,
                entry.action,
                entry.events,
                as_text(entry.rolls),
                entry.reveals,
                now.timestamp(),
            )
            for entry in new
        ],
    )


def undo(connection: sqlite3.Connection, table_id: int, first: int) -> None:
    query = "UPDATE log SET undone = 1 WHERE table_id = ? AND number >= ?"
    connection.execute(query, (table_id, first))
