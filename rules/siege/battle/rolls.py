"""The opening rolls of a battle: all of them, or a sample that is fairer than chance."""

from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import cache
from itertools import accumulate, combinations_with_replacement
from math import factorial, prod, sqrt
from typing import Generic, NamedTuple, TypeVar

from rules.siege.battle.computer import poor_dice
from rules.siege.units import FACES

T = TypeVar("T")
Hand = tuple[int, ...]

_STRIDES = (sqrt(5) - 1) / 2, sqrt(2) - 1, sqrt(3) - 1, sqrt(7) - 2
"""The multiples of each, less their whole parts, fill the range from 0 to 1 evenly."""


class Cup(NamedTuple):
    """What one side rolls."""

    dice: int
    elixir: bool = False
    """Whether it then rerolls its poor dice."""


def hands(cup: Cup) -> dict[Hand, int]:
    """Count the ways to roll each hand."""
    faces = tuple(range(FACES, 0, -1))
    poor = poor_dice(faces) if cup.elixir else ()
    ways = {face: FACES * (face not in poor) + len(poor) for face in faces}
    return {
        hand: factorial(cup.dice)
        // prod(map(factorial, Counter(hand).values()))
        * prod(ways[face] for face in hand)
        for hand in combinations_with_replacement(faces, cup.dice)
    }


def nth_roll(ours: Cup, theirs: Cup, number: int) -> tuple[Hand, Hand]:
    """Return a roll of a series, any start of which has each lead in pips as often as is due.

    That lead decides most battles, so such a sample is worth a random one of over twice its size.
    """
    first, second, third, fourth = ((0.5 + number * stride) % 1 for stride in _STRIDES)
    lead, sums = _by_lead(ours, theirs).at(first)
    pips = sums.at(second)
    return _by_pips(ours)[pips].at(third), _by_pips(theirs)[pips - lead].at(fourth)


class _Lots(Generic[T]):
    """Things in a row, each of which takes up as much room as it has ways to come about."""

    def __init__(self, ways: Mapping[T, int]) -> None:
        self._things, self._ends = list(ways), list(accumulate(ways.values()))
        self.ways = self._ends[-1]

    def at(self, share: float) -> T:
        return self._things[bisect(self._ends, share * self.ways, hi=len(self._ends) - 1)]


@cache
def _by_pips(cup: Cup) -> dict[int, _Lots[Hand]]:
    found: defaultdict[int, dict[Hand, int]] = defaultdict(dict)
    for hand, ways in hands(cup).items():
        found[sum(hand)][hand] = ways
    return {pips: _Lots(found[pips]) for pips in sorted(found)}


@cache
def _by_lead(ours: Cup, theirs: Cup) -> _Lots[tuple[int, _Lots[int]]]:
    """Each lead, with the sums of our dice that can give it."""
    found: defaultdict[int, dict[int, int]] = defaultdict(dict)
    for pips, our_hands in _by_pips(ours).items():
        for against, their_hands in _by_pips(theirs).items():
            found[pips - against][pips] = our_hands.ways * their_hands.ways
    leads = ((lead, _Lots(found[lead])) for lead in sorted(found))
    return _Lots({(lead, sums): sums.ways for lead, sums in leads})
