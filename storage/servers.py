"""Servers that the bot has left, and the end of their data."""

import sqlite3
from collections.abc import Collection
from datetime import datetime
from functools import partial
from time import perf_counter

from storage.club import leagues
from storage.database import Database

_MANY = {
    "tables": ("id", 1),
    "leagues": ("id", 1),
    "placings": ("table_id", 50),
    "ratings": ("guild_id, game, user_id", 100),
    "blocks": ("guild_id, user_id, blocked_id", 100),
}
"""What a server may have without end: by which key it is deleted, and how many rows at a time."""
_FEW = ("reratings", "seekers", "bars", "puzzle_solvers", "clubs", "hubs", "greetings", "errands")
_DEPARTED = "guild_id IN (SELECT guild_id FROM departures WHERE guild_id = ?)"
_STEP_SECONDS = 0.004


async def known(database: Database) -> set[int]:
    """Return the servers that have data, hopping from one to the next in the index."""
    query = """WITH RECURSIVE hop (id) AS (
                   SELECT min(guild_id) FROM tables WHERE guild_id > 0 UNION ALL
                   SELECT (SELECT min(guild_id) FROM tables WHERE guild_id > hop.id)
                   FROM hop WHERE hop.id IS NOT NULL)
               SELECT id FROM hop WHERE id IS NOT NULL UNION SELECT guild_id FROM clubs
               UNION SELECT guild_id FROM leagues UNION SELECT guild_id FROM seekers
               UNION SELECT guild_id FROM packs UNION SELECT guild_id FROM bars
               UNION SELECT guild_id FROM blocks UNION SELECT guild_id FROM hubs
               UNION SELECT guild_id FROM greetings"""
    return {row["id"] for row in await database.read(query)}


async def departed(database: Database) -> set[int]:
    return {row["guild_id"] for row in await database.read("SELECT guild_id FROM departures")}


async def note(
    database: Database, now: datetime, *, left: Collection[int] = (), back: Collection[int] = ()
) -> None:
    def write(connection: sqlite3.Connection) -> None:
        query = "INSERT OR IGNORE INTO departures VALUES (?, ?)"
        connection.executemany(query, [(id_, now.timestamp()) for id_ in left])
        for guild_id in back:
            leagues.extend_sign_ups(connection, guild_id, now)
        query = "DELETE FROM departures WHERE guild_id = ?"
        connection.executemany(query, [(id_,) for id_ in back])

    await database.transact(write)


async def purge(database: Database, guild_id: int) -> None:
    """Delete all that belongs to a server, in short steps, so that no other write waits long.

    It stops if the bot is invited back meanwhile.
    """
    for table in _MANY:
        while await database.transact(partial(_delete_some, table, guild_id)):
            pass

    def write(connection: sqlite3.Connection) -> None:
        for table in (*_FEW, "packs", "departures"):
            connection.execute(f"DELETE FROM {table} WHERE {_DEPARTED}", (guild_id,))

    await database.transact(write)
    await database.wipe_deleted()


def _delete_some(table: str, guild_id: int, connection: sqlite3.Connection) -> bool:
    """Return false once none is left."""
    (key, most), end = _MANY[table], perf_counter() + _STEP_SECONDS
    query = f"""DELETE FROM {table}
                WHERE ({key}) IN (SELECT {key} FROM {table} WHERE {_DEPARTED} LIMIT {most})"""
    while connection.execute(query, (guild_id,)).rowcount:
        if perf_counter() > end:
            return True
    return False


async def overdue(database: Database, left_before: datetime) -> list[int]:
    query = "SELECT guild_id FROM departures WHERE left_at <= ?"
    return [row["guild_id"] for row in await database.read(query, left_before.timestamp())]
