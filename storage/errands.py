"""The club's work that is owed, from the change that causes it until it is done."""

import sqlite3
from datetime import datetime
from enum import StrEnum

from msgspec import Struct, convert

from storage.database import Database


class Kind(StrEnum):
    """The most urgent first."""

    FORGET = "forget"
    """Finish deleting a person's data. It belongs to `NO_SERVER`."""
    CARD = "card"
    """Bring a table's card and its thread's name up to date."""
    QUEUE = "queue"
    """Match those who seek a game on a server."""
    RESULT = "result"
    """Tell a server's channel for results how a game has ended, and keep that post true."""
    LEAGUE = "league"
    """Enter a league's results, and pair its next round."""
    BULLETIN = "bulletin"
    """Bring a league's posts up to date."""
    THREAD = "thread"
    """Open a table's thread, and post its lobby or start its game there."""
    GREETING = "greeting"
    """Greet a server that has invited the bot."""
    EXPIRY = "expiry"
    """Tell people that their entries in a server's queue have expired."""
    HUB = "hub"
    """Keep a server's hub true, and there. The database's triggers owe it."""
    RERATE = "rerate"
    """Rate again the games that came after those that were struck on a server."""


NO_SERVER = 0
"""Stands for the server of what belongs to none, such as a game in direct messages.

No server's limit or removal touches such a game.
"""


class Errand(Struct, frozen=True):
    kind: Kind
    subject: int
    """The id of a table, a league, a server or a person."""
    guild_id: int
    version: int
    attempts: int
    first_tried_at: float | None
    """If there is one, an earlier attempt may have done a part of it."""

    def __str__(self) -> str:
        """For the log, which holds no person's id."""
        return self.kind if self.kind is Kind.FORGET else f"{self.kind} {self.subject}"


def owe(connection: sqlite3.Connection, kind: Kind, subject: int, guild_id: int) -> None:
    """Make it due at once, within the caller's transaction."""
    query = """INSERT INTO errands (kind, subject, guild_id, due_at) VALUES (?, ?, ?, 0)
               ON CONFLICT DO UPDATE SET due_at = 0, version = version + 1"""
    connection.execute(query, (kind, subject, guild_id))


def owe_for_table(connection: sqlite3.Connection, table_id: int) -> None:
    """Owe what follows from a change to a table's status, its players or its options."""
    query = "SELECT guild_id, card_id, league_id FROM tables WHERE id = ?"
    for guild_id, card_id, league_id in connection.execute(query, (table_id,)):
        if card_id is not None:
            owe(connection, Kind.CARD, table_id, guild_id)
        if _is_announced(connection, table_id):
            owe(connection, Kind.RESULT, table_id, guild_id)
        if league_id is not None:
            owe(connection, Kind.LEAGUE, league_id, guild_id)


def _is_announced(connection: sqlite3.Connection, table_id: int) -> bool:
    """Whether a table's result has been posted, or may be on its way."""
    query = """SELECT 1 FROM result_posts WHERE table_id = ?1
               UNION SELECT 1 FROM errands WHERE kind = ?2 AND subject = ?1"""
    return bool(connection.execute(query, (table_id, Kind.RESULT)).fetchall())


def find(database: Database, kind: Kind, subject: int) -> Errand | None:
    rows = database.look_up("SELECT * FROM errands WHERE kind = ? AND subject = ?", kind, subject)
    return convert(dict(rows[0]), Errand) if rows else None


def next_due(database: Database, guild_id: int, now: datetime) -> Errand | None:
    query = """SELECT * FROM errands INDEXED BY errands_in_turn
               WHERE guild_id = ? AND kind = ? AND due_at <= ? ORDER BY subject LIMIT 1"""
    due = (row for kind in Kind for row in database.look_up(query, guild_id, kind, now.timestamp()))
    return next((convert(dict(row), Errand) for row in due), None)


async def due_servers(database: Database, now: datetime) -> list[int]:
    query = "SELECT DISTINCT guild_id FROM errands WHERE due_at <= ?"
    return [guild_id for (guild_id,) in await database.read(query, now.timestamp())]


async def begin(database: Database, errand: Errand, now: datetime) -> None:
    """Note an attempt before it is made, since a crash would leave no other sign of it."""
    query = """UPDATE errands SET attempts = attempts + 1,
               first_tried_at = coalesce(first_tried_at, ?) WHERE kind = ? AND subject = ?"""
    await database.write(query, now.timestamp(), errand.kind, errand.subject)


async def put_off(database: Database, errand: Errand, until: datetime) -> None:
    query = "UPDATE errands SET due_at = ? WHERE kind = ? AND subject = ? AND version = ?"
    await database.write(query, until.timestamp(), errand.kind, errand.subject, errand.version)


async def finish(database: Database, errand: Errand, again: datetime | None) -> None:
    """Cross it off, or have it done `again`. If it has been owed anew meanwhile, it stays due."""

    def write(connection: sqlite3.Connection) -> None:
        key = (errand.kind, errand.subject)
        query = "UPDATE errands SET attempts = 0, first_tried_at = NULL"
        connection.execute(f"{query} WHERE kind = ? AND subject = ?", key)
        same = "WHERE kind = ? AND subject = ? AND version = ?"
        if again is None:
            connection.execute(f"DELETE FROM errands {same}", (*key, errand.version))
        else:
            query = f"UPDATE errands SET due_at = ? {same}"
            connection.execute(query, (again.timestamp(), *key, errand.version))

    await database.transact(write)


async def hasten(database: Database, guild_id: int) -> None:
    await database.write("UPDATE errands SET due_at = 0 WHERE guild_id = ?", guild_id)
