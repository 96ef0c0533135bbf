"""What a person has done alone: their stars, and their record against the computer."""

import sqlite3
from typing import NamedTuple

from msgspec import Struct

from storage.database import Database


class Record(NamedTuple):
    won: int = 0
    drawn: int = 0
    lost: int = 0


class Stars(Struct, frozen=True):
    user_id: int
    mission: str
    stars: int


class AgainstComputer(Struct, frozen=True):
    user_id: int
    level: str
    record: Record


Feat = Stars | AgainstComputer
"""What the end of one game adds."""


def note(connection: sqlite3.Connection, feat: Feat) -> None:
    """Within the transaction that ends the game. A mission keeps its best result."""
    if isinstance(feat, Stars):
        connection.execute(
            """INSERT INTO stars VALUES (?, ?, ?)
               ON CONFLICT DO UPDATE SET stars = max(stars, excluded.stars)""",
            (feat.user_id, feat.mission, feat.stars),
        )
    else:
        connection.execute(
            """INSERT INTO computer_records VALUES (?, ?, ?, ?, ?)
               ON CONFLICT DO UPDATE SET won = won + excluded.won, drawn = drawn + excluded.drawn,
                   lost = lost + excluded.lost""",
            (feat.user_id, feat.level, *feat.record),
        )


def stars_of(database: Database, user_id: int) -> dict[str, int]:
    query = "SELECT mission, stars FROM stars WHERE user_id = ?"
    return {row["mission"]: row["stars"] for row in database.look_up(query, user_id)}


def records_of(database: Database, user_id: int) -> dict[str, Record]:
    query = "SELECT level, won, drawn, lost FROM computer_records WHERE user_id = ?"
    return {level: Record(*counts) for level, *counts in database.look_up(query, user_id)}
