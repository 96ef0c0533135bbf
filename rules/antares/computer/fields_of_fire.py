"""Which hexes can be shot at from where, as bit masks."""

from functools import lru_cache
from typing import NamedTuple

from rules.antares.model.actions import Order
from rules.antares.model.battlefield import Battlefield
from rules.antares.model.hexes import GRID, HEXES, INCHES, OFF_FIELD, Hex
from rules.antares.model.state import CLOSE, Skirmish, Unit
from rules.antares.turn import movement


class Field(NamedTuple):
    """The hexes that a unit could attack."""

    contact: int = 0
    close: int = 0
    far: int = 0


@lru_cache(maxsize=4096)
def field_from(ground: str, at: Hex, inches: int) -> Field:
    in_sight, near = Battlefield(ground).in_sight, within(at, inches)
    seen = sum(1 << other for other in HEXES if near >> other & 1 and in_sight(at, other))
    return Field(within(at, INCHES), seen & within(at, CLOSE), seen & ~within(at, CLOSE))


def fields_after_moving(skirmish: Skirmish, unit: Unit) -> tuple[Field, Field]:
    """Return what an Engage that moves could attack: from the open, and from cover."""
    battlefield = skirmish.battlefield
    by_cover = {False: Field(), True: Field()}
    for at in movement.ways(skirmish, unit, Order.ENGAGE):
        if at != OFF_FIELD:
            new = field_from(battlefield.ground, at, unit.profile.range)
            covered = battlefield.gives_cover(at)
            by_cover[covered] = Field(*map(int.__or__, by_cover[covered], new))
    return by_cover[False], by_cover[True]


@lru_cache(maxsize=4096)
def within(at: Hex, inches: int) -> int:
    return sum(1 << other for other in HEXES if INCHES * GRID.distances[at][other] <= inches)


@lru_cache(maxsize=32)
def cover_in(ground: str) -> int:
    return sum(1 << at for at in HEXES if Battlefield(ground).gives_cover(at))
