"""Entering rated games, striking them, and rating the later ones again.

Each placing holds the rating that its player brought. What they took away is in their next
placing, or after their last in `ratings`. So games can be rated again a few at a time, in order,
while new ones end.
"""

import sqlite3
from collections.abc import Sequence
from datetime import datetime, timedelta
from time import perf_counter
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import astuple

from storage import errands
from storage.database import Database
from storage.errands import Kind
from storage.people import aliases
from storage.people.rating_model import Acquaintance, Player, Rating, rated

MEMORY = timedelta(days=90)
"""Each time that two people's game has come out the same way within this, it counts half."""
FOUNDERS = 6
"""A board is young while fewer established players than this have played within `MEMORY`."""
_STEP_SECONDS = 0.004


class Finisher(NamedTuple):
    user_id: int | None
    """Or the alias of somebody who has deleted their data, if they have one."""
    side: int
    place: int
    """1 is the best, and those who tie share a place."""


class Result(Struct, frozen=True):
    """How a rated game came out."""

    game: str
    finishers: tuple[Finisher, ...]
    drawn: bool = False


class _Placing(NamedTuple):
    id: int
    guild_id: int
    game: str
    user_id: int
    ended_at: float
    side: int
    place: int
    drawn: bool
    released: bool
    brought: Rating

    @property
    def key(self) -> tuple[int, str, int]:
        return self.guild_id, self.game, self.user_id

    @property
    def remembered_from(self) -> float:
        return self.ended_at - MEMORY.total_seconds()


_WHOSE = "guild_id = ? AND game = ? AND user_id = ?"
_RATING = ", ".join(Rating.__struct_fields__)
_VALUES = ", ".join("?" * len(Rating.__struct_fields__))


def rate(
    connection: sqlite3.Connection, guild_id: int, table_id: int, result: Result, now: datetime
) -> None:
    """Enter a result within the caller's transaction."""
    for user_id, side, place in result.finishers:
        key = (guild_id, result.game, aliases.rated_as(connection, user_id))
        query = f"""INSERT OR IGNORE INTO ratings (guild_id, game, user_id, {_RATING})
                    VALUES (?, ?, ?, {_VALUES})"""
        connection.execute(query, (*key, *astuple(Rating())))
        connection.execute(
            f"""INSERT INTO placings (
                    table_id, ended_at, side, place, drawn, guild_id, game, user_id, {_RATING})
                SELECT ?, ?, ?, ?, ?, guild_id, game, user_id, {_RATING}
                FROM ratings WHERE {_WHOSE}""",
            (table_id, now.timestamp(), side, place, result.drawn, *key),
        )
    _apply(connection, _of_table(connection, table_id))


def strike(connection: sqlite3.Connection, table_id: int) -> None:
    """Take a game out within the caller's transaction, and owe rating the later ones again."""
    if not (struck := _of_table(connection, table_id)):
        return
    connection.execute("DELETE FROM placings WHERE table_id = ?", (table_id,))
    for placing in struck:
        _pass_on(connection, placing, placing.brought)
    first = struck[0]
    query = """INSERT INTO reratings VALUES (?1, ?2, ?3)
               ON CONFLICT DO UPDATE SET placing_id = min(placing_id, ?3)"""
    connection.execute(query, (first.guild_id, first.game, first.id))
    errands.owe(connection, Kind.RERATE, first.guild_id, first.guild_id)


def rate_again(connection: sqlite3.Connection, guild_id: int) -> bool:
    """Do a few milliseconds of what strikes have left to do. Return false if nothing was left."""
    query = "SELECT game, placing_id FROM reratings WHERE guild_id = ?"
    if (owed := connection.execute(query, (guild_id,)).fetchone()) is None:
        return False
    board, placing_id, end = (guild_id, owed[0]), owed[1], perf_counter() + _STEP_SECONDS
    query = """SELECT table_id FROM placings INDEXED BY placings_by_guild
               WHERE guild_id = ? AND game = ? AND id >= ? ORDER BY id LIMIT 1"""
    while following := connection.execute(query, (*board, placing_id)).fetchone():
        placings = _of_table(connection, following[0])
        _apply(connection, placings)
        placing_id = placings[-1].id + 1
        if perf_counter() > end:
            query = "UPDATE reratings SET placing_id = ? WHERE guild_id = ? AND game = ?"
            connection.execute(query, (placing_id, *board))
            return True
    connection.execute("DELETE FROM reratings WHERE guild_id = ? AND game = ?", board)
    return True


def is_rated(database: Database, table_id: int) -> bool:
    return bool(database.look_up("SELECT 1 FROM placings WHERE table_id = ?", table_id))


async def tables_of(database: Database, guild_id: int, user_id: int) -> list[int]:
    """Return the tables at which a person was placed, or began a running game that is rated."""
    query = """SELECT table_id FROM placings WHERE user_id = ?1 AND guild_id = ?2
               UNION SELECT id FROM sitters CROSS JOIN tables ON id = table_id
               WHERE user_id = ?1 AND guild_id = ?2 AND status = 'running' AND iif(
                   json_valid(seats),
                   (SELECT 1 FROM json_tree(seats) WHERE key = 'starter' AND atom = ?1), 0)
               ORDER BY 1 DESC"""
    return [table_id for (table_id,) in await database.read(query, user_id, guild_id)]


def _of_table(connection: sqlite3.Connection, table_id: int) -> list[_Placing]:
    *own, _ = _Placing._fields
    query = f"SELECT {', '.join(own)}, {_RATING} FROM placings WHERE table_id = ? ORDER BY id"
    rows = connection.execute(query, (table_id,))
    return [_Placing._make([*row[: len(own)], Rating(*row[len(own) :])]) for row in rows]


def _apply(connection: sqlite3.Connection, placings: Sequence[_Placing]) -> None:
    """On a young board anybody counts who has won a game, or nobody could become established."""
    young = _is_young(connection, placings[0])

    def counts(placing: _Placing) -> bool:
        return (
            placing.released or placing.brought.established or (young and placing.brought.wins > 0)
        )

    players = [
        Player(p.user_id, p.side, p.place, p.drawn, p.brought, counts(p), p.released)
        for p in placings
    ]
    for placing, player in zip(placings, players, strict=True):
        opponents = (other for other in placings if other.side != placing.side)
        past = {o.user_id: _acquaintance(connection, placing, o, young=young) for o in opponents}
        _pass_on(connection, placing, rated(player, players, past))
        counted = all(ally.counts for ally in players if ally.side == player.side)
        connection.execute("UPDATE placings SET counted = ? WHERE id = ?", (counted, placing.id))


def _is_young(connection: sqlite3.Connection, at: _Placing) -> bool:
    query = """SELECT DISTINCT user_id FROM placings INDEXED BY established_placings
               WHERE guild_id = ? AND game = ? AND established AND ended_at > ? AND ended_at <= ?
                   AND id < ? LIMIT ?"""
    values = (at.guild_id, at.game, at.remembered_from, at.ended_at, at.id, FOUNDERS)
    return len(connection.execute(query, values).fetchall()) < FOUNDERS


def _acquaintance(
    connection: sqlite3.Connection, one: _Placing, other: _Placing, *, young: bool
) -> Acquaintance:
    """Only on a young board does the same opponent help again towards being established."""
    query = """SELECT total(a.ended_at > :recent AND sign(a.place - b.place) = sign(:order)),
                   max(b.counted), max(b.counted AND a.place < b.place)
               FROM placings AS a INDEXED BY placings_by_user
               CROSS JOIN placings AS b INDEXED BY placings_by_table USING (table_id)
               WHERE a.user_id = :one AND a.guild_id = :guild AND a.game = :game
                   AND a.ended_at > :since AND a.id < :id
                   AND b.user_id = :other AND a.side != b.side"""
    anew = young or one.released or one.brought.established
    values = {
        "one": one.user_id,
        "other": other.user_id,
        "guild": one.guild_id,
        "game": one.game,
        "id": one.id,
        "order": one.place - other.place,
        "recent": one.remembered_from,
        "since": one.remembered_from if anew else 0,
    }
    repeats, met, beaten = connection.execute(query, values).fetchone()
    return Acquaintance(int(repeats), bool(met) and not anew, bool(beaten) and not anew)


def _pass_on(connection: sqlite3.Connection, placing: _Placing, rating: Rating) -> None:
    """Store the rating with which a player left a game."""
    query = f"""UPDATE placings SET ({_RATING}) = ({_VALUES}) WHERE id = (
                    SELECT min(id) FROM placings INDEXED BY placings_in_turn
                    WHERE {_WHOSE} AND id > ?)"""
    if connection.execute(query, (*astuple(rating), *placing.key, placing.id)).rowcount:
        return
    if rating.games:
        query = f"UPDATE ratings SET ({_RATING}) = ({_VALUES}) WHERE {_WHOSE}"
        connection.execute(query, (*astuple(rating), *placing.key))
    else:
        connection.execute(f"DELETE FROM ratings WHERE {_WHOSE}", placing.key)
