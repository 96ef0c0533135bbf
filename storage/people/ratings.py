"""Each server's ratings for each game, by the Plackett–Luce model of openskill."""

import sqlite3
from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from itertools import groupby
from statistics import fmean
from typing import NamedTuple

from msgspec import Struct, convert
from openskill.models import PlackettLuce

from storage.database import Database

_MODEL = PlackettLuce()
_NEWCOMER, _POINTS_A_MU = 1000, 24
MEMORY = timedelta(days=90)
"""Each time that two people's game has come out the same way within this, it counts half."""


class Result(Struct, frozen=True):
    """How a rated game came out."""

    game: str
    places: dict[int, int]
    """By user id. 1 is the best, and those who tie share a place."""
    drawn: bool = False


class Rating(Struct, frozen=True):
    game: str
    user_id: int
    mu: float
    sigma: float
    games: int
    wins: int
    draws: int

    @property
    def points(self) -> int:
        """A cautious estimate, three deviations under the mean, on a scale that starts at 1000."""
        return round(_NEWCOMER + _POINTS_A_MU * (self.mu - 3 * self.sigma))


class _Placing(NamedTuple):
    id: int
    table_id: int
    guild_id: int
    game: str
    ended_at: float
    user_id: int | None
    place: int
    drawn: bool
    mu: float
    sigma: float

    @property
    def key(self) -> tuple[int, str, int | None]:
        return self.guild_id, self.game, self.user_id


_WHOSE = "guild_id = ? AND game = ? AND user_id = ?"


def rate(
    connection: sqlite3.Connection, guild_id: int, table_id: int, result: Result, now: datetime
) -> None:
    """Enter a result within the caller's transaction."""
    fresh = _MODEL.rating()
    for user_id, place in result.places.items():
        key = (guild_id, result.game, user_id)
        query = "INSERT OR IGNORE INTO ratings VALUES (?, ?, ?, ?, ?, 0, 0, 0)"
        connection.execute(query, (*key, fresh.mu, fresh.sigma))
        connection.execute(
            f"""INSERT INTO placings SELECT NULL, ?, guild_id, game, ?, user_id, ?, ?, mu, sigma
                FROM ratings WHERE {_WHOSE}""",
            (table_id, now.timestamp(), place, result.drawn, *key),
        )
    placings = _placings(connection, "table_id = ?", table_id)
    _count(connection, placings, 1)
    _apply(connection, placings)


def strike(connection: sqlite3.Connection, table_id: int) -> None:
    """Leave every rating as if the game had never been played, by rating the later ones again."""
    if not (struck := _placings(connection, "table_id = ?", table_id)):
        return
    connection.execute("DELETE FROM placings WHERE table_id = ?", (table_id,))
    _count(connection, struck, -1)
    changed = {placing.user_id: (placing.mu, placing.sigma) for placing in struck}
    query = f"UPDATE ratings SET mu = ?, sigma = ? WHERE {_WHOSE}"
    connection.executemany(query, [(p.mu, p.sigma, *p.key) for p in struck])
    last = struck[-1]
    later = _placings(connection, "guild_id = ? AND game = ? AND id > ?", *last.key[:2], last.id)
    for _, rows in groupby(later, lambda placing: placing.table_id):
        placings = list(rows)
        if any(p.user_id is not None and p.user_id in changed for p in placings):
            changed |= _apply(connection, [_bringing(p, changed) for p in placings])
    query = f"DELETE FROM ratings WHERE {_WHOSE} AND games = 0"
    connection.executemany(query, [placing.key for placing in struck])


def _bringing(placing: _Placing, ratings: dict[int | None, tuple[float, float]]) -> _Placing:
    if placing.user_id is None or placing.user_id not in ratings:
        return placing
    mu, sigma = ratings[placing.user_id]
    return placing._replace(mu=mu, sigma=sigma)


def _placings(connection: sqlite3.Connection, where: str, *values: object) -> list[_Placing]:
    query = f"SELECT * FROM placings WHERE {where} ORDER BY id"
    return [_Placing(*row) for row in connection.execute(query, values)]


def _count(connection: sqlite3.Connection, placings: Sequence[_Placing], by: int) -> None:
    connection.executemany(
        f"UPDATE ratings SET games = games + ?, wins = wins + ?, draws = draws + ? WHERE {_WHOSE}",
        [(by, *_win_and_draw(placing, by), *placing.key) for placing in placings],
    )


def _win_and_draw(placing: _Placing, by: int) -> tuple[int, int]:
    if placing.place > 1:
        return 0, 0
    return (0, by) if placing.drawn else (by, 0)


def _apply(
    connection: sqlite3.Connection, placings: Sequence[_Placing]
) -> dict[int | None, tuple[float, float]]:
    """Rate one game, and return each player's new rating."""
    teams = [[_MODEL.rating(placing.mu, placing.sigma)] for placing in placings]
    rated = _MODEL.rate(teams, ranks=[float(placing.place) for placing in placings])
    after = {}
    for old, (new,) in zip(placings, rated, strict=True):
        weight = fmean(0.5 ** _repeats(connection, old, o) for o in placings if o is not old)
        mu = old.mu + weight * (new.mu - old.mu)
        sigma = old.sigma + weight * (new.sigma - old.sigma)
        query = "UPDATE placings SET mu = ?, sigma = ? WHERE id = ?"
        connection.execute(query, (old.mu, old.sigma, old.id))
        query = f"UPDATE ratings SET mu = ?, sigma = ? WHERE {_WHOSE}"
        connection.execute(query, (mu, sigma, *old.key))
        after[old.user_id] = mu, sigma
    return after


def _repeats(connection: sqlite3.Connection, one: _Placing, other: _Placing) -> int:
    """Count the recent games in which these two came out in the same order."""
    query = """SELECT count(*) FROM placings AS a JOIN placings AS b USING (table_id)
               WHERE a.guild_id = ? AND a.game = ? AND a.user_id = ? AND b.user_id = ?
                   AND a.id < ? AND a.ended_at > ? AND sign(a.place - b.place) = sign(?)"""
    since = one.ended_at - MEMORY.total_seconds()
    values = (*one.key, other.user_id, one.id, since, one.place - other.place)
    return int(connection.execute(query, values).fetchone()[0])


def is_rated(database: Database, table_id: int) -> bool:
    return bool(database.look_up("SELECT 1 FROM placings WHERE table_id = ?", table_id))


async def leaderboard(database: Database, guild_id: int, game: str) -> list[Rating]:
    query = "SELECT * FROM ratings WHERE guild_id = ? AND game = ? ORDER BY mu - 3 * sigma DESC"
    return [convert(dict(row), Rating) for row in await database.read(query, guild_id, game)]


async def points(database: Database, guild_id: int, game: str) -> Mapping[int, int]:
    """By user id. It gives a newcomer's rating for anybody who has none."""
    board = await leaderboard(database, guild_id, game)
    return defaultdict(lambda: _NEWCOMER, {rating.user_id: rating.points for rating in board})
