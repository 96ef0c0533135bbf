"""The queue: those who seek a game."""

import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, timedelta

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
    """The longest waiting has the lowest. One who is seated without waiting has 0."""
    told: int = 0
    """1 once its owner has been told that it has expired."""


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
    return _where(database, "guild_id = ? AND expires_at > ?", guild_id, now.timestamp())


def expired(database: Database, guild_id: int, now: datetime) -> list[Seeker]:
    return _where(database, "guild_id = ? AND expires_at <= ?", guild_id, now.timestamp())


def of_user(database: Database, user_id: int) -> list[Seeker]:
    """Return a person's entries on all servers, expired ones too."""
    return _where(database, "user_id = ?", user_id)


def _where(database: Database, condition: str, *values: object) -> list[Seeker]:
    """A damaged entry is left out, and is deleted in time like any other."""
    found = []
    for row in database.look_up(f"SELECT * FROM seekers WHERE {condition} ORDER BY id", *values):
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


async def expire(database: Database, guild_id: int, now: datetime, kept: timedelta) -> None:
    """Owe word of the entries that have expired, and delete those that did so long enough ago."""

    def write(connection: sqlite3.Connection) -> None:
        overdue = "FROM seekers WHERE guild_id = ? AND expires_at <= ?"
        connection.execute(f"DELETE {overdue}", (guild_id, (now - kept).timestamp()))
        query = f"SELECT 1 {overdue} AND NOT told"
        if connection.execute(query, (guild_id, now.timestamp())).fetchall():
            errands.owe(connection, Kind.EXPIRY, guild_id, guild_id)

    await database.transact(write)


async def note_told(database: Database, seekers: Sequence[Seeker]) -> None:
    query = "UPDATE seekers SET told = 1 WHERE id IN (SELECT value FROM json_each(?))"
    await database.write(query, as_text([seeker.id for seeker in seekers]))


async def seat(
    database: Database, seekers: Sequence[Seeker], table: TableRecord, now: datetime
) -> TableRecord:
    """Take people out of the queue for a game and store their table, both or neither."""

    def write(connection: sqlite3.Connection) -> TableRecord:
        query = "DELETE FROM seekers WHERE guild_id = ? AND game = ? AND user_id = ?"
        for seeker in seekers:
            key = seeker.guild_id, seeker.game, seeker.user_id
            if not connection.execute(query, key).rowcount and seeker.id:
                raise Gone
        return tables.insert(connection, table, now)

    return await database.transact(write)
