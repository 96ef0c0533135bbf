"""Reading and writing tables."""

import sqlite3
from datetime import datetime
from typing import NamedTuple, Self

from msgspec import MsgspecError, convert, json
from msgspec.structs import asdict, fields, replace

from storage import errands
from storage.damage import Damaged
from storage.database import Database, as_text
from storage.errands import Kind
from storage.people import conduct, feats, placings
from storage.people.conduct import Ending
from storage.tables import log, outbox
from storage.tables.changes import Change
from storage.tables.records import NO_CHANNEL, RULED, Status, TableRecord

_JSON_COLUMNS = ("settings", "seats", "proposals", "pause", "terms")
_DECODERS = {
    field.name: json.Decoder(field.type)
    for field in fields(TableRecord)
    if field.name in (*_JSON_COLUMNS, "thinking", "live_story")
}
UNFINISHED = "status IN ('lobby', 'running')"
_WITH_A_RESULT = (Status.FINISHED, Status.DRAWN, *RULED)


class TableChannel(NamedTuple):
    table_id: int
    channel_id: int


class Location(NamedTuple):
    guild_id: int
    channel_id: int
    parent_id: int | None

    @classmethod
    def of(cls, table: TableRecord) -> Self:
        return cls(table.guild_id, table.channel_id, table.parent_id)


class ChannelTaken(Exception):
    """The channel has a lobby or a running game already."""


class Overtaken(Exception):
    """The table was changed by another writer since it was read."""


def by_id(database: Database, table_id: int) -> TableRecord | None:
    rows = database.look_up("SELECT * FROM tables WHERE id = ?", table_id)
    return _table(rows[0]) if rows else None


def language_of(database: Database, table_id: int) -> str | None:
    """Return a table's language, even if the rest of its row is damaged."""
    rows = database.look_up("SELECT language FROM tables WHERE id = ?", table_id)
    return str(rows[0]["language"]) if rows else None


def latest_in(database: Database, channel_id: int) -> TableRecord | None:
    query = "SELECT * FROM tables WHERE channel_id = ? ORDER BY id DESC LIMIT 1"
    rows = database.look_up(query, channel_id)
    return _table(rows[0]) if rows else None


def last_played_in(database: Database, channel_id: int, skip: int = 0) -> TableRecord | None:
    query = """SELECT * FROM tables WHERE channel_id = ? AND moves > 0
               ORDER BY id DESC LIMIT 1 OFFSET ?"""
    rows = database.look_up(query, channel_id, skip)
    return _table(rows[0]) if rows else None


async def of_user(database: Database, user_id: int, *, finished_too: bool = False) -> list[int]:
    """With `finished_too`, return all that hold the person's id, even as a guest's."""
    query = f"""SELECT id FROM sitters JOIN tables ON id = table_id
                WHERE user_id = ? AND (? OR ({UNFINISHED} AND NOT guest)) ORDER BY id"""
    return [row["id"] for row in await database.read(query, user_id, finished_too)]


async def due(database: Database, uptime: float) -> list[int]:
    """Return the tables that have a reminder or a deadline due."""
    query = "SELECT id FROM tables WHERE wake_up <= ? ORDER BY wake_up"
    return [row["id"] for row in await database.read(query, uptime)]


async def on_the_clock(database: Database, guild_id: int) -> dict[int, Location]:
    """Return a server's running games that have a reminder or a deadline to come, by their ids."""
    query = """SELECT id, guild_id, channel_id, parent_id FROM tables INDEXED BY tables_by_guild
               WHERE guild_id = ? AND status = 'running' AND wake_up IS NOT NULL"""
    return {id_: Location(*location) for id_, *location in await database.read(query, guild_id)}


def _table(row: sqlite3.Row) -> TableRecord:
    values = dict(zip(row.keys(), row, strict=True))
    try:
        for name, decoder in _DECODERS.items():
            if values[name] is not None:
                values[name] = decoder.decode(values[name])
        return convert(values, TableRecord)
    except MsgspecError as error:
        raise Damaged(row["id"]) from error


async def create(database: Database, table: TableRecord, now: datetime) -> TableRecord:
    """Store a new lobby and return it with its id, or raise `ChannelTaken`."""
    return await database.transact(lambda connection: insert(connection, table, now))


def insert(connection: sqlite3.Connection, table: TableRecord, now: datetime) -> TableRecord:
    """Store a new lobby, within the caller's transaction.

    A lobby with no channel is owed a thread.
    """
    rows = connection.execute(
        """INSERT INTO tables (guild_id, channel_id, parent_id, league_id, game, status, settings,
                               seats, terms, seed, created_at, updated_at, language)
           VALUES (?1, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, coalesce(
               ?,
               (SELECT json_extract(settings, '$.language') FROM clubs
                WHERE guild_id = ?1 AND json_valid(settings)), 'en'))
           ON CONFLICT DO NOTHING RETURNING id, language""",
        (
            table.guild_id,
            table.channel_id,
            table.parent_id,
            table.league_id,
            table.game,
            Status.LOBBY,
            as_text(table.settings),
            as_text(table.seats),
            as_text(table.terms),
            table.seed,
            now.timestamp(),
            now.timestamp(),
            table.language,
        ),
    ).fetchall()
    if not rows:
        raise ChannelTaken
    [(table_id, language)] = rows
    created = replace(table, id=table_id, language=language)
    _write_sitters(connection, created)
    if table.channel_id == NO_CHANNEL:
        errands.owe(connection, Kind.THREAD, table_id, table.guild_id)
        return created
    return _inherit_card(connection, created)


def _inherit_card(connection: sqlite3.Connection, table: TableRecord) -> TableRecord:
    """A thread hangs under one card, so that goes to the latest table in the thread."""
    query = "SELECT id, parent_id, card_id FROM tables WHERE channel_id = ? AND card_id IS NOT NULL"
    for earlier, parent_id, card_id in connection.execute(query, (table.channel_id,)).fetchall():
        connection.execute("UPDATE tables SET card_id = NULL WHERE id = ?", (earlier,))
        query = "UPDATE tables SET parent_id = ?, card_id = ? WHERE id = ?"
        connection.execute(query, (parent_id, card_id, table.id))
        errands.owe_for_table(connection, table.id)
        table = replace(table, parent_id=parent_id, card_id=card_id)
    return table


def is_news(before: TableRecord, table: TableRecord) -> bool:
    """Whether a change is more than a move, and so shows outside the game's own channel."""

    def outline(record: TableRecord) -> object:
        people = [(s.user_id, s.name, s.starter, s.is_rated) for s in record.seats]
        return record.status, record.settings, record.terms, people, record.user_ids

    return outline(before) != outline(table)


async def save(
    database: Database, change: Change, now: datetime, before: TableRecord | None = None
) -> TableRecord:
    """Store a change in one transaction, and return the table at its new revision.

    Given the table as it was `before`, it spares writing again what a move leaves alone.
    """
    table = change.table
    news = before is None or is_news(before, table)
    ends = before is not None and before.status is Status.RUNNING and table.status in _WITH_A_RESULT

    def write(connection: sqlite3.Connection) -> None:
        updated = connection.execute(
            """UPDATE tables SET settings = :settings, seats = :seats, proposals = :proposals,
                   pause = :pause, terms = :terms, status = :status, snapshot = :snapshot,
                   moves = :moves, rolled = :rolled, reported = :reported, wake_up = :wake_up,
                   counted_at = :counted_at, updated_at = :now, thinking = :thinking,
                   revision = revision + 1
               WHERE id = :id AND revision = :revision""",
            {
                **asdict(table),
                **{name: as_text(getattr(table, name)) for name in _JSON_COLUMNS},
                "thinking": table.thinking and as_text(table.thinking),
                "now": now.timestamp(),
            },
        )
        if not updated.rowcount:
            raise Overtaken(f"table {table.id} is past revision {table.revision}")
        if news:
            _write_news(connection, table, before, now)
        if ends:
            errands.owe(connection, Kind.RESULT, table.id, table.guild_id)
        if change.undo_from is not None:
            log.undo(connection, table.id, change.undo_from)
        if change.entries:
            log.append(connection, table.id, change.entries, now)
        if change.posts:
            outbox.owe(connection, table.id, change.posts, now)
        _write_results(connection, change, now)

    await database.transact(write)
    return replace(table, revision=table.revision + 1)


def _write_results(connection: sqlite3.Connection, change: Change, now: datetime) -> None:
    table = change.table
    if change.result is not None:
        placings.rate(connection, table.guild_id, table.id, change.result, now)
    if change.feat is not None:
        feats.note(connection, change.feat)
    if change.struck:
        placings.strike(connection, table.id)
        query = "UPDATE tables SET struck_at = ? WHERE id = ?"
        connection.execute(query, (now.timestamp(), table.id))


def _endings(table: TableRecord) -> dict[int, Ending]:
    """Return how a game has ended for those who began it, and for whom it has."""
    found = {}
    for seat in table.seats:
        if (user_id := seat.first_holder) is None:
            continue
        if seat.forfeited or seat.called_off:
            found[user_id] = Ending.FORFEITED if seat.forfeited else Ending.CALLED_OFF
        elif table.status in _WITH_A_RESULT:
            found[user_id] = Ending.FINISHED
    return found


def _write_news(
    connection: sqlite3.Connection, table: TableRecord, before: TableRecord | None, now: datetime
) -> None:
    """The story of the live post goes with anybody whom it may name."""
    _write_sitters(connection, table)
    errands.owe_for_table(connection, table.id)
    if table.terms.binding:
        conduct.note(connection, table.guild_id, table.id, _endings(table), now)
    if before is not None and before.player_ids - table.player_ids:
        connection.execute("UPDATE tables SET live_story = NULL WHERE id = ?", (table.id,))


async def set_live_message(database: Database, table_id: int, message_id: int | None) -> None:
    query = "UPDATE tables SET live_message_id = ?, live_story = NULL WHERE id = ?"
    await database.write(query, message_id, table_id)


async def discard(database: Database, table_id: int, channel_id: int) -> int | None:
    """Abandon a table without reading it, and owe no more posts for it.

    Return its server's id, unless it was over already.
    """

    def write(connection: sqlite3.Connection) -> int | None:
        query = f"""UPDATE tables SET status = ?, wake_up = NULL, thinking = NULL,
                    revision = revision + 1
                    WHERE id = ? AND channel_id = ? AND {UNFINISHED} RETURNING guild_id"""
        ended = connection.execute(query, (Status.ABANDONED, table_id, channel_id)).fetchall()
        connection.execute(
            """UPDATE posts SET message_id = ? WHERE message_id IS NULL
               AND table_id = (SELECT id FROM tables WHERE id = ? AND channel_id = ?)""",
            (outbox.NEVER_SENT, table_id, channel_id),
        )
        errands.owe_for_table(connection, table_id)
        return next((guild_id for (guild_id,) in ended), None)

    return await database.transact(write)


async def erase_people(database: Database, table_id: int) -> None:
    """From a row that cannot be read, nobody can be taken out alone. It stays unreadable."""

    def write(connection: sqlite3.Connection) -> None:
        query = """UPDATE tables SET seats = '', proposals = '', terms = '', live_story = NULL
                   WHERE id = ?"""
        connection.execute(query, (table_id,))
        connection.execute("DELETE FROM sitters WHERE table_id = ?", (table_id,))

    await database.transact(write)


async def set_wake_up(database: Database, table_id: int, uptime: float) -> None:
    await database.write("UPDATE tables SET wake_up = ? WHERE id = ?", uptime, table_id)


def _write_sitters(connection: sqlite3.Connection, table: TableRecord) -> None:
    connection.execute("DELETE FROM sitters WHERE table_id = ?", (table.id,))
    guests = table.guest_ids
    connection.executemany(
        "INSERT INTO sitters (user_id, table_id, guest) VALUES (?, ?, ?)",
        [(user_id, table.id, user_id in guests) for user_id in table.user_ids | guests],
    )


async def thinking(database: Database) -> list[int]:
    query = "SELECT id FROM tables INDEXED BY thinking_tables WHERE thinking IS NOT NULL"
    return [row["id"] for row in await database.read(query)]


async def unfinished_in(
    database: Database, *, user_id: int | None = None, guild_id: int | None = None
) -> list[TableChannel]:
    """Return where a person's or a server's lobbies and running games are, the stalest first."""
    query = f"""SELECT id, channel_id FROM tables WHERE {UNFINISHED} AND channel_id AND (
                    guild_id = ?
                    OR id IN (SELECT table_id FROM sitters WHERE user_id = ? AND NOT guest))
                ORDER BY updated_at"""
    return [TableChannel(*row) for row in await database.read(query, guild_id, user_id)]


def unfinished_at(database: Database, channel_id: int) -> TableChannel | None:
    query = f"SELECT id, channel_id FROM tables WHERE channel_id = ? AND {UNFINISHED}"
    rows = database.look_up(query, channel_id)
    return TableChannel(*rows[0]) if rows else None


async def listed(database: Database, guild_id: int, status: Status) -> list[int]:
    """Return a server's lobbies or its running games, the liveliest first."""
    query = """SELECT id FROM tables WHERE guild_id = ? AND status = ? AND channel_id
               ORDER BY updated_at DESC, id DESC"""
    return [id_ for (id_,) in await database.read(query, guild_id, status)]


def is_unfinished(database: Database, table_id: int) -> bool:
    return bool(database.look_up(f"SELECT 1 FROM tables WHERE id = ? AND {UNFINISHED}", table_id))


def has_called_since(database: Database, guild_id: int, user_id: int, since: datetime) -> bool:
    """Whether a person has lately opened a lobby on a server that called a role."""
    query = """SELECT 1 FROM sitters JOIN tables ON id = table_id
               WHERE user_id = ?1 AND guild_id = ?2 AND created_at > ?3
                   AND iif(json_valid(terms) AND json_valid(seats), json_extract(terms, '$.role')
                           AND json_extract(seats, '$[0].user_id') = ?1, 0)"""
    return bool(database.look_up(query, user_id, guild_id, since.timestamp()))
