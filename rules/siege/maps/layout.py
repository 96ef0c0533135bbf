"""A board before anybody has moved, as a map gives it."""

from msgspec import Struct

from rules.core.hexes import Hex
from rules.siege.board import Board, Design

NEST, STRONGHOLD = "N", "S"


class Layout(Struct, frozen=True):
    columns: int
    words: tuple[str, ...]
    """For each hex, its ground or the letters of its resources."""
    homelands: tuple[tuple[Hex, ...], ...]
    """By faction: the stronghold, then the other hexes held."""
    nests: tuple[Hex, ...]

    @property
    def board(self) -> Board:
        """Without cards, which are the ruleset's."""
        return Board(self.columns, self.words, tuple(land[0] for land in self.homelands), 0)

    def design(self, like: Design) -> Design:
        """The spiders have the brood and the cards of `like`."""
        name = self.board.grid.name
        homelands = [list(map(name, land)) for land in self.homelands]
        hexes = self._rows(list(self.words))
        return Design(hexes, homelands, list(map(name, self.nests)), like.brood, like.cards_a_nest)

    def text(self) -> str:
        marks = dict.fromkeys(self.nests, NEST)
        for number, (stronghold, *held) in enumerate(self.homelands, 1):
            marks |= {stronghold: f"{STRONGHOLD}{number}", **dict.fromkeys(held, str(number))}
        return self._rows(
            [w.strip(".") + marks[at] if at in marks else w for at, w in enumerate(self.words)]
        )

    def _rows(self, words: list[str]) -> str:
        starts = range(0, len(words), self.columns)
        rows = (" ".join(w.ljust(5) for w in words[n : n + self.columns]) for n in starts)
        return "\n".join("   " * (n % 2) + row.rstrip() for n, row in enumerate(rows))
