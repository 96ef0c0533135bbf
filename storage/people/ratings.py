"""Reading each server's ratings for each game. Those under an alias are on no board."""

import sqlite3
from collections import defaultdict
from collections.abc import Collection, Mapping
from typing import NamedTuple

from msgspec import convert

from storage.database import Database, as_text
from storage.people.rating_model import Rating

_BOARD = "guild_id = ? AND game = ? AND user_id > 0"
_MERIT = "mu + lean - 3 * sigma"


class Standing(NamedTuple):
    rating: Rating
    place: int | None
    """A provisional rating has none."""
    players: int
    """How many have a place."""


def _rating(row: sqlite3.Row) -> Rating:
    return convert(dict(row), Rating, strict=False)


async def leaderboard(
    database: Database, guild_id: int, game: str, most: int = -1
) -> dict[int, Rating]:
    """Return the best by their user ids, in order: the established first, then the provisional."""
    query = f"""SELECT * FROM ratings INDEXED BY ratings_in_order WHERE {_BOARD}
                ORDER BY established DESC, {_MERIT} DESC, user_id DESC LIMIT ?"""
    return {
        row["user_id"]: _rating(row) for row in await database.read(query, guild_id, game, most)
    }


async def standing(database: Database, guild_id: int, game: str, user_id: int) -> Standing | None:
    query = f"SELECT *, {_MERIT} AS merit FROM ratings WHERE {_BOARD} AND user_id = ?"
    if not (rows := database.look_up(query, guild_id, game, user_id)):
        return None
    # Each count is of a range in the index, so no row is looked up.
    placed = f"""SELECT count(*) FROM ratings INDEXED BY ratings_in_order
                 WHERE {_BOARD} AND established = 1"""
    query = f"""SELECT ({placed} AND {_MERIT} > ?) + ({placed} AND {_MERIT} = ? AND user_id > ?),
                       ({placed})"""
    board, merit = (guild_id, game), rows[0]["merit"]
    [(above, players)] = await database.read(query, *board, merit, *board, merit, user_id, *board)
    rating = _rating(rows[0])
    return Standing(rating, int(above) + 1 if rating.established else None, players)


async def points(
    database: Database, guild_id: int, game: str, among: Collection[int]
) -> Mapping[int, int]:
    """By user id. It gives a newcomer's rating for anybody who has none."""
    query = """SELECT ratings.* FROM json_each(?) CROSS JOIN ratings
               WHERE guild_id = ? AND game = ? AND user_id = value"""
    rows = await database.read(query, as_text(among), guild_id, game)
    found = {row["user_id"]: _rating(row).points for row in rows}
    return defaultdict(lambda: Rating().points, found)
