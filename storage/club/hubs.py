"""Each server's greeting, its home and the hub's message there."""

import sqlite3

from msgspec import Struct, convert

from storage import errands
from storage.club.clubs import ClubSettings
from storage.database import Database, as_text
from storage.errands import Kind


class Hub(Struct, frozen=True):
    guild_id: int
    channel_id: int
    """The club's home."""
    posted_in: int | None
    """Where the message is, which is elsewhere just after the home has moved."""
    message_id: int | None
    shown: int | None
    """A checksum of what the message shows."""
    renewed_at: float


def on_server(database: Database, guild_id: int) -> Hub | None:
    rows = database.look_up("SELECT * FROM hubs WHERE guild_id = ?", guild_id)
    return convert(dict(rows[0]), Hub) if rows else None


def count(database: Database) -> int:
    [(hubs,)] = database.look_up("SELECT count(*) FROM hubs")
    return int(hubs)


async def set_home(database: Database, guild_id: int, channel_id: int) -> None:
    def write(connection: sqlite3.Connection) -> None:
        query = """INSERT INTO hubs (guild_id, channel_id) VALUES (?1, ?2)
                   ON CONFLICT DO UPDATE SET channel_id = ?2, renewed_at = 0"""
        connection.execute(query, (guild_id, channel_id))
        errands.owe(connection, Kind.HUB, guild_id, guild_id)

    await database.transact(write)


async def note_shown(database: Database, hub: Hub) -> None:
    """Store what has been posted, and leave the home alone, which may have moved meanwhile."""
    query = """UPDATE hubs SET posted_in = ?, message_id = ?, shown = ?,
               renewed_at = iif(channel_id = ?1, ?, 0) WHERE guild_id = ?"""
    values = hub.posted_in, hub.message_id, hub.shown, hub.renewed_at, hub.guild_id
    await database.write(query, *values)


async def drop(database: Database, hub: Hub) -> None:
    """Delete a hub, unless its home has moved meanwhile."""
    query = "DELETE FROM hubs WHERE guild_id = ? AND channel_id = ?"
    await database.write(query, hub.guild_id, hub.channel_id)


async def owe_greeting(database: Database, guild_id: int, settings: ClubSettings) -> None:
    """Owe a server its greeting and give it its first settings, unless it has had them before."""

    def write(connection: sqlite3.Connection) -> None:
        if connection.execute("INSERT OR IGNORE INTO greetings VALUES (?)", (guild_id,)).rowcount:
            query = "INSERT OR IGNORE INTO clubs VALUES (?, ?)"
            connection.execute(query, (guild_id, as_text(settings)))
            errands.owe(connection, Kind.GREETING, guild_id, guild_id)

    await database.transact(write)
