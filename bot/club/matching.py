"""Which of those who seek one game are to play together."""

from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from storage.club.seekers import Seeker


class Party(NamedTuple):
    seekers: list[Seeker]
    """The longest waiting is first, and the game is held in their channel."""
    time: str | None


def parties(seekers: Sequence[Seeker], sizes: range, ratings: Mapping[int, int]) -> Iterator[Party]:
    """Serve the longest waiting first, each with those nearest in rating who suit them.

    `seekers` are in the order in which they came, and `ratings` are by user id.
    """
    waiting = list(seekers)
    while waiting:
        first = waiting.pop(0)
        if party := _best_party(first, waiting, sizes, ratings):
            waiting = [seeker for seeker in waiting if seeker not in party.seekers]
            yield party


def _best_party(
    first: Seeker, later: Sequence[Seeker], sizes: range, ratings: Mapping[int, int]
) -> Party | None:
    def gap(seeker: Seeker) -> int:
        return abs(ratings[seeker.user_id] - ratings[first.user_id])

    near = sorted((s for s in later if first.channel_id in (s.channel_id, *s.sees)), key=gap)
    times = [first.time] if first.time else dict.fromkeys(s.time for s in near)
    counts = [first.players] if first.players else dict.fromkeys(s.players for s in near)
    found = []
    for time in times:
        for count in counts:
            size = count or sizes[0]
            others = [s for s in near if s.time in (None, time) and s.players in (None, size)]
            if size in sizes and len(others) >= size - 1:
                found.append([first, *others[: size - 1]])
    if not found:
        return None
    best = min(found, key=lambda party: fmean(map(gap, party[1:])))
    return Party(best, next((seeker.time for seeker in best if seeker.time), None))
