"""The spectators who follow each game."""

from storage.database import Database
from storage.tables.tables import UNFINISHED


async def follow(database: Database, table_id: int, user_id: int) -> None:
    await database.write("INSERT OR IGNORE INTO followers VALUES (?, ?)", table_id, user_id)


async def unfollow(database: Database, table_id: int, user_id: int) -> None:
    query = "DELETE FROM followers WHERE table_id = ? AND user_id = ?"
    await database.write(query, table_id, user_id)


def of_table(database: Database, table_id: int) -> list[int]:
    """The earliest first."""
    query = "SELECT user_id FROM followers WHERE table_id = ? ORDER BY rowid"
    return [user_id for (user_id,) in database.look_up(query, table_id)]


async def followed_by(database: Database, user_id: int) -> list[int]:
    query = f"""SELECT id FROM followers JOIN tables ON id = table_id
                WHERE user_id = ? AND {UNFINISHED} ORDER BY id"""
    return [table_id for (table_id,) in await database.read(query, user_id)]
