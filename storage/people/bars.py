"""Those whom a moderator has barred from a server's club."""

import sqlite3

from storage.database import Database


def is_barred(database: Database, guild_id: int, user_id: int) -> bool:
    query = "SELECT 1 FROM bars WHERE guild_id = ? AND user_id = ?"
    return bool(database.look_up(query, guild_id, user_id))


async def on_server(database: Database, guild_id: int) -> list[int]:
    query = "SELECT user_id FROM bars WHERE guild_id = ? ORDER BY user_id"
    return [user_id for (user_id,) in await database.read(query, guild_id)]


async def bar(database: Database, guild_id: int, user_id: int) -> None:
    """Bar somebody, and take them out of the server's queue."""

    def write(connection: sqlite3.Connection) -> None:
        key = (guild_id, user_id)
        connection.execute("INSERT OR IGNORE INTO bars VALUES (?, ?)", key)
        connection.execute("DELETE FROM seekers WHERE guild_id = ? AND user_id = ?", key)

    await database.transact(write)


async def lift(database: Database, guild_id: int, user_id: int) -> None:
    await database.write("DELETE FROM bars WHERE guild_id = ? AND user_id = ?", guild_id, user_id)
