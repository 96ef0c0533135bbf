"""Boards on which neither side is favoured.

From north to south lie the nests, a ridge with passes, the open land, a river with fords, and the
homelands. The two sides are not alike, so no symmetry can even them. Instead each count has a
fixed stock of resources, and a board is kept only if they lie about as near to each side as
self-play found to be even. For allies, the east mirrors the west.

A stored game names only its seed, so a change here needs a new edition.
"""

from collections.abc import Sequence
from typing import NamedTuple

from rules.core.hexes import Hex, hex_grid
from rules.core.lots import Lots
from rules.siege.board import Ground
from rules.siege.maps.layout import Layout


class Recipe(NamedTuple):
    columns: int
    rows: int
    fords: int
    passes: tuple[int, ...]
    crags: int
    """Lone mountains. Of these and the next, a mirrored board has each twice."""
    prizes: str
    """The resources that nobody holds at the start."""
    homeland: str
    """The resources of each faction, beginning with its stronghold."""
    lean: range


RECIPES = {
    1: Recipe(7, 9, 2, (3,), 5, "VM,VM,VM,FM,FV,F,F,F,V,M,K,K,K", "FV,FV,FV,FM,F,K", range(5, 10)),
    2: Recipe(9, 9, 2, (3, 4), 3, "FV,F,V,M,M,K,K", "FV,FV,F,M", range(7, 12)),
    3: Recipe(11, 9, 3, (3, 4, 5), 3, "FM,F,F,V,V,V,M,M,K,K,K", "FV,FV,FM", range(-1, 4)),
}
"""By the number of factions."""

_NESTS = 3
_RIDGE = (2, 3)
_HOME_ROWS = 2
_BENDS = 0.4
_SAFELY_NEARER = 3
_MARCH = range(7, 11)
"""The steps from each stronghold to the nearest nest."""


class _Unfit(Exception):
    """This attempt has left no room for what must come next."""


def generate(factions: int, seed: int) -> Layout:
    lots = Lots(seed)
    while True:
        try:
            layout = _Draft(factions, lots).finish()
        except _Unfit:
            continue
        if lean(layout) in RECIPES[factions].lean:
            return layout


def lean(layout: Layout) -> int:
    """Sum up by how many steps each resource hex is nearer to the humans than to the spiders."""
    board = layout.board
    humans = board.steps(board.strongholds, spiders=False)
    spiders = board.steps(layout.nests, spiders=True)
    leads = (spiders[at] - humans[at] for at in board.grid.hexes if board.resources(at))
    return sum(max(-_SAFELY_NEARER, min(_SAFELY_NEARER, lead)) for lead in leads)


class _Draft:
    def __init__(self, factions: int, lots: Lots) -> None:
        self.factions, self.lots, self.recipe = factions, lots, RECIPES[factions]
        self.grid = hex_grid(self.recipe.columns, self.recipe.rows)
        self.words: list[str] = [Ground.OPEN] * len(self.grid.hexes)
        self.taken: set[Hex] = set()

    def finish(self) -> Layout:
        recipe, bank = self.recipe, self.recipe.rows - _HOME_ROWS
        self._trim()
        river = self._line((bank - 2, bank - 1))
        self._lay(river, Ground.RIVER)
        fords = self._spread(river[1:-1], recipe.fords)
        self._lay(fords, Ground.FORD)
        ridge = self._line(_RIDGE)
        passes = self._spread(ridge, self.lots.pick(recipe.passes), apart=2)
        self._lay([at for at in ridge if at not in passes], Ground.MOUNTAIN)
        nests = self._spread(self._free(range(2), inland=True), _NESTS, recipe.columns // 3)
        self._lay(nests, Ground.OPEN)
        homelands = self._homelands(bank)
        self._crags([*fords, *passes, *nests])
        self._prizes(river)
        layout = Layout(recipe.columns, tuple(map(str, self.words)), homelands, tuple(nests))
        _check_ways(layout, fords)
        return layout

    def _across(self, at: Hex) -> int:
        """Return how far a hex lies east of the middle, in half hexes."""
        row, column = divmod(at, self.grid.columns)
        return 2 * column + row % 2 - (self.grid.columns - 1)

    def _twins(self, at: Hex) -> list[Hex]:
        """Return a hex and its mirror image, if it has one."""
        across = self._across(at)
        mirrored = self.factions > 1 and 0 < abs(across) < self.grid.columns
        return [at, at - across] if mirrored else [at]

    def _lay(self, hexes: Sequence[Hex], word: str) -> None:
        for at in hexes:
            self.words[at] = word
        self.taken.update(hexes)

    def _free(self, rows: range, *, inland: bool = False) -> list[Hex]:
        columns = self.grid.columns
        free = (at for at in self.grid.hexes if at // columns in rows and at not in self.taken)
        return [at for at in free if not inland or abs(self._across(at)) < columns - 2]

    def _trim(self) -> None:
        """Every second row juts out to the east, where it has no mirror image."""
        jutting = [at for at in self.grid.hexes if self._across(at) == self.grid.columns]
        self._lay(jutting if self.factions > 1 else [], Ground.MOUNTAIN)

    def _line(self, rows: tuple[int, int]) -> list[Hex]:
        """Return a line that winds within two rows from the west edge to the east."""
        columns = self.grid.columns
        line, bent = [self.lots.pick(rows) * columns], True
        while (here := line[-1]) % columns < columns - 1:
            bent = not bent and self.lots.chance() < _BENDS
            aside = (at for at in self.grid.neighbours[here] if at // columns in rows)
            east = self._across(here) + (1 if bent else 2)
            line.append(next(at for at in aside if self._across(at) == east))
        if self.factions == 1:
            return line
        west = [at for at in line if self._across(at) <= 0]
        whole = sorted({twin for at in west for twin in self._twins(at)}, key=self._across)
        return whole if whole[-1] % columns == columns - 1 else [*whole, whole[-1] + 1]

    def _spread(self, among: Sequence[Hex], count: int, apart: int = 3) -> list[Hex]:
        """Choose hexes that keep their distance, and that lie on both sides of the middle."""
        chosen: list[Hex] = []
        for at in self.lots.shuffled(among):
            more = [*chosen, *self._twins(at)]
            gaps = (self.grid.distance(a, b) for n, a in enumerate(more) for b in more[:n])
            fits = len(more) <= count and self._across(at) < self.grid.columns
            if fits and min(gaps, default=apart) >= apart:
                chosen = more
        sides = [self._across(at) for at in chosen]
        if len(chosen) < count or not min(sides) < 0 < max(sides):
            raise _Unfit
        return sorted(chosen)

    def _homelands(self, bank: int) -> tuple[tuple[Hex, ...], ...]:
        last = self._free(range(self.grid.rows - 1, self.grid.rows), inland=True)
        if self.factions == 1:
            return (self._homeland(self.lots.pick(last[1:-1]), bank),)
        west, *middle, _ = self._spread(last, self.factions)
        self.taken.update(middle)
        western = self._homeland(west, bank, western=True)
        eastern = [self._twins(at)[1] for at in western]
        for at, twin in zip(western, eastern, strict=True):
            self._lay([twin], self.words[at])
        middles = (self._homeland(at, bank) for at in middle)
        return western, *middles, (eastern[0], *sorted(eastern[1:]))

    def _homeland(self, stronghold: Hex, bank: int, *, western: bool = False) -> tuple[Hex, ...]:
        first, *others = self.recipe.homeland.split(",")
        self._lay([stronghold], first)
        land = [stronghold]
        for word in others:
            border = [
                at
                for at in self._free(range(bank, self.grid.rows))
                if self.grid.distance(at, stronghold) <= 2
                and any(at in self.grid.neighbours[held] for held in land)
                and not (western and self._across(at) >= -1)
            ]
            if not border:
                raise _Unfit
            land.append(self.lots.pick(border))
            self._lay(land[-1:], word)
        return stronghold, *sorted(land[1:])

    def _crags(self, gates: Sequence[Hex]) -> None:
        """Most of them round off the board's edge, and none stands in a gate's way."""
        clear = [
            at for at in self._sites() if all(self.grid.distance(at, gate) > 1 for gate in gates)
        ]
        rim = [at for at in clear if len(self.grid.neighbours[at]) <= 3]
        for at in [*rim[: self.recipe.crags - 1], *clear[:1]]:
            self._lay(self._twins(at), Ground.MOUNTAIN)

    def _sites(self) -> list[Hex]:
        """Return in any order the free hexes whose mirror images are free too, one of each two."""
        free = self._free(range(self.grid.rows))
        halves = (at for at in free if self.factions == 1 or self._across(at) < 0)
        return self.lots.shuffled(at for at in halves if self.taken.isdisjoint(self._twins(at)))

    def _prizes(self, river: Sequence[Hex]) -> None:
        """Double hexes lie nearest to the river, where both sides can fight for them."""
        words = self.lots.shuffled(self.recipe.prizes.split(","))
        sites = self._sites()[: len(words)]
        if len(sites) < len(words):
            raise _Unfit
        sites.sort(key=lambda at: min(self.grid.distance(at, water) for water in river))
        for at, word in zip(sites, sorted(words, key=len, reverse=True), strict=True):
            self._lay(self._twins(at), word)


def _check_ways(layout: Layout, fords: Sequence[Hex]) -> None:
    """All land must hang together for spiders, and each ford must have two banks."""
    board = layout.board
    land = [at for at in board.grid.hexes if board.admits(at, spiders=True)]
    if len(board.steps(layout.nests[:1], spiders=True)) < len(land):
        raise _Unfit
    north = board.grid.steps(layout.nests[:1], lambda at: at in land and at not in fords)
    for ford in fords:
        if len({at in north for at in board.grid.neighbours[ford] if at in land}) < 2:
            raise _Unfit
    steps = board.steps(layout.nests, spiders=True)
    if any(at not in north for at in layout.nests) or any(
        steps[at] not in _MARCH for at in board.strongholds
    ):
        raise _Unfit
