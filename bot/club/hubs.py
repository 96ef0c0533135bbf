"""Where each server's club is at home, and what its hub there shows."""

from storage.club import hubs
from storage.club.clubs import ClubSettings
from storage.club.hubs import Hub
from storage.database import Database
from storage.tables.records import NO_CHANNEL


class Hubs:
    def __init__(self, database: Database) -> None:
        self._database = database

    def on_server(self, guild_id: int) -> Hub | None:
        return hubs.on_server(self._database, guild_id)

    def count(self) -> int:
        return hubs.count(self._database)

    def home(self, guild_id: int) -> int | None:
        hub = self.on_server(guild_id)
        return (hub and hub.channel_id) or None

    async def set_home(self, guild_id: int, channel_id: int | None) -> None:
        """With `None`, the hub's errand takes its message away."""
        await hubs.set_home(self._database, guild_id, channel_id or NO_CHANNEL)

    async def note_shown(self, hub: Hub) -> None:
        await hubs.note_shown(self._database, hub)

    async def drop(self, hub: Hub) -> None:
        await hubs.drop(self._database, hub)

    async def owe_greeting(self, guild_id: int, language: str) -> None:
        """A new server begins in that language."""
        await hubs.owe_greeting(self._database, guild_id, ClubSettings(language=language))
