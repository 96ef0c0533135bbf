"""The table's hexes, in inches, and the lines between them."""

from functools import cache

from rules.core.hexes import Hex as Hex
from rules.core.hexes import hex_grid
from rules.core.text.phrases import phrase_c
from rules.core.typed.terms import Term

COLUMNS, ROWS, INCHES = 16, 12, 3
GRID = hex_grid(COLUMNS, ROWS)
HEXES = GRID.hexes
OFF_FIELD: Hex = -1

WAY_OFF = Term(phrase_c("typed", "off, off table, off the table, exit, leave, leave the table"))
_NUDGE = 1e-6
_CUBES = GRID.cubes
_BY_CUBE = {cube: at for at, cube in enumerate(_CUBES)}

distance = GRID.distance
neighbours = GRID.neighbours.__getitem__


def inches(one: Hex, other: Hex) -> int:
    return INCHES * GRID.distances[one][other]


def opposite(at: Hex) -> Hex:
    """Return the same place as seen from the other side of the table."""
    return len(HEXES) - 1 - at


def depth(at: Hex, seat: int) -> int:
    """Return how many rows lie between a hex and a seat's own edge."""
    return (opposite(at) if seat else at) // COLUMNS


@cache
def lines_between(one: Hex, other: Hex) -> tuple[int, int]:
    """Return as bit masks the hexes that a line crosses, just left and just right of true.

    The two differ where the line runs along an edge. Either order of the ends gives the same.
    """
    if one > other:
        return lines_between(other, one)
    steps, masks = distance(one, other), [0, 0]
    for side, nudge in enumerate((_NUDGE, -_NUDGE)):
        for step in range(1, steps):
            ends = zip(_CUBES[one], _CUBES[other], (nudge, 2 * nudge, -3 * nudge), strict=True)
            crossed = _BY_CUBE.get(_nearest(*(a + (b - a) * step / steps + n for a, b, n in ends)))
            # Beside the table's ragged edge, only the line that stays on the table counts.
            masks[side] |= 1 << (len(HEXES) if crossed is None else crossed)
    return masks[0], masks[1]


def _nearest(x: float, y: float, z: float) -> tuple[int, int, int]:
    a, b, c = round(x), round(y), round(z)
    errors = abs(a - x), abs(b - y), abs(c - z)
    if errors[0] == max(errors):
        return -b - c, b, c
    return (a, -a - c, c) if errors[1] > errors[2] else (a, b, -a - b)


def name(at: Hex) -> str:
    """Return a hex's coordinate, or for the way off the table what is typed for that."""
    return "off" if at == OFF_FIELD else GRID.name(at)


def read(typed: str) -> Hex:
    """Read a coordinate such as "c4", or "off" for the way off the table."""
    return OFF_FIELD if typed in WAY_OFF else GRID.read(typed)
