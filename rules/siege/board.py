"""A war's ground and its resources."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec import Struct

from rules.core.hexes import Hex, HexGrid, hex_grid
from rules.core.text.phrases import Labelled, phrase_c


class Resource(Labelled):
    FOOD = "food", phrase_c("resource", "Food")
    POPULATION = "population", phrase_c("resource", "Population")
    METAL = "metal", phrase_c("resource", "Metal")
    MILK = "milk", phrase_c("resource", "Milk")
    POWER = "power", phrase_c("resource", "Power")
    MAGIC = "magic", phrase_c("resource", "Magic")


class Ground(Labelled):
    OPEN = ".", phrase_c("on a hex", "Open ground")
    RIVER = "~", phrase_c("on a hex", "River")
    FORD = "=", phrase_c("on a hex", "Ford")
    MOUNTAIN = "^", phrase_c("on a hex", "Mountain")


SOURCES = {"F": Resource.FOOD, "V": Resource.POPULATION, "M": Resource.METAL, "K": Resource.MILK}
"""By the letter on a board: a Field, a Village, a Mine and a Milk Cave."""
HUMAN_RESOURCES = tuple(SOURCES.values())
SPIDER_RESOURCES = (Resource.POWER, Resource.MAGIC)


class Board(Struct, frozen=True, cache_hash=True):
    """The hexes of a war, which carries its own copy of them."""

    columns: int
    words: tuple[str, ...]
    """For each hex, its ground or the letters of its resources."""
    strongholds: tuple[Hex, ...]
    """By seat."""
    cards_a_nest: int

    @property
    def grid(self) -> HexGrid:
        return hex_grid(self.columns, len(self.words) // self.columns)

    def ground(self, at: Hex) -> str:
        letter = self.words[at][0]
        return Ground.OPEN if letter in SOURCES else letter

    def resources(self, at: Hex) -> tuple[Resource, ...]:
        return _resources(self.words[at])

    def admits(self, at: Hex, *, spiders: bool) -> bool:
        letter = self.words[at][0]
        return letter != Ground.MOUNTAIN and not (spiders and letter == Ground.RIVER)

    def steps(self, starts: Iterable[Hex], *, spiders: bool) -> dict[Hex, int]:
        return self.grid.steps(starts, _passable(self, spiders=spiders).__contains__)


@lru_cache(maxsize=256)
def _resources(word: str) -> tuple[Resource, ...]:
    return tuple(SOURCES[letter] for letter in word if letter in SOURCES)


@lru_cache(maxsize=32)
def _passable(board: Board, *, spiders: bool) -> frozenset[Hex]:
    return frozenset(at for at in board.grid.hexes if board.admits(at, spiders=spiders))


class Design(Struct, frozen=True, forbid_unknown_fields=True):
    """A board with what stands on it at the start."""

    hexes: str
    homelands: list[list[str]]
    """By seat: the stronghold, then the other hexes held."""
    nests: list[str]
    brood: list[str]
    """The spiders on each nest."""
    cards_a_nest: int

    def board(self) -> Board:
        rows = [line.split() for line in self.hexes.strip().splitlines()]
        grid = hex_grid(len(rows[0]), len(rows))
        words = tuple(word.strip(".") or "." for row in rows for word in row)
        strongholds = tuple(grid.read(homeland[0]) for homeland in self.homelands)
        return Board(grid.columns, words, strongholds, self.cards_a_nest)
