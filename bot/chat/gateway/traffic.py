"""Which interactions are let in, and which are still being worked on."""

import asyncio
import time
from collections.abc import Callable
from enum import Enum, auto

from bot import metrics
from rules.core.refusal import Refusal
from rules.core.text.phrases import phrase, phrase_n

_BURST_SECONDS = 4
_MOST_REMEMBERED = 5000


class TrafficReason(Enum):
    TOO_FAST = auto()
    STOPPING = auto()


class Traffic:
    def __init__(self, clicks_a_second: int, clock: Callable[[], float] = time.monotonic) -> None:
        self._rate, self._clock = clicks_a_second, clock
        self._busy_until: dict[int, float] = {}
        self._working: set[asyncio.Task[object]] = set()
        self.stopping = False

    def admit(self, user_id: int) -> None:
        """Take on the running task as this user's, or raise a `Refusal`."""
        if self.stopping:
            raise Refusal(
                TrafficReason.STOPPING, phrase("I am restarting. Try that again in a moment.")
            )
        if self._rate:
            self._charge(user_id)
        metrics.INTERACTIONS.inc()
        self.track()

    def track(self) -> None:
        """Have a stop wait for the running task."""
        if task := asyncio.current_task():
            self._working.add(task)
            task.add_done_callback(self._working.discard)

    async def finish(self, patience: float) -> None:
        """Let nothing more in, and wait for the work in hand."""
        self.stopping = True
        if self._working:
            await asyncio.wait(self._working, timeout=patience)

    def _charge(self, user_id: int) -> None:
        now = self._clock()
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
