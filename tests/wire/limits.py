"""Discord's rate limits, for the stand-in to enforce.

The global one is documented. Those of a route are not: five in five seconds is reported.
"""

from collections import deque
from time import monotonic

from tests.wire.stand_in import answer

GLOBAL, A_ROUTE = 50, 5


class RateLimits:
    def __init__(self, window):
        self.window, self.refused, self.busiest_second = window, 0, 0
        self._second, self._buckets = deque(), {}

    def guard(self, method, parts, respond):
        now = monotonic()
        self._second.append(now)
        while self._second[0] <= now - 1:
            self._second.popleft()
        self.busiest_second = max(self.busiest_second, len(self._second))
        route = f"{method} {'/'.join(part for part in parts if not part.isdecimal())}"
        reset, used = self._buckets.get((route, parts[1]), (0, 0))
        reset, used = (reset, used + 1) if now < reset else (now + self.window, 1)
        self._buckets[route, parts[1]] = reset, used
        if used > A_ROUTE or len(self._second) > GLOBAL:
            self.refused += 1
            return answer({"message": "Rate limited", "retry_after": reset - now}, 429)
        response = respond()
        limit = {"Bucket": route, "Limit": A_ROUTE, "Remaining": A_ROUTE - used}
        limit |= {"Reset-After": f"{reset - now + 0.001:.3f}"}
        response.headers.update({f"X-RateLimit-{name}": str(v) for name, v in limit.items()})
        return response
