"""How reliably people finish their rated, queued and league games on a server."""

import sqlite3
from collections import Counter
from collections.abc import Mapping
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from storage.database import Database

RECENT = 20
"""So many of a person's latest games are looked at."""
FREE_CALLS = 2
"""So many of those may have been called off, and are left out."""


class Ending(StrEnum):
    FINISHED = "finished"
    """Resigning is finishing."""
    FORFEITED = "forfeited"
    CALLED_OFF = "called-off"


class Reliability(NamedTuple):
    finished: int = 0
    games: int = 0

    @property
    def is_poor(self) -> bool:
        """Whether more than one game, and more than a quarter of all, were left unfinished."""
        return self.games - self.finished > max(1, self.games / 4)


def note(
    connection: sqlite3.Connection,
    guild_id: int,
    table_id: int,
    endings: Mapping[int, Ending],
    now: datetime,
) -> None:
    """`endings` are by user id. The first that is noted of a player at a table stands."""
    connection.executemany(
        "INSERT OR IGNORE INTO conduct VALUES (?, ?, ?, ?, ?)",
        [(user, guild_id, table_id, ending, now.timestamp()) for user, ending in endings.items()],
    )


def reliability(database: Database, guild_id: int, user_id: int) -> Reliability:
    query = """SELECT ending FROM conduct WHERE user_id = ? AND guild_id = ?
               ORDER BY ended_at DESC, table_id DESC LIMIT ?"""
    endings = Counter(ending for (ending,) in database.look_up(query, user_id, guild_id, RECENT))
    excused = min(FREE_CALLS, endings[Ending.CALLED_OFF])
    return Reliability(endings[Ending.FINISHED], endings.total() - excused)
