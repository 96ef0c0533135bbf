"""Discord's rate limits and its delays, for the stand-in to enforce.

Only the global limit is documented. The others are as their headers have been reported, and a
route of which nothing is reported gets that of messages.
"""

import asyncio
from collections import deque
from random import Random
from time import monotonic

from tests.wire.answers import answer

GLOBAL = 50
USUAL, THREADS, RENAMES = (5, 5), (50, 300), (2, 600)
"""So many requests in so many seconds. No header tells of the last."""
WINDOWS = {
    "PATCH channels": (5, 15),
    "PUT applications/commands": (2, 60),
    "webhooks": (5, 2),
}
DELAY = (0.1, 0.5)
"""The seconds that an answer takes. A request has its effect half way through."""


class RateLimits:
    def __init__(self, haste=1, threads=THREADS, *, threads_by_server=True, delay=DELAY):
        """`haste` shortens the delays and every window but that of threads.

        It is not known whether threads are counted by server or by channel.
        """
        self.haste, self.threads, self.threads_by_server = haste, threads, threads_by_server
        self.delay = delay
        self.refused, self.busiest_second = [], 0
        self._second, self._buckets, self._rng = deque(), {}, Random(0)

    async def guard(self, method, parts, body, respond):
        delay = self._rng.uniform(*self.delay) / self.haste
        await asyncio.sleep(delay / 2)
        response = await self._counted(method, parts, body, respond)
        await asyncio.sleep(delay / 2)
        return response

    async def _counted(self, method, parts, body, respond):
        if parts[0] == "interactions":
            return await respond()
        name, whose, (most, seconds) = self._bucket(method, parts)
        if parts[0] != "webhooks" and self._in_this_second() > GLOBAL:
            return self._refusal("global", 1)
        left, wait = self._take(name, whose, most, seconds)
        if left < 0:
            return self._refusal(name, wait)
        if name == "PATCH channels" and "name" in body:
            renames_left, longer = self._take("rename", whose, RENAMES[0], RENAMES[1] / self.haste)
            if renames_left < 0:
                return self._refusal("rename", longer)
        response = await respond()
        limit = {"Bucket": name, "Limit": most, "Remaining": left}
        limit |= {"Reset-After": f"{wait + 0.001:.3f}"}
        response.headers.update({f"X-RateLimit-{key}": str(v) for key, v in limit.items()})
        return response

    def _bucket(self, method, parts):
        if (method, parts[-1]) == ("POST", "threads"):
            return "threads", 0 if self.threads_by_server else parts[1], self.threads
        name = f"{method} {'/'.join(part for part in parts if not part.isdecimal())}"
        name, whose = ("webhooks", parts[2]) if parts[0] == "webhooks" else (name, parts[1])
        most, seconds = WINDOWS.get(name, USUAL)
        return name, whose, (most, seconds / self.haste)

    def _in_this_second(self):
        self._second.append(now := monotonic())
        while self._second[0] <= now - 1:
            self._second.popleft()
        self.busiest_second = max(self.busiest_second, len(self._second))
        return len(self._second)

    def _take(self, name, whose, most, seconds):
        """Return how many requests are left after this one, and the seconds until the reset."""
        now = monotonic()
        reset, used = self._buckets.get((name, whose), (0, 0))
        reset, used = (reset, used + 1) if now < reset else (now + seconds, 1)
        self._buckets[name, whose] = reset, used
        return most - used, reset - now

    def _refusal(self, name, wait):
        self.refused.append(name)
        body = {"message": "Rate limited", "retry_after": wait, "global": name == "global"}
        return answer(body, 429)
