"""The queue: those who seek a game."""

import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime

from msgspec import MsgspecError, Struct, convert, json
from msgspec.structs import asdict

from storage import errands
from storage.database import Database, as_text
from storage.errands import Kind
from storage.tables import tables
from storage.tables.records import TableRecord


class Seeker(Struct, frozen=True):
    guild_id: int
    game: str
    """The id of a game or variant."""
    user_id: int
    name: str
    channel_id: int
    """Where a thread for their game could be opened."""
    expires_at: float
    sees: tuple[int, ...] = ()
    """The channels of earlier seekers that this one may see."""
    time: str | None = None
    players: int | None = None
    """With `None`, either may be anything."""
    id: int = 0
    """The longest waiting has the lowest."""


class Gone(Exception):
    """One of a game's players has left the queue meanwhile."""


async def enter(database: Database, seeker: Seeker) -> None:
    """Store an entry, in the place of the person's earlier one for that game."""

    def write(connection: sqlite3.Connection) -> None:
        connection.execute(
            """INSERT OR REPLACE INTO seekers (
                   guild_id, game, user_id, name, channel_id, expires_at, sees, time, players)
               VALUES (
                   :guild_id, :game, :user_id, :name, :channel_id, :expires_at, :sees, :time,
                   :players)""",
            asdict(seeker) | {"sees": as_text(seeker.sees)},
        )
        errands.owe(connection, Kind.QUEUE, seeker.guild_id, seeker.guild_id)

    await database.transact(write)


def waiting(database: Database, guild_id: int, now: datetime) -> list[Seeker]:
    """A damaged entry is left out, and expires like any other."""
    query = "SELECT * FROM seekers WHERE guild_id = ? AND expires_at > ? ORDER BY id"
    found = []
    for row in database.look_up(query, guild_id, now.timestamp()):
        with suppress(MsgspecError):
            found.append(convert({**row, "sees": json.decode(row["sees"])}, Seeker))
    return found


async def leave(database: Database, guild_id: int, user_id: int, game: str) -> None:
    query = "DELETE FROM seekers WHERE guild_id = ? AND user_id = ? AND game = ?"
    await database.write(query, guild_id, user_id, game)


async def drop(database: Database, guild_id: int, user_id: int) -> None:
    """Delete all of a person's entries on a server."""
    query = "DELETE FROM seekers WHERE guild_id = ? AND user_id = ?"
    await database.write(query, guild_id, user_id)


async def expire(database: Database, guild_id: int, now: datetime) -> None:
    query = "DELETE FROM seekers WHERE guild_id = ? AND expires_at <= ?"
    await database.write(query, guild_id, now.timestamp())


async def seat(
    database: Database, seekers: Sequence[Seeker], table: TableRecord, now: datetime
) -> None:
    """Take people out of the queue and store their table, both or neither."""

    def write(connection: sqlite3.Connection) -> None:
        query = "DELETE FROM seekers WHERE id = ?"
        if connection.executemany(query, [(s.id,) for s in seekers]).rowcount < len(seekers):
            raise Gone
        tables.insert(connection, table, now)

    await database.transact(write)
