"""Which of those who seek one game are to play together."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from storage.club.seekers import Seeker


class Party(NamedTuple):
    seekers: list[Seeker]
    """The longest waiting is first, and the game is held in their channel."""
    time: str | None


class Field(NamedTuple):
    """What is known of those who seek, by their user ids."""

    ratings: Mapping[int, int]
    unreliable: Collection[int] = ()
    choosy: Collection[int] = ()
    """The reliable who have not yet waited long enough to be given the unreliable."""
    are_apart: Callable[[int, int], bool] = lambda one, other: False

    def suit(self, one: Seeker, other: Seeker) -> bool:
        pair = one.user_id, other.user_id
        unlike = any(a in self.choosy and b in self.unreliable for a, b in (pair, pair[::-1]))
        return not (unlike or self.are_apart(*pair))

    def gap(self, first: Seeker, others: Sequence[Seeker]) -> tuple[float, float]:
        """Return how unlike the others are on average: in reliability, and then in rating."""
        own, ids = first.user_id, [other.user_id for other in others]
        unlike = sum((user in self.unreliable) != (own in self.unreliable) for user in ids)
        apart = sum(abs(self.ratings[user] - self.ratings[own]) for user in ids)
        return unlike / len(ids), apart / len(ids)


def parties(seekers: Sequence[Seeker], sizes: range, field: Field) -> Iterator[Party]:
    """Serve the longest waiting first, each with those most like them who suit them.

    `seekers` are in the order in which they came.
    """
    waiting = list(seekers)
    while waiting:
        first = waiting.pop(0)
        if party := _best_party(first, waiting, sizes, field):
            waiting = [seeker for seeker in waiting if seeker not in party.seekers]
            yield party


def _best_party(first: Seeker, later: Sequence[Seeker], sizes: range, field: Field) -> Party | None:
    # Those who are left waiting want different things, so this leaves few to weigh.
    near = [
        s
        for s in later
        if (s.time == first.time or not (s.time and first.time))
        and (s.players == first.players or not (s.players and first.players))
        and first.channel_id in (s.channel_id, *s.sees)
    ]
    near.sort(key=lambda seeker: field.gap(first, [seeker]))
    times = [first.time] if first.time else dict.fromkeys(s.time for s in near)
    counts = [first.players] if first.players else dict.fromkeys(s.players for s in near)
    found = []
    for time in times:
        for count in counts:
            size = count or sizes[0]
            others = (s for s in near if s.time in (None, time) and s.players in (None, size))
            if size in sizes and (party := _filled(first, others, size, field)):
                found.append(party)
    if not found:
        return None
    best = min(found, key=lambda party: field.gap(first, party[1:]))
    return Party(best, next((seeker.time for seeker in best if seeker.time), None))


def _filled(first: Seeker, others: Iterable[Seeker], size: int, field: Field) -> list[Seeker]:
    party = [first]
    for other in others:
        if all(field.suit(member, other) for member in party):
            party.append(other)
        if len(party) == size:
            return party
    return []
