"""The table's hexes. Each is a number; rows run straight, and every second one is set in."""

import re
from functools import cache
from string import ascii_uppercase

from rules.core.refusal import Reason, Refusal

Hex = int

COLUMNS, ROWS, INCHES = 16, 12, 3
HEXES = range(COLUMNS * ROWS)
OFF_TABLE: Hex = -1

_COORDINATE = re.compile(r"(?i)\W*([a-z])\W*(\d{1,2})(?:\W.*)?")
_NUDGE = 1e-6


def _cube(at: Hex) -> tuple[int, int, int]:
    row, column = divmod(at, COLUMNS)
    slant = column - row // 2
    return slant, row, -slant - row


_CUBES = [_cube(at) for at in HEXES]
_BY_CUBE = {cube: at for at, cube in enumerate(_CUBES)}


def distance(one: Hex, other: Hex) -> int:
    (a, b, c), (x, y, z) = _CUBES[one], _CUBES[other]
    return max(abs(a - x), abs(b - y), abs(c - z))


def inches(one: Hex, other: Hex) -> int:
    return INCHES * distance(one, other)


@cache
def neighbours(at: Hex) -> tuple[Hex, ...]:
    return tuple(other for other in HEXES if distance(at, other) == 1)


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
    row, column = divmod(at, COLUMNS)
    return "off the table" if at == OFF_TABLE else f"{ascii_uppercase[column]}{row + 1}"


def read(typed: str) -> Hex:
    """Read a coordinate such as "c4", or "off" for the way off the table."""
    if typed.strip().lower().startswith(("off", "exit", "leave")):
        return OFF_TABLE
    if match := _COORDINATE.fullmatch(typed):
        column, row = ascii_uppercase.find(match[1].upper()), int(match[2]) - 1
        if 0 <= column < COLUMNS and 0 <= row < ROWS:
            return row * COLUMNS + column
    raise Refusal(Reason.UNKNOWN_NAME, f"That is no hex. They run from A1 to {name(HEXES[-1])}.")
