"""The clock that deadlines run on. It stands still while the bot is down.

While the bot is connected it stores a beat each minute, and adds any gap to one stored sum.
"""

from collections.abc import Callable
from datetime import UTC, datetime
from typing import NamedTuple, Self

from storage import uptime
from storage.database import Database

WallClock = Callable[[], datetime]

MINUTE, HOUR, DAY = 60, 3600, 86400
_DRIFT = 2 * MINUTE
"""The times in posts are renewed whenever downtime has added up to so much more."""


class Moment(NamedTuple):
    up: float = 0
    downtime: float = 0

    def wall(self, up: float) -> datetime:
        """Return when an uptime comes, if the bot stays up until then."""
        return datetime.fromtimestamp(up + self.downtime, UTC)


class Clock:
    def __init__(self, database: Database, wall: WallClock, seen: float, downtime: float) -> None:
        self.wall = wall
        self._database = database
        self._seen, self._downtime = seen, downtime

    @classmethod
    async def start(cls, database: Database, wall: WallClock) -> Self:
        clock = cls(database, wall, *(await uptime.read(database) or (wall().timestamp(), 0)))
        await clock.beat(longest_gap=0)
        return clock

    def now(self) -> Moment:
        return Moment(self.wall().timestamp() - self._downtime, self._downtime)

    async def beat(self, longest_gap: float) -> None:
        """Note that the bot is up. If the last beat is too long ago, it was down since then."""
        now, drift = self.wall().timestamp(), self._downtime // _DRIFT
        if now - self._seen > longest_gap:
            self._downtime += now - self._seen
        self._seen = now
        outdates = self._downtime // _DRIFT > drift
        await uptime.write(self._database, now, self._downtime, outdates=outdates)
