"""A board of hexes. Each is a number; rows run straight, and every second one is set in."""

import re
from functools import cache
from string import ascii_uppercase

from rules.core.refusal import Reason, Refusal

Hex = int

_COORDINATE = re.compile(r"(?i)\W*([a-z])\W*(\d{1,2})(?:\W.*)?")


class HexGrid:
    def __init__(self, columns: int, rows: int) -> None:
        self.columns, self.rows = columns, rows
        self.hexes = range(columns * rows)
        places = (divmod(at, columns) for at in self.hexes)
        self.cubes = [(x - y // 2, y, y // 2 - x - y) for y, x in places]
        self.distances = [
            bytes(max(abs(a - x), abs(b - y), abs(c - z)) for x, y, z in self.cubes)
            for a, b, c in self.cubes
        ]
        self.neighbours = [tuple(at for at in self.hexes if row[at] == 1) for row in self.distances]

    def distance(self, one: Hex, other: Hex) -> int:
        return self.distances[one][other]

    def name(self, at: Hex) -> str:
        row, column = divmod(at, self.columns)
        return f"{ascii_uppercase[column]}{row + 1}"

    def read(self, typed: str) -> Hex:
        """Read a coordinate such as "c4", or raise a `Refusal`."""
        if match := _COORDINATE.fullmatch(typed):
            column, row = ascii_uppercase.find(match[1].upper()), int(match[2]) - 1
            if 0 <= column < self.columns and 0 <= row < self.rows:
                return row * self.columns + column
        raise self._no_hex()

    def check(self, at: Hex) -> Hex:
        if at not in self.hexes:
            raise self._no_hex()
        return at

    def _no_hex(self) -> Refusal:
        last = self.name(self.hexes[-1])
        return Refusal(Reason.UNKNOWN_NAME, f"That is no hex. They run from A1 to {last}.")


@cache
def hex_grid(columns: int, rows: int) -> HexGrid:
    return HexGrid(columns, rows)
