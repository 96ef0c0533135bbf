"""Tables that are the same from either side.

Whatever is laid on a hex is also laid on its opposite. Lanes from edge to edge are kept open
first. Then come cover to deploy in and beside each objective, buildings that narrow the lanes, and
clumps of scenery with open ground between them.

A stored game names only its seed, so a change here needs a new edition.
"""

from collections.abc import Iterable
from typing import NamedTuple

from rules.antares.maps.layout import CENTRE, Layout
from rules.antares.model import hexes
from rules.antares.model.battlefield import Battlefield, Ground, Scenario
from rules.antares.model.hexes import COLUMNS, GRID, HEXES, ROWS, Hex
from rules.core.lots import Lots


class Clump(NamedTuple):
    ground: Ground
    size: int


_MIDDLE = ROWS // 2
_COVER = (Ground.WOODS, Ground.RUINS)
_SCENERY = (
    Clump(Ground.ROUGH, 4),
    Clump(Ground.WOODS, 4),
    Clump(Ground.ROUGH, 3),
    Clump(Ground.WOODS, 3),
    Clump(Ground.BUILDING, 2),
    Clump(Ground.RUINS, 2),
)
_BELT = 12
"""The rough hexes in each half of a Breakthrough's table, which the attacker must cross."""


def generate(scenario: Scenario, seed: int) -> Layout:
    lots = Lots(seed)
    while True:
        layout = _Draft(lots).finish(scenario)
        field = Battlefield(layout.ground)
        if len(GRID.steps(CENTRE, field.admits)) == sum(map(field.admits, HEXES)):
            return layout


def _within(rows: range, columns: range = range(COLUMNS)) -> list[Hex]:
    return [row * COLUMNS + column for row in rows for column in columns]


_INLAND = _within(range(2, _MIDDLE), range(1, COLUMNS - 1))
_BETWEEN_ZONES = _within(range(2, ROWS - 2))


class _Draft:
    def __init__(self, lots: Lots) -> None:
        self.lots = lots
        self.laid: dict[Hex, Ground] = {}

    def finish(self, scenario: Scenario) -> Layout:
        flank = self.lots.pick(_within(range(_MIDDLE - 1, _MIDDLE + 1), range(2, 4)))
        self._lay([*CENTRE, flank, *_within(range(1))], Ground.OPEN)
        side_lane = self._lane(flank, range(ROWS))
        self._lane(CENTRE[0], range(_MIDDLE))
        self._gate(side_lane)
        for objective in (CENTRE[0], flank):
            self._cover(at for at in HEXES if hexes.distance(at, objective) == 1)
        for first in (1, 6, 11):
            self._cover(_within(range(1, 2), range(first, first + 4)))
        if scenario is Scenario.BREAKTHROUGH:
            self._belt()
        for clump in _SCENERY:
            if scenario is not Scenario.BREAKTHROUGH or clump.ground is not Ground.ROUGH:
                self._clump(clump)
        ground = "".join(self.laid.get(at, Ground.OPEN) for at in HEXES)
        return Layout(ground, ((flank,), CENTRE, (hexes.opposite(flank),)))

    def _lay(self, some: Iterable[Hex], ground: Ground) -> None:
        for at in some:
            self.laid[at] = self.laid[hexes.opposite(at)] = ground

    def _lane(self, through: Hex, rows: range) -> list[Hex]:
        """Keep a way open that takes one step for each row."""
        lane = [through]
        for step in (-1, 1):
            here = through
            while (row := here // COLUMNS + step) in rows:
                here = self.lots.pick([at for at in hexes.neighbours(here) if at // COLUMNS == row])
                lane.append(here)
        self._lay(lane, Ground.OPEN)
        return lane

    def _gate(self, lane: list[Hex]) -> None:
        """Set a building on each side of a lane."""
        inland = _within(range(3, ROWS - 3), range(1, COLUMNS - 1))
        gates = [
            (at - 1, at + 1)
            for at in lane
            if at in inland and at // COLUMNS not in (_MIDDLE - 1, _MIDDLE)
        ]
        free = [gate for gate in gates if self.laid.keys().isdisjoint(gate)]
        self._lay(self.lots.pick(free) if free else (), Ground.BUILDING)

    def _cover(self, among: Iterable[Hex]) -> None:
        free = [at for at in among if at not in self.laid]
        if free:
            clump = Clump(self.lots.pick(_COVER), self.lots.pick((1, 2, 2)))
            self._grow(self.lots.pick(free), clump)

    def _belt(self) -> None:
        """The two middle rows fill first, and then the ground that touches them."""
        free = [at for at in _within(range(_MIDDLE - 2, _MIDDLE)) if at not in self.laid]
        nearest = sorted(self.lots.shuffled(free), key=lambda at: -(at // COLUMNS))
        self._lay(nearest[:_BELT], Ground.ROUGH)

    def _clump(self, clump: Clump) -> None:
        """Grow a clump from one of the widest stretches of open ground."""
        scenery = [at for at, ground in self.laid.items() if ground is not Ground.OPEN]
        room = GRID.steps(scenery, lambda at: True)
        free = self.lots.shuffled(at for at in _INLAND if at not in self.laid)
        self._grow(max(free, key=lambda at: min(room[at], 3)), clump)

    def _grow(self, start: Hex, clump: Clump) -> None:
        """Spread a clump, but only where it touches no other scenery."""
        grown = [start]

        def has_room(at: Hex) -> bool:
            others = (other for other in hexes.neighbours(at) if other not in grown)
            apart = all(self.laid.get(other, Ground.OPEN) is Ground.OPEN for other in others)
            allowed = clump.ground in _COVER or at in _BETWEEN_ZONES
            return apart and allowed and at not in self.laid

        self._lay(grown, clump.ground)
        while len(grown) < clump.size:
            if not (
                border := [at for own in grown for at in hexes.neighbours(own) if has_room(at)]
            ):
                return
            grown.append(self.lots.pick(border))
            self._lay(grown, clump.ground)
