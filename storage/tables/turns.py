"""Earlier turns: the posts that had moves in them, each with the position that it showed."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from storage.database import Database, open_reader
from storage.tables.changes import Post
from storage.tables.outbox import read_post

_STANDING = """FROM posts JOIN log ON log.table_id = posts.table_id AND number = end_move - 1
               WHERE posts.table_id = ? AND first_move < end_move AND NOT undone"""


async def ends(database: Database, table_id: int) -> list[int]:
    """Return where each turn that was not undone ends, in order."""
    rows = await database.read(f"SELECT end_move {_STANDING} ORDER BY end_move", table_id)
    return [row["end_move"] for row in rows]


def whole(path: Path, table_id: int) -> Iterator[Post]:
    """Yield those turns from a connection of their own, for a worker to read at length."""
    with closing(open_reader(path)) as connection:
        query = f"SELECT posts.* {_STANDING} ORDER BY end_move"
        yield from map(read_post, connection.execute(query, (table_id,)))


async def up_to(database: Database, table_id: int, move: int) -> Post | None:
    """Return the last such turn that ends before this move, or with it."""
    query = f"SELECT posts.* {_STANDING} AND end_move <= ? ORDER BY end_move DESC LIMIT 1"
    rows = await database.read(query, table_id, move)
    return read_post(rows[0]) if rows else None


async def snapshot_before(database: Database, table_id: int, post: Post) -> str | None:
    """Return the position that the turn before a post showed, even if it has been undone."""
    query = """SELECT * FROM posts WHERE table_id = ? AND end_move = ? AND first_move < end_move"""
    rows = await database.read(query, table_id, post.first_move)
    return read_post(rows[0]).snapshot if rows else None
