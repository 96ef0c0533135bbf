"""The posts that are owed, from the move that causes one until Discord has taken it."""

import sqlite3
import zlib
from collections.abc import Collection, Sequence
from datetime import datetime

from msgspec import MsgspecError, convert, json

from storage.damage import Damaged
from storage.database import Database, as_text
from storage.tables.changes import Post
from storage.tables.notices import NoticeKind
from storage.tables.records import Status, Story

NEVER_SENT = 0
"""In place of a message's id. A post with none at all is still owed."""


def owe(
    connection: sqlite3.Connection, table_id: int, posts: Sequence[Post], now: datetime
) -> None:
    """Add posts within the caller's transaction."""
    connection.executemany(
        """INSERT INTO posts (
               table_id, status, first_move, end_move, called, notice, due_at, snapshot, message_id,
               asks)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
        [
            (
                table_id,
                post.status,
                post.first_move,
                post.end_move,
                as_text(post.called),
                as_text(post.notice),
                now.timestamp(),
                post.snapshot and zlib.compress(post.snapshot.encode()),
                NEVER_SENT if post.silent else None,
                post.asks,
            )
            for post in posts
        ],
    )


def read_post(row: sqlite3.Row) -> Post:
    try:
        decoded = {name: json.decode(row[name]) for name in ("called", "notice")}
        snapshot = row["snapshot"] and zlib.decompress(row["snapshot"]).decode()
        return convert({**row, **decoded, "snapshot": snapshot}, Post)
    except (MsgspecError, zlib.error) as error:
        raise Damaged(row["table_id"]) from error


def owed(database: Database, table_id: int) -> list[Post]:
    """Return a table's undelivered posts, oldest first. A damaged one comes as `silent`."""
    query = """SELECT * FROM posts INDEXED BY owed_posts
               WHERE table_id = ? AND message_id IS NULL ORDER BY id"""
    return [_owed_post(row) for row in database.look_up(query, table_id)]


def _owed_post(row: sqlite3.Row) -> Post:
    try:
        return read_post(row)
    except Damaged:
        return Post(Status.RUNNING, None, 0, 0, id=row["id"], silent=True)


async def due_tables(database: Database, now: datetime) -> list[int]:
    """Return the tables whose owed posts may be tried again."""
    query = """SELECT table_id FROM posts INDEXED BY owed_posts WHERE message_id IS NULL
               GROUP BY table_id HAVING max(due_at) <= ?"""
    return [row["table_id"] for row in await database.read(query, now.timestamp())]


async def put_off(database: Database, post: Post, until: datetime) -> None:
    query = "UPDATE posts SET attempts = attempts + 1, due_at = ? WHERE id = ?"
    await database.write(query, until.timestamp(), post.id)


async def put_all_off(database: Database, table_id: int, until: datetime) -> None:
    query = "UPDATE posts SET due_at = ? WHERE table_id = ? AND message_id IS NULL"
    await database.write(query, until.timestamp(), table_id)


async def hasten(database: Database, guild_id: int, now: datetime) -> None:
    """Make all that is owed to a server due now."""
    query = """UPDATE posts SET due_at = ? WHERE message_id IS NULL
               AND table_id IN (SELECT id FROM tables WHERE guild_id = ?)"""
    await database.write(query, now.timestamp(), guild_id)


async def hasten_notices(database: Database, guild_id: int, news: NoticeKind) -> None:
    """Make a server's owed notices of one kind due now."""
    query = """UPDATE posts INDEXED BY owed_posts SET due_at = 0
               WHERE message_id IS NULL AND instr(notice, ?)
                   AND (SELECT guild_id FROM tables WHERE id = table_id) = ?"""
    await database.write(query, as_text(news), guild_id)


async def set_called(database: Database, posts: Sequence[Post]) -> None:
    def write(connection: sqlite3.Connection) -> None:
        query = "UPDATE posts SET called = ? WHERE id = ?"
        connection.executemany(query, [(as_text(post.called), post.id) for post in posts])

    await database.transact(write)


async def owing_tables(database: Database) -> set[int]:
    query = "SELECT DISTINCT table_id FROM posts INDEXED BY owed_posts WHERE message_id IS NULL"
    return {row["table_id"] for row in await database.read(query)}


def asking(database: Database, table_id: int) -> list[tuple[int, int, Post]]:
    """Return each proposal whose buttons are still posted, its message's id and its post."""
    query = """SELECT * FROM posts INDEXED BY asking_posts
               WHERE table_id = ? AND asks IS NOT NULL AND message_id > 0"""
    rows = database.look_up(query, table_id)
    return [(row["asks"], row["message_id"], _owed_post(row)) for row in rows]


async def stop_asking(database: Database, table_id: int, proposal: int) -> None:
    query = "UPDATE posts SET asks = NULL WHERE table_id = ? AND asks = ?"
    await database.write(query, table_id, proposal)


async def delivered(
    database: Database,
    post: Post,
    message_id: int,
    live: Story | None,
    named: Collection[int] = (),
) -> None:
    """Mark a post as delivered. If its story is given, it now carries its game's buttons.

    The story is not kept if one of those `named` in it was forgotten while it was on its way.
    """

    def write(connection: sqlite3.Connection) -> None:
        connection.execute(
            """UPDATE posts SET message_id = ?,
               snapshot = iif(first_move < end_move, snapshot, NULL) WHERE id = ?""",
            (message_id, post.id),
        )
        if post.snapshot is not None:
            query = "SELECT user_id FROM sitters JOIN posts USING (table_id) WHERE id = ?"
            known = {user_id for (user_id,) in connection.execute(query, (post.id,))}
            story = as_text(live) if live and known.issuperset(named) else None
            connection.execute(
                """UPDATE tables SET live_message_id = ?, live_story = ?
                   WHERE id = (SELECT table_id FROM posts WHERE id = ?)""",
                (live and message_id, story, post.id),
            )

    await database.transact(write)
