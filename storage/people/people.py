"""What is kept about a person outside their games."""

import sqlite3

from msgspec import Struct, convert

from storage import errands
from storage.database import Database
from storage.errands import NO_SERVER, Kind
from storage.people import aliases

_OWN = ("quiet_hours", "absences", "readers", "followers", "seekers", "conduct", "blocks")
_ALONE = ("stars", "computer_records", "puzzle_attempts", "puzzle_solvers")


class QuietHours(Struct, frozen=True):
    zone: str
    start: int
    end: int
    """Hours of the day. Equal ones mean that no hour is quiet."""


def quiet_hours(database: Database, user_id: int) -> QuietHours | None:
    rows = database.look_up("SELECT * FROM quiet_hours WHERE user_id = ?", user_id)
    return convert(dict(rows[0]), QuietHours) if rows else None


async def set_quiet_hours(database: Database, user_id: int, quiet: QuietHours) -> None:
    query = "INSERT OR REPLACE INTO quiet_hours VALUES (?, ?, ?, ?)"
    await database.write(query, user_id, quiet.zone, quiet.start, quiet.end)


def language(database: Database, user_id: int) -> str | None:
    rows = database.look_up("SELECT language FROM readers WHERE user_id = ?", user_id)
    return str(rows[0]["language"]) if rows else None


async def set_language(database: Database, user_id: int, code: str | None) -> None:
    if code is None:
        await database.write("DELETE FROM readers WHERE user_id = ?", user_id)
    else:
        await database.write("INSERT OR REPLACE INTO readers VALUES (?, ?)", user_id, code)


def away_until(database: Database, user_id: int | None) -> float:
    rows = database.look_up("SELECT until FROM absences WHERE user_id = ?", user_id)
    return float(rows[0]["until"]) if rows else 0


async def set_away(database: Database, user_id: int, now: float, until: float) -> None:
    def write(connection: sqlite3.Connection) -> None:
        connection.execute("INSERT OR REPLACE INTO absences VALUES (?, ?)", (user_id, until))
        connection.execute("DELETE FROM absences WHERE until <= ?", (now,))

    await database.transact(write)


async def last_name(database: Database, guild_id: int, user_id: int) -> str | None:
    """Return the name under which a person has most lately played on a server."""
    query = """SELECT json_extract(holder.value, '$.name')
               FROM (SELECT seats, updated_at FROM sitters JOIN tables ON id = table_id
                     WHERE user_id = ?1 AND guild_id = ?2 AND NOT guest AND json_valid(seats)
                     ORDER BY table_id DESC LIMIT 20), json_tree(seats) AS holder
               WHERE iif(holder.type = 'object', json_extract(holder.value, '$.user_id'), 0) = ?1
               ORDER BY updated_at DESC LIMIT 1"""
    rows = await database.read(query, user_id, guild_id)
    return str(rows[0][0]) if rows else None


async def begin_forgetting(database: Database, user_id: int) -> None:
    """From here on the queue seats them nowhere, and the deletion outlives a crash."""

    def write(connection: sqlite3.Connection) -> None:
        connection.execute("DELETE FROM seekers WHERE user_id = ?", (user_id,))
        aliases.give(connection, user_id)
        errands.owe(connection, Kind.FORGET, user_id, NO_SERVER)

    await database.transact(write)


async def delete_direct_games(database: Database, user_id: int) -> None:
    """They go whole, since the channel is the person's own and nobody else played.

    Each has a transaction to itself, for a long game is hundreds of kilobytes.
    """
    query = """SELECT id FROM sitters CROSS JOIN tables ON id = table_id
               WHERE user_id = ? AND guild_id = ?"""
    for (table_id,) in await database.read(query, user_id, NO_SERVER):
        await database.write("DELETE FROM tables WHERE id = ?", table_id)


async def finish_forgetting(database: Database, user_id: int) -> None:
    """Once they are out of every league and table. The errand goes too, since it has their id.

    A bar stays, and so do the blocks that others have made, or this would be a way out of them.
    """

    def write(connection: sqlite3.Connection) -> None:
        for table in (*_OWN, *_ALONE):
            connection.execute(f"DELETE FROM {table} WHERE user_id = ?", (user_id,))
        aliases.take_over(connection, user_id)
        query = "DELETE FROM errands WHERE kind = ? AND subject = ?"
        connection.execute(query, (Kind.FORGET, user_id))

    await database.transact(write)
    await database.wipe_deleted()
