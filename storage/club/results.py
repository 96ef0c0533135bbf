"""Where a game's result was announced, so that the post can be kept true."""

from typing import NamedTuple

from storage.database import Database


class ResultPost(NamedTuple):
    channel_id: int
    message_id: int


def post_of(database: Database, table_id: int) -> ResultPost | None:
    query = "SELECT channel_id, message_id FROM result_posts WHERE table_id = ?"
    return next((ResultPost(*row) for row in database.look_up(query, table_id)), None)


async def set_post(database: Database, table_id: int, post: ResultPost) -> None:
    query = "INSERT OR REPLACE INTO result_posts SELECT id, ?, ? FROM tables WHERE id = ?"
    await database.write(query, *post, table_id)
