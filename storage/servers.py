"""Servers that the bot has left, and the end of their data."""

from collections.abc import Collection
from datetime import datetime

from storage.database import Database


async def known(database: Database) -> set[int]:
    """Return the servers that have data, hopping from one to the next in the index."""
    query = """WITH RECURSIVE hop (id) AS (
                   SELECT min(guild_id) FROM tables UNION ALL
                   SELECT (SELECT min(guild_id) FROM tables WHERE guild_id > hop.id)
                   FROM hop WHERE hop.id IS NOT NULL)
               SELECT id FROM hop WHERE id IS NOT NULL"""
    return {row["id"] for row in await database.read(query)}


async def departed(database: Database) -> set[int]:
    return {row["guild_id"] for row in await database.read("SELECT guild_id FROM departures")}


async def note(
    database: Database, now: datetime, *, left: Collection[int] = (), back: Collection[int] = ()
) -> None:
    async with database.transaction() as connection:
        query = "INSERT OR IGNORE INTO departures VALUES (?, ?)"
        await connection.executemany(query, [(id_, now.timestamp()) for id_ in left])
        query = "DELETE FROM departures WHERE guild_id = ?"
        await connection.executemany(query, [(id_,) for id_ in back])


async def purge(database: Database, left_before: datetime) -> None:
    """Delete all that belongs to the servers that the bot left so long ago."""
    query = "SELECT guild_id FROM departures WHERE left_at <= ?"
    for (guild_id,) in await database.read(query, left_before.timestamp()):
        async with database.transaction() as connection:
            for table in ("tables", "ratings", "departures"):
                await connection.execute(f"DELETE FROM {table} WHERE guild_id = ?", (guild_id,))
        await database.wipe_journal()
