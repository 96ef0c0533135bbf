"""A board of hexes. Each is a number; rows run straight, and every second one is set in."""

import math
from collections.abc import Callable, Iterable
from functools import cache
from string import ascii_uppercase

from rules.core.refusal import Reason, Refusal
from rules.core.text.phrases import Words, joined, phrase, phrase_c
from rules.core.typed.coordinates import read_coordinate
from rules.core.typed.names import echo

Hex = int

_COMPASS = (
    phrase_c("compass", "east"),
    phrase_c("compass", "south-east"),
    phrase_c("compass", "south"),
    phrase_c("compass", "south-west"),
    phrase_c("compass", "west"),
    phrase_c("compass", "north-west"),
    phrase_c("compass", "north"),
    phrase_c("compass", "north-east"),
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

    def heading(self, start: Hex, end: Hex) -> Words:
        """Return the nearest of the eight points of the compass."""
        (x, y, _), (to_x, to_y, _) = self.cubes[start], self.cubes[end]
        angle = math.atan2((to_y - y) * math.sqrt(3), 2 * (to_x - x) + to_y - y)
        return _COMPASS[round(angle / math.tau * 8) % 8]

    def layout(self) -> Words:
        """Say which hexes touch, for those who cannot see the board."""
        even, odd = self.columns + 2, 2 * self.columns + 2
        return phrase(
            "Hexes run from A1 in the north-west to {last}. Even rows lie half a hex to the east: "
            "{one} touches {around_one}; {other} touches {around_other}.",
            last=self.name(self.hexes[-1]),
            one=self.name(even),
            around_one=joined(map(self.name, self.neighbours[even])),
            other=self.name(odd),
            around_other=joined(map(self.name, self.neighbours[odd])),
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
        raise self._no_hex(phrase("{typed} is no hex.", typed=echo(typed)))

    def check(self, at: Hex) -> Hex:
        if at not in self.hexes:
            raise self._no_hex(phrase("That is no hex."))
        return at

    def _no_hex(self, message: Words) -> Refusal:
        extent = phrase("They run from A1 to {last}.", last=self.name(self.hexes[-1]))
        return Refusal(Reason.UNKNOWN_NAME, joined([message, extent], " "))


@cache
def hex_grid(columns: int, rows: int) -> HexGrid:
    return HexGrid(columns, rows)
