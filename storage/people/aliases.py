"""The negative numbers under which the rated games of those who deleted their data still count."""

import secrets
import sqlite3

from storage.database import Database


def _new() -> int:
    return -(2**62) - secrets.randbelow(2**62)


def give(connection: sqlite3.Connection, user_id: int) -> None:
    connection.execute("INSERT OR IGNORE INTO aliases VALUES (?, ?)", (user_id, _new()))


def of_user(database: Database, user_id: int) -> int | None:
    rows = database.look_up("SELECT alias FROM aliases WHERE user_id = ?", user_id)
    return int(rows[0]["alias"]) if rows else None


def rated_as(connection: sqlite3.Connection, player: int | None) -> int:
    """Return the id that has a player's rating, which is their own until the alias takes over."""
    if player is None:
        return _new()
    row = connection.execute("SELECT user_id FROM aliases WHERE alias = ?", (player,)).fetchone()
    return int(row[0]) if row else player


def take_over(connection: sqlite3.Connection, user_id: int) -> None:
    """Put a person's alias in the place of their id, and forget whose it was."""
    give(connection, user_id)
    query = "DELETE FROM aliases WHERE user_id = ? RETURNING alias"
    [(alias,)] = connection.execute(query, (user_id,)).fetchall()
    for table in ("ratings", "placings"):
        connection.execute(f"UPDATE {table} SET user_id = ? WHERE user_id = ?", (alias, user_id))
