"""A board of hexes. Each is a number; rows run straight, and every second one is set in."""

import math
from collections.abc import Callable, Iterable
from functools import cache
from string import ascii_uppercase

from rules.core.refusal import Reason, Refusal
from rules.core.text.coordinates import read_coordinate
from rules.core.text.names import echo

Hex = int

_COMPASS = (
    "east",
    "south-east",
    "south",
    "south-west",
    "west",
    "north-west",
    "north",
    "north-east",
)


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

    def steps(self, starts: Iterable[Hex], admits: Callable[[Hex], bool]) -> dict[Hex, int]:
        """Return how far each hex that can be reached lies from the nearest start."""
        steps = dict.fromkeys(starts, 0)
        queue = list(steps)
        for here in queue:
            for at in self.neighbours[here]:
                if at not in steps and admits(at):
                    steps[at] = steps[here] + 1
                    queue.append(at)
        return steps

    def heading(self, start: Hex, end: Hex) -> str:
        """Return the nearest of the eight points of the compass."""
        (x, y, _), (to_x, to_y, _) = self.cubes[start], self.cubes[end]
        angle = math.atan2((to_y - y) * math.sqrt(3), 2 * (to_x - x) + to_y - y)
        return _COMPASS[round(angle / math.tau * 8) % 8]

    def layout(self) -> str:
        """Say which hexes touch, for those who cannot see the board."""
        examples = (
            f"{self.name(at)} touches {', '.join(map(self.name, self.neighbours[at]))}"
            for at in (self.columns + 2, 2 * self.columns + 2)
        )
        return (
            f"Hexes run from A1 in the north-west to {self.name(self.hexes[-1])}. Even rows lie "
            f"half a hex to the east: {'; '.join(examples)}."
        )

    def name(self, at: Hex) -> str:
        row, column = divmod(at, self.columns)
        return f"{ascii_uppercase[column]}{row + 1}"

    def read(self, typed: str) -> Hex:
        """Read a coordinate such as "c4", or raise a `Refusal`."""
        if place := read_coordinate(typed):
            column, row = place
            if column < self.columns and 0 <= row < self.rows:
                return row * self.columns + column
        raise self._no_hex(echo(typed))

    def check(self, at: Hex) -> Hex:
        if at not in self.hexes:
            raise self._no_hex("That")
        return at

    def _no_hex(self, what: str) -> Refusal:
        last = self.name(self.hexes[-1])
        return Refusal(Reason.UNKNOWN_NAME, f"{what} is no hex. They run from A1 to {last}.")


@cache
def hex_grid(columns: int, rows: int) -> HexGrid:
    return HexGrid(columns, rows)
