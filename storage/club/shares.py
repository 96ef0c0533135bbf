"""Where and when each game's recap was shared. Who shared it is not stored."""

from typing import NamedTuple

from storage.database import Database


class Share(NamedTuple):
    channel_id: int
    message_id: int


def of(database: Database, table_id: int) -> Share | None:
    query = "SELECT channel_id, message_id FROM shares WHERE table_id = ?"
    return next((Share(*row) for row in database.look_up(query, table_id)), None)


def latest(database: Database, channel_id: int, most: int) -> list[float]:
    """Return when a channel's last shares were made, the latest first."""
    query = "SELECT shared_at FROM shares WHERE channel_id = ? ORDER BY shared_at DESC LIMIT ?"
    return [row["shared_at"] for row in database.look_up(query, channel_id, most)]


async def note(database: Database, table_id: int, share: Share, now: float) -> None:
    query = "INSERT OR REPLACE INTO shares SELECT id, ?, ?, ? FROM tables WHERE id = ?"
    await database.write(query, *share, now, table_id)
