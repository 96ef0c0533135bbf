"""The posts that are owed, from the move that causes one until Discord has taken it."""

from collections.abc import Sequence
from datetime import datetime

import aiosqlite
from msgspec import convert, json

from storage.database import Database
from storage.records import Post


async def owe(
    connection: aiosqlite.Connection, table_id: int, posts: Sequence[Post], now: datetime
) -> None:
    """Add posts within the caller's transaction."""
    await connection.executemany(
        """INSERT INTO posts (table_id, status, snapshot, first_move, end_move, called, due_at)
           VALUES (?, ?, ?, ?, ?, ?, ?)""",
        [
            (
                *(table_id, post.status, post.snapshot, post.first_move, post.end_move),
                *(json.encode(post.called).decode(), now.timestamp()),
            )
            for post in posts
        ],
    )


async def owed(database: Database, table_id: int) -> list[Post]:
    """Return a table's undelivered posts, oldest first."""
    query = "SELECT * FROM posts WHERE table_id = ? AND message_id IS NULL ORDER BY id"
    rows = await database.read(query, table_id)
    return [convert({**row, "called": json.decode(row["called"])}, Post) for row in rows]


async def first_move(database: Database, table_id: int, end_move: int) -> int:
    """Return where the post that reaches up to `end_move` begins."""
    query = "SELECT min(first_move) FROM posts WHERE table_id = ? AND end_move = ?"
    [(first,)] = await database.read(query, table_id, end_move)
    return end_move if first is None else int(first)


async def due_tables(database: Database, now: datetime) -> list[int]:
    """Return the tables whose owed posts may be tried again."""
    query = """SELECT table_id FROM posts WHERE message_id IS NULL
               GROUP BY table_id HAVING max(due_at) <= ?"""
    return [row["table_id"] for row in await database.read(query, now.timestamp())]


async def put_off(database: Database, post: Post, until: datetime) -> None:
    async with database.transaction() as connection:
        query = "UPDATE posts SET attempts = attempts + 1, due_at = ? WHERE id = ?"
        await connection.execute(query, (until.timestamp(), post.id))


async def delivered(database: Database, post: Post, message_id: int, *, live: bool) -> None:
    """Mark a post as delivered. If it is `live`, it now carries its game's buttons."""
    async with database.transaction() as connection:
        query = "UPDATE posts SET message_id = ?, snapshot = NULL WHERE id = ?"
        await connection.execute(query, (message_id, post.id))
        await connection.execute(
            """UPDATE tables SET live_message_id = ?
               WHERE id = (SELECT table_id FROM posts WHERE id = ?)""",
            (message_id if live else None, post.id),
        )
