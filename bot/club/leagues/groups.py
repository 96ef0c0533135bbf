"""Dividing a round's players among tables of three to six."""

import math
from collections.abc import Sequence
from itertools import combinations, product

from bot.club.leagues.history import Group, History


def sizes(players: int, most: int, fewest: int, teams: int = 1) -> list[int]:
    """As few tables as hold everybody, and as alike as can be.

    Only `fewest` can leave any out, or the need for a table's teams to be of one size.
    """
    if teams > 1:
        return [teams * size for size in sizes(players // teams, most // teams, fewest // teams)]
    tables = min(math.ceil(players / most), players // fewest)
    seated = min(players, tables * most)
    return [seated // tables + (table < seated % tables) for table in range(tables)]


def spread(ranked: Sequence[int], sizes: Sequence[int]) -> list[Group]:
    """Deal the players out, there and back, so that the tables are equally strong."""
    groups: list[list[int]] = [[] for _ in sizes]
    waiting = iter(ranked)
    for seat in range(max(sizes)):
        dealt = [group for group, size in zip(groups, sizes, strict=True) if seat < size]
        for group in dealt[::-1] if seat % 2 else dealt:
            group.append(next(waiting))
    return list(map(tuple, groups))


def alike(ranked: Sequence[int], sizes: Sequence[int], history: History) -> list[Group]:
    """Seat neighbours in the table together, but for those who have met."""
    waiting = iter(ranked)
    return _untangled([[next(waiting) for _ in range(size)] for size in sizes], history.meetings)


def strangers(players: Sequence[int], sizes: Sequence[int], history: History) -> list[Group]:
    """Bring together as many as can be found who have yet to meet."""
    met = [[int(times > 0) for times in row] for row in history.meetings]
    waiting = sorted(players, key=lambda player: sum(met[player][other] for other in players))
    groups = []
    for size in sizes:
        group = [waiting.pop(0)]
        while len(group) < size:
            _, place = min((sum(met[p][q] for q in group), n) for n, p in enumerate(waiting))
            group.append(waiting.pop(place))
        groups.append(group)
    return _untangled(groups, met)


def _untangled(groups: list[list[int]], meetings: Sequence[Sequence[int]]) -> list[Group]:
    """Swap two players for as long as that spares a repeat, between near tables first."""

    def repeats(player: int, group: list[int], but: int) -> int:
        return sum(meetings[player][other] for other in group if other != but)

    pairs = sorted(combinations(range(len(groups)), 2), key=lambda pair: pair[1] - pair[0])
    improving = True
    while improving:
        improving = False
        for upper, lower in ((groups[a], groups[b]) for a, b in pairs):
            for here, there in product(reversed(range(len(upper))), range(len(lower))):
                one, other = upper[here], lower[there]
                now = repeats(one, upper, one) + repeats(other, lower, other)
                if now and repeats(other, upper, one) + repeats(one, lower, other) < now:
                    upper[here], lower[there], improving = other, one, True
    return list(map(tuple, groups))
