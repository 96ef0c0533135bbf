"""Where the enemies in sight could attack on their next turn, whoever stands in their way."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rules.deities.model.abilities import Ability
from rules.deities.model.armies import Army
from rules.deities.model.grid import Grid, Mask, Tile, where
from rules.deities.model.terrain import Terrain
from rules.deities.model.units import Unit


class Threat(NamedTuple):
    """Units that could set out together, and the tiles that all of them could attack."""

    tile: Tile
    units: tuple[Unit, ...]
    reach: Mask


def might(units: Iterable[Unit]) -> int:
    return sum([(unit.kind.attack + unit.kind.defense) * unit.hp for unit in units])


def threats(grid: Grid, terrain: str, enemies: Iterable[Army]) -> Iterator[Threat]:
    """A stranger sees a tile's armies as one stack, of which the faster units may go alone."""
    stacks: dict[tuple[Tile, int, bool], list[Unit]] = {}
    for army in enemies:
        stack = stacks.setdefault((army.tile, army.owner, army.flying), [])
        stack += [unit for unit in army.units if unit.kind.attack]
    land = grid.everywhere & ~where(terrain, Terrain.WATER)
    for (tile, _, flying), units in sorted(stacks.items()):
        reach = 1 << tile
        for steps in range(max((unit.kind.movement for unit in units), default=-1) + 1):
            if steps:
                reach = grid.spread(reach) & (grid.everywhere if flying else land)
            fastest = [unit for unit in units if unit.kind.movement == steps]
            if steps and fastest:
                yield Threat(tile, tuple(u for u in units if u.kind.movement >= steps), reach)
            if shooters := tuple(filter(_strikes_after_moving, fastest)):
                yield Threat(tile, shooters, grid.spread(reach))


def _strikes_after_moving(unit: Unit) -> bool:
    return unit.can(Ability.BOMBARD) or unit.can(Ability.ASSASSINATE)
