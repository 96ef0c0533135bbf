"""The puzzles that have been made, each as text, and how people have fared with them."""

import sqlite3

from msgspec import Struct, convert, json

from storage.database import Database, as_text


class Attempt(Struct, frozen=True):
    line: tuple[int, ...] = ()
    """The right moves so far."""
    mistake: int | None = None
    """The last move, if it was wrong."""
    misses: int = 0
    solved: bool = False
    streak: int = 0
    """The days in a row up to this puzzle's, if it was solved on its day."""
    shared: bool = False

    @property
    def ticket(self) -> int:
        """Goes up with each move, right or wrong."""
        return len(self.line) + self.misses


class Tally(Struct, frozen=True):
    solved: int
    at_first_try: int
    best_streak: int


def puzzle(database: Database, number: int) -> str | None:
    rows = database.look_up("SELECT puzzle FROM puzzles WHERE number = ?", number)
    return str(rows[0][0]) if rows else None


async def keep(database: Database, number: int, text: str) -> None:
    await database.write("INSERT OR REPLACE INTO puzzles VALUES (?, ?)", number, text)


def attempt(database: Database, user_id: int, number: int) -> Attempt:
    query = "SELECT * FROM puzzle_attempts WHERE user_id = ? AND number = ?"
    if not (rows := database.look_up(query, user_id, number)):
        return Attempt()
    return convert(dict(rows[0]) | {"line": json.decode(rows[0]["line"])}, Attempt, strict=False)


async def save(
    database: Database, user_id: int, number: int, attempt: Attempt, counts_on: int | None = None
) -> None:
    """Store an attempt, and with it count the person among the solvers on that server."""

    def write(connection: sqlite3.Connection) -> None:
        progress = as_text(attempt.line), attempt.mistake, attempt.misses
        connection.execute(
            "INSERT OR REPLACE INTO puzzle_attempts VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            (user_id, number, *progress, attempt.solved, attempt.streak, attempt.shared),
        )
        if counts_on:
            query = "INSERT OR IGNORE INTO puzzle_solvers VALUES (?, ?, ?)"
            connection.execute(query, (counts_on, number, user_id))

    await database.transact(write)


def solvers(database: Database, guild_id: int, number: int) -> int:
    query = "SELECT count(*) FROM puzzle_solvers WHERE guild_id = ? AND number = ?"
    return int(database.look_up(query, guild_id, number)[0][0])


async def drop_solvers(database: Database, before: int) -> None:
    await database.write("DELETE FROM puzzle_solvers WHERE number < ?", before)


def next_further(database: Database, user_id: int) -> int:
    """Return the first of the further puzzles that a person has not solved."""
    query = """SELECT number - solved FROM puzzle_attempts WHERE user_id = ? AND number < 0
               ORDER BY number LIMIT 1"""
    rows = database.look_up(query, user_id)
    return int(rows[0][0]) if rows else -1


async def tally(database: Database, user_id: int) -> Tally:
    query = """SELECT count(*), coalesce(sum(misses = 0), 0), coalesce(max(streak), 0)
               FROM puzzle_attempts WHERE user_id = ? AND solved"""
    [row] = await database.read(query, user_id)
    return Tally(*row)
