"""The computer's goals, and how far it takes them to be."""

from functools import lru_cache

from rules.antares.model.battlefield import Battlefield
from rules.antares.model.hexes import COLUMNS, GRID, HEXES, Hex
from rules.antares.model.state import Skirmish, Unit
from rules.antares.turn import scoring
from rules.core.game import Seat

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


@lru_cache(maxsize=64)
def far_edge(battlefield: Battlefield, seat: Seat) -> tuple[Hex, ...]:
    return tuple(filter(battlefield.admits, HEXES[:COLUMNS] if seat else HEXES[-COLUMNS:]))


def open_objectives(skirmish: Skirmish, unit: Unit) -> list[tuple[Hex, ...]]:
    """Return the objectives that no friend of the unit is holding."""
    friends = [friend for friend in skirmish.side(unit.seat) if friend.id != unit.id]
    objectives = skirmish.battlefield.objectives
    return [o for o in objectives if not any(scoring.claims(friend, o) for friend in friends)]
