"""The ground that is fought over, and sight across it. Players know it as the table."""

from functools import lru_cache

from msgspec import Struct

from rules.antares.model import hexes
from rules.antares.model.hexes import HEXES, Hex
from rules.core.text.phrases import Labelled, phrase_c


class Ground(Labelled):
    OPEN = ".", phrase_c("ground", "Open")
    WOODS = "W", phrase_c("ground", "Woods")
    RUINS = "R", phrase_c("ground", "Ruins")
    ROUGH = "~", phrase_c("ground", "Rough")
    BUILDING = "#", phrase_c("ground", "Building")


class Scenario(Labelled):
    MEETING = "meeting", phrase_c("scenario", "Meeting")
    RELAYS = "relays", phrase_c("scenario", "Relays")
    BREAKTHROUGH = "breakthrough", phrase_c("scenario", "Breakthrough")


_SHELTERING = Ground.WOODS + Ground.RUINS


class Battlefield(Struct, frozen=True):
    ground: str
    """A letter for each hex."""
    objectives: tuple[tuple[Hex, ...], ...] = ()

    def admits(self, at: Hex) -> bool:
        return self.ground[at] != Ground.BUILDING

    def gives_cover(self, at: Hex) -> bool:
        return self.ground[at] in _SHELTERING

    def in_sight(self, one: Hex, other: Hex) -> bool:
        opaque = _opaque(self.ground)
        left, right = hexes.lines_between(one, other)
        return not (left & opaque and right & opaque)


@lru_cache(maxsize=32)
def _opaque(ground: str) -> int:
    blocking = (at for at in HEXES if ground[at] in _SHELTERING + Ground.BUILDING)
    return sum(1 << at for at in (*blocking, len(HEXES)))


class NorthernHalf(Struct, frozen=True, forbid_unknown_fields=True):
    objectives: list[str]
    north: str

    def whole(self) -> Battlefield:
        north = "".join(self.north.split())
        objectives: list[tuple[Hex, ...]] = []
        for at in map(hexes.read, self.objectives):
            twin = hexes.opposite(at)
            objectives += [(at, twin)] if hexes.distance(at, twin) == 1 else [(at,), (twin,)]
        return Battlefield(
            north + north[::-1], tuple(sorted(objectives, key=lambda o: o[0] % hexes.COLUMNS))
        )
