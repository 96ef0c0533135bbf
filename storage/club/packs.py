"""The packs that a server keeps by name."""

from typing import NamedTuple

from storage.database import Database


class KeptPack(NamedTuple):
    key: str
    name: str
    game: str
    file: bytes


async def on_server(database: Database, guild_id: int) -> list[KeptPack]:
    query = "SELECT key, name, game, file FROM packs WHERE guild_id = ? ORDER BY key"
    return [KeptPack(*row) for row in await database.read(query, guild_id)]


async def keep(database: Database, guild_id: int, pack: KeptPack) -> None:
    await database.write("INSERT OR REPLACE INTO packs VALUES (?, ?, ?, ?, ?)", guild_id, *pack)


async def remove(database: Database, guild_id: int, key: str) -> None:
    await database.write("DELETE FROM packs WHERE guild_id = ? AND key = ?", guild_id, key)
