"""Pairing a round of games for two."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations

from bot.club.leagues.history import Group, History

_BYE = -1
_MOST_LEAN = 2
_TIER = 10**7
"""Any fault of one kind outweighs all those of the kinds after it."""


def round_robin_rounds(players: int) -> int:
    return players if players % 2 else players - 1


def round_robin(players: int, round_: int) -> list[Group]:
    """By the circle method: one player, or the bye, stands still while the rest go round."""
    circle, turn = round_robin_rounds(players), round_ - 1
    groups: list[Group] = []
    for step in range(1, circle // 2 + 1):
        pair = (turn + step) % circle, (turn - step) % circle
        groups.append(pair if step % 2 else pair[::-1])
    if players % 2:
        return [*groups, (turn,)]
    return [*groups, (turn, circle) if turn % 2 else (circle, turn)]


def swiss(ranked: Sequence[int], points: Sequence[Fraction], history: History) -> list[Group]:
    """Find the best of all pairings, as a matching of least weight. `ranked` has the best first."""
    # It takes a while to load, and most bots never pair a Swiss.
    import networkx

    halves = [int(2 * total) for total in points]
    level, graph = Counter(halves[player] for player in ranked), networkx.Graph()
    for (rank, one), (other_rank, other) in combinations(enumerate(ranked), 2):
        leans = history.lean(one), history.lean(other)
        weight = _weight(
            repeats=history.meetings[one][other],
            lopsided=min(leans) >= _MOST_LEAN or max(leans) <= -_MOST_LEAN,
            gap=halves[one] - halves[other],
            same_side_due=leans[0] * leans[1] > 0,
            # Of those on equal points, the upper half meets the lower.
            off_rank=other_rank - rank - level[halves[one]] // 2,
        )
        graph.add_edge(one, other, weight=weight)
    if len(ranked) % 2:
        for rank, player in enumerate(ranked):
            gap, off_rank = halves[player] - halves[ranked[-1]], len(ranked) - rank
            weight = _weight(byes=history.byes[player], gap=gap, off_rank=off_rank)
            graph.add_edge(player, _BYE, weight=weight)
    pairs = [[p for p in ranked if p in pair] for pair in networkx.min_weight_matching(graph)]
    return [tuple(pair) for pair in sorted(pairs, key=lambda pair: ranked.index(pair[0]))]


def _weight(
    *,
    repeats: int = 0,
    byes: int = 0,
    lopsided: bool = False,
    gap: int,
    same_side_due: bool = False,
    off_rank: int,
) -> int:
    weight = 0
    for fault in (repeats, byes, lopsided, gap**2, same_side_due, off_rank**2):
        weight = weight * _TIER + fault
    return weight


def knockout(seeded: Sequence[int], history: History) -> list[Group]:
    """The best seeds get the byes that leave a power of two. Then the best meets the worst."""
    places = 1 << (len(seeded) - 1).bit_length()
    resting = sorted(seeded, key=lambda player: history.byes[player])[: places - len(seeded)]
    rest = [player for player in seeded if player not in resting]
    pairs = [(rest[n], rest[-1 - n]) for n in range(len(rest) // 2)]
    return [*pairs, *((player,) for player in resting)]
