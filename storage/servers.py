"""Servers that the bot has left, and the end of their data."""

import sqlite3
from collections.abc import Collection
from datetime import datetime

from storage.club import leagues
from storage.database import Database

_OF_PEOPLE = ("ratings", "placings", "reratings", "seekers", "bars", "blocks", "puzzle_solvers")
_BY_SERVER = (*_OF_PEOPLE, "clubs", "leagues", "hubs", "greetings", "errands", "packs")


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
    """Delete all that belongs to a server, a game at a time, so that no other write waits long.

    It stops if the bot is invited back meanwhile.
    """
    departed = "guild_id IN (SELECT guild_id FROM departures WHERE guild_id = ?)"
    for (table_id,) in await database.read("SELECT id FROM tables WHERE guild_id = ?", guild_id):
        await database.write(f"DELETE FROM tables WHERE id = ? AND {departed}", table_id, guild_id)

    def write(connection: sqlite3.Connection) -> None:
        for table in (*_BY_SERVER, "departures"):
            connection.execute(f"DELETE FROM {table} WHERE {departed}", (guild_id,))

    await database.transact(write)
    await database.wipe_deleted()


async def overdue(database: Database, left_before: datetime) -> list[int]:
    query = "SELECT guild_id FROM departures WHERE left_at <= ?"
    return [row["guild_id"] for row in await database.read(query, left_before.timestamp())]
