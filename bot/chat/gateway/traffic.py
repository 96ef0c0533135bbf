"""Which interactions are let in, and which are still being worked on.

Each one in hand holds its game in memory, and waits behind the others. So one more is refused at
once if the workers are behind, or if all places are taken, as when Discord or the disk is slow. No
channel may fill over half of the places. A long job gives its place up after a while, and then
counts only against the person who asked for it.
"""

import asyncio
import time
from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from bot import metrics
from rules.core.refusal import Refusal
from rules.core.text.phrases import phrase, phrase_n

MOST_IN_HAND = 200
"""Twice as many as wait for Discord's answers when the bot is at Discord's own limit."""
LONG_SECONDS = 10
_BURST_SECONDS = 4
_MOST_REMEMBERED = 5000


class TrafficReason(Enum):
    TOO_FAST = auto()
    TOO_BUSY = auto()
    STOPPING = auto()


class _InHand(NamedTuple):
    user_id: int
    channel_id: int | None
    since: float


class Traffic:
    def __init__(
        self,
        clicks_a_second: int,
        is_behind: Callable[[], bool],
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._rate, self._is_behind, self._clock = clicks_a_second, is_behind, clock
        self._busy_until: dict[int, float] = {}
        self._working: dict[asyncio.Task[object], _InHand] = {}
        self.stopping = False

    def admit(self, user_id: int, channel_id: int | None) -> None:
        """Take on the running task as this user's, or raise a `Refusal`."""
        if self.stopping:
            raise Refusal(
                TrafficReason.STOPPING, phrase("I am restarting. Try that again in a moment.")
            )
        new = _InHand(user_id, channel_id, self._clock())
        if self._is_behind() or not self._has_room_for(new):
            metrics.TOO_BUSY.inc()
            message = phrase("I have too much in hand, so that did nothing. Try again in a moment.")
            raise Refusal(TrafficReason.TOO_BUSY, message)
        if self._rate:
            self._charge(user_id, new.since)
        metrics.INTERACTIONS.inc()
        if task := asyncio.current_task():
            self._working[task] = new
            task.add_done_callback(self._working.pop)

    async def finish(self, patience: float) -> None:
        """Let nothing more in, and wait for the work in hand."""
        self.stopping = True
        if self._working:
            await asyncio.wait(self._working, timeout=patience)

    def _has_room_for(self, new: _InHand) -> bool:
        working = self._working.values()
        most_own = self._rate * _BURST_SECONDS
        if most_own and [each.user_id for each in working].count(new.user_id) >= most_own:
            return False
        channels = [each.channel_id for each in working if new.since - each.since < LONG_SECONDS]
        return len(channels) < MOST_IN_HAND and channels.count(new.channel_id) < MOST_IN_HAND // 2

    def _charge(self, user_id: int, now: float) -> None:
        if len(self._busy_until) > _MOST_REMEMBERED:
            self._busy_until = {user: end for user, end in self._busy_until.items() if end > now}
        until = max(now, self._busy_until.get(user_id, now)) + 1 / self._rate
        if until - now > _BURST_SECONDS:
            metrics.TOO_FAST.inc()
            message = phrase_n(
                "That is over {count} click a second, so it did nothing. Slow down a little.",
                "That is over {count} clicks a second, so it did nothing. Slow down a little.",
                self._rate,
            )
            raise Refusal(TrafficReason.TOO_FAST, message)
        self._busy_until[user_id] = until
