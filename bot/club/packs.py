"""A server's own packs. A game takes a copy, so changing one here changes no game."""

from bot.club.refusals import ClubReason, ClubRefusal
from bot.table.locks import Locks
from rules.core.typed.folding import name_key
from storage.club import packs
from storage.club.packs import KeptPack
from storage.database import Database

MOST_KEPT = 25


class PackLibrary:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._locks = Locks()

    async def on_server(self, guild_id: int) -> list[KeptPack]:
        return await packs.on_server(self._database, guild_id)

    async def named(self, guild_id: int, typed: str) -> KeptPack:
        """Only the whole name will do, since a guess could delete the wrong one."""
        for pack in await self.on_server(guild_id):
            if name_key(typed) in (pack.key, name_key(pack.name)):
                return pack
        raise ClubRefusal(ClubReason.NO_PACK)

    async def keep(self, guild_id: int, name: str, game: str, file: bytes) -> KeptPack | None:
        """Return the pack of that name which it replaces, if any."""
        async with self._locks[guild_id]:
            kept = {pack.key: pack for pack in await self.on_server(guild_id)}
            if name_key(name) not in kept and len(kept) >= MOST_KEPT:
                raise ClubRefusal(ClubReason.TOO_MANY_PACKS, limit=MOST_KEPT)
            await packs.keep(self._database, guild_id, KeptPack(name_key(name), name, game, file))
            return kept.get(name_key(name))

    async def remove(self, guild_id: int, typed: str) -> KeptPack:
        async with self._locks[guild_id]:
            pack = await self.named(guild_id, typed)
            await packs.remove(self._database, guild_id, pack.key)
            return pack
