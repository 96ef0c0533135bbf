"""Whom each person does not want to play on a server. Only they are ever shown it."""

import sqlite3

from storage import errands
from storage.database import Database
from storage.errands import Kind

MOST = 100


def of_user(database: Database, guild_id: int, user_id: int) -> list[int]:
    query = "SELECT blocked_id FROM blocks WHERE guild_id = ? AND user_id = ? ORDER BY blocked_id"
    return [blocked_id for (blocked_id,) in database.look_up(query, guild_id, user_id)]


def has_blocked(database: Database, guild_id: int, user_id: int, other_id: int) -> bool:
    query = "SELECT 1 FROM blocks WHERE guild_id = ? AND user_id = ? AND blocked_id = ?"
    return bool(database.look_up(query, guild_id, user_id, other_id))


async def block(database: Database, guild_id: int, user_id: int, other_id: int) -> None:
    query = "INSERT OR IGNORE INTO blocks VALUES (?, ?, ?)"
    await database.write(query, guild_id, user_id, other_id)


async def lift(database: Database, guild_id: int, user_id: int, other_id: int) -> None:
    """Lift a block, after which the queue may have a match."""

    def write(connection: sqlite3.Connection) -> None:
        query = "DELETE FROM blocks WHERE guild_id = ? AND user_id = ? AND blocked_id = ?"
        connection.execute(query, (guild_id, user_id, other_id))
        errands.owe(connection, Kind.QUEUE, guild_id, guild_id)

    await database.transact(write)
