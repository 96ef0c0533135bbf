"""Keeping shared recaps from flooding a channel: one for each game, and a few at a time."""

from bot.table.deadlines.clock import MINUTE, Clock
from bot.table.locks import Locks
from storage.club import shares
from storage.club.shares import Share
from storage.database import Database

_MOST, _WITHIN = 3, 30 * MINUTE


class Shares:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._clock = database, clock
        self.locks = Locks()
        """A channel's, and then a game's, are held from the checks until the post is noted."""

    def of(self, table_id: int) -> Share | None:
        return shares.of(self._database, table_id)

    def next_opening(self, channel_id: int) -> float | None:
        """Return when a channel takes another, in seconds since 1970, unless it does so now."""
        times = shares.latest(self._database, channel_id, _MOST)
        if len(times) < _MOST or times[-1] + _WITHIN <= self._clock.wall().timestamp():
            return None
        return times[-1] + _WITHIN

    async def note(self, table_id: int, share: Share) -> Share:
        await shares.note(self._database, table_id, share, self._clock.wall().timestamp())
        return share
