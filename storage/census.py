"""Counts, for whoever hosts the bot and for its limits."""

from storage.database import Database
from storage.tables.tables import UNFINISHED


async def _count(database: Database, query: str, *parameters: object) -> int:
    [(count,)] = await database.read(f"SELECT count(*) {query}", *parameters)
    return int(count)


async def running(database: Database) -> int:
    return await _count(database, "FROM tables INDEXED BY tables_by_guild WHERE status = 'running'")


async def owed_posts(database: Database) -> int:
    return await _count(database, "FROM posts WHERE message_id IS NULL")


async def open_on_server(database: Database, guild_id: int) -> int:
    query = f"FROM tables WHERE guild_id = ? AND {UNFINISHED}"
    return await _count(database, query, guild_id)


async def running_ids(database: Database) -> list[int]:
    return [id_ for (id_,) in await database.read("SELECT id FROM tables WHERE status = 'running'")]


async def league_ids(database: Database) -> list[int]:
    return [id_ for (id_,) in await database.read("SELECT id FROM leagues")]
