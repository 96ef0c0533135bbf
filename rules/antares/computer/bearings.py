"""How far the computer takes a goal to be."""

from functools import lru_cache

from rules.antares.model.battlefield import Battlefield
from rules.antares.model.hexes import GRID, HEXES, Hex

_SHORT_DETOUR = 2
"""Hexes. One Manoeuvre sees past so much."""


@lru_cache(maxsize=1024)
def gaps(ground: str, goal: tuple[Hex, ...]) -> bytes:
    """By hex: the straight distance to the goal, but for a long way round buildings."""
    walks = GRID.steps(goal, Battlefield(ground).admits)
    straight = map(min, zip(*(GRID.distances[at] for at in goal), strict=True))
    return bytes(
        max(gap, walks.get(at, 0) - _SHORT_DETOUR) for at, gap in zip(HEXES, straight, strict=True)
    )
