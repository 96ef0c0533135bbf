"""Reading and writing tables, with their seats and logs."""

import sqlite3
from datetime import datetime

import aiosqlite
from msgspec import convert, json
from msgspec.structs import astuple, replace

from storage import outbox
from storage.database import Database
from storage.records import Change, LogEntry, TableRecord

# One statement, so that a table and its seats are read from the same moment.
_TABLE = """
    SELECT *, (
        SELECT json_group_array(json_object(
            'seat', seat, 'user_id', user_id, 'name', name, 'computer', computer,
            'ticket', ticket, 'briefed', briefed, 'abandons', abandons))
        FROM seats WHERE table_id = tables.id) AS seats
    FROM tables"""


class ChannelTaken(Exception):
    """The channel has a lobby or a running game already."""


class Overtaken(Exception):
    """The table was changed by another writer since it was read."""


async def by_id(database: Database, table_id: int) -> TableRecord | None:
    return _table(await database.read(f"{_TABLE} WHERE id = ?", table_id))


async def latest_in(database: Database, channel_id: int) -> TableRecord | None:
    query = f"{_TABLE} WHERE channel_id = ? ORDER BY id DESC LIMIT 1"
    return _table(await database.read(query, channel_id))


def _table(rows: list[sqlite3.Row]) -> TableRecord | None:
    if not rows:
        return None
    fields = dict(rows[0])
    fields["settings"] = json.decode(fields["settings"])
    fields["seats"] = sorted(json.decode(fields["seats"]), key=lambda seat: seat["seat"])
    return convert(fields, TableRecord, strict=False)


async def log(database: Database, table_id: int, first: int, end: int) -> list[LogEntry]:
    """Return the entries numbered from `first` up to, but not including, `end`."""
    query = "SELECT * FROM log WHERE table_id = ? AND number >= ? AND number < ? ORDER BY number"
    rows = await database.read(query, table_id, first, end)
    return [convert({**row, "rolls": json.decode(row["rolls"])}, LogEntry) for row in rows]


async def create(database: Database, table: TableRecord, now: datetime) -> TableRecord:
    """Store a new table and return it with its id, or raise `ChannelTaken`."""
    async with database.transaction() as connection:
        rows = await connection.execute_fetchall(
            """INSERT INTO tables (
                   guild_id, channel_id, game, status, settings, seed, created_at, updated_at)
               VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING RETURNING id""",
            (
                *(table.guild_id, table.channel_id, table.game, table.status),
                *(_text(table.settings), table.seed, now.timestamp(), now.timestamp()),
            ),
        )
        if not rows:
            raise ChannelTaken
        [(table_id,)] = rows
        table = replace(table, id=table_id)
        await _write_seats(connection, table)
    return table


async def save(database: Database, change: Change, now: datetime) -> TableRecord:
    """Store a change in one transaction, and return the table at its new revision."""
    table = change.table
    async with database.transaction() as connection:
        updated = await connection.execute(
            """UPDATE tables SET status = ?, settings = ?, snapshot = ?, moves = ?, rolled = ?,
                   reported = ?, updated_at = ?, revision = revision + 1
               WHERE id = ? AND revision = ?""",
            (
                *(table.status, _text(table.settings), table.snapshot, table.moves, table.rolled),
                *(table.reported, now.timestamp(), table.id, table.revision),
            ),
        )
        if not updated.rowcount:
            raise Overtaken(f"table {table.id} is past revision {table.revision}")
        await _write_seats(connection, table)
        await connection.executemany(
            """INSERT INTO log (table_id, number, cause, seat, action, events, rolls, made_at)
               VALUES (?, ?, ?, ?, ?, ?, ?, ?)""",
            [
                (table.id, *astuple(entry)[:-1], _text(entry.rolls), now.timestamp())
                for entry in change.entries
            ],
        )
        await outbox.owe(connection, table.id, change.posts, now)
    return replace(table, revision=table.revision + 1)


async def set_live_message(database: Database, table_id: int, message_id: int | None) -> None:
    async with database.transaction() as connection:
        query = "UPDATE tables SET live_message_id = ? WHERE id = ?"
        await connection.execute(query, (message_id, table_id))


async def _write_seats(connection: aiosqlite.Connection, table: TableRecord) -> None:
    await connection.execute("DELETE FROM seats WHERE table_id = ?", (table.id,))
    await connection.executemany(
        """INSERT INTO seats (table_id, seat, user_id, name, computer, ticket, briefed, abandons)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?)""",
        [(table.id, number, *astuple(seat)) for number, seat in enumerate(table.seats)],
    )


def _text(value: object) -> str:
    return json.encode(value).decode()
