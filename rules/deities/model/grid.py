"""Square tiles with eight neighbours. A tile is a number, and a set of tiles is a bit mask."""

from collections.abc import Iterable, Iterator
from functools import cache, cached_property, lru_cache
from string import ascii_uppercase

from rules.core.refusal import Reason, Refusal
from rules.core.text.phrases import Words, phrase, phrase_c
from rules.core.typed.coordinates import read_coordinate

Tile = int
Mask = int


FARTHEST_SIGHT = 3

_COMPASS = (
    (
        phrase_c("direction", "north-west"),
        phrase_c("direction", "north"),
        phrase_c("direction", "north-east"),
    ),
    (phrase_c("direction", "west"), phrase_c("direction", "here"), phrase_c("direction", "east")),
    (
        phrase_c("direction", "south-west"),
        phrase_c("direction", "south"),
        phrase_c("direction", "south-east"),
    ),
)


def tiles(mask: Mask) -> Iterator[Tile]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def mask_of(some: Iterable[Tile]) -> Mask:
    mask = 0
    for tile in some:
        mask |= 1 << tile
    return mask


def where(layer: str, letters: str) -> Mask:
    """Return the tiles at which a layer, one letter a tile, holds any of these letters."""
    return int(layer.encode().translate(_ones_for(letters))[::-1], 2)


@cache
def _ones_for(letters: str) -> bytes:
    return bytes(ord("1" if chr(code) in letters else "0") for code in range(256))


def column_name(column: int) -> str:
    first, last = divmod(column, len(ascii_uppercase))
    return (ascii_uppercase[first - 1] if first else "") + ascii_uppercase[last]


class Grid:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height, self.size = width, height, width * height
        self.everywhere: Mask = (1 << self.size) - 1
        west_edge = mask_of(range(0, self.size, width))
        self._not_west = self.everywhere & ~west_edge
        self._not_east = self.everywhere & ~(west_edge << width - 1)

    @cached_property
    def within(self) -> list[list[Mask]]:
        """`within[n][tile]` is all at most n steps from the tile, up to `FARTHEST_SIGHT`.

        On the largest map this and the neighbours take 2 MB, which drawing does not need.
        """
        within = [[1 << tile for tile in range(self.size)]]
        for _ in range(FARTHEST_SIGHT):
            within.append([self.spread(mask) for mask in within[-1]])
        return within

    @cached_property
    def neighbours(self) -> list[tuple[Tile, ...]]:
        return [tuple(tiles(mask ^ 1 << tile)) for tile, mask in enumerate(self.within[1])]

    def spread(self, mask: Mask) -> Mask:
        """Return the tiles together with all their neighbours."""
        row = mask | (mask & self._not_east) << 1 | (mask & self._not_west) >> 1
        return (row | row << self.width | row >> self.width) & self.everywhere

    def middle(self, columns: int, rows: int) -> Mask:
        """Return so many in the middle of the map, or one more where that keeps them centred."""
        left, top = max(0, self.width - columns) // 2, max(0, self.height - rows) // 2
        row = ((1 << self.width - 2 * left) - 1) << left
        return sum([row << y * self.width for y in range(top, self.height - top)])

    def xy(self, tile: Tile) -> tuple[int, int]:
        return tile % self.width, tile // self.width

    def distance(self, one: Tile, other: Tile) -> int:
        width = self.width
        return max(abs(one % width - other % width), abs(one // width - other // width))

    def heading(self, start: Tile, end: Tile) -> Words:
        (x, y), (to_x, to_y) = self.xy(start), self.xy(end)
        east, south = (to_x > x) - (to_x < x), (to_y > y) - (to_y < y)
        return _COMPASS[south + 1][east + 1]

    def name(self, tile: Tile) -> str:
        x, y = self.xy(tile)
        return f"{column_name(x)}{y + 1}"

    def find(self, typed: str) -> Tile | None:
        """Return the tile of a coordinate such as "c4", "C 4" or "4c", if it is on the map."""
        if place := read_coordinate(typed):
            column, row = place
            if column < self.width and 0 <= row < self.height:
                return row * self.width + column
        return None

    def check(self, tile: Tile | None) -> Tile:
        if tile is None or not 0 <= tile < self.size:
            last = self.name(self.size - 1)
            message = phrase("That is no tile. The map runs from A1 to {last}.", last=last)
            raise Refusal(Reason.UNKNOWN_NAME, message)
        return tile


@lru_cache(maxsize=32)
def grid_of(width: int, height: int) -> Grid:
    return Grid(width, height)
