"""Putting units into the world and taking them out of it."""

from collections.abc import Callable, Collection, Sequence
from itertools import count

from msgspec.structs import replace

from rules.deities.model.actions import Stance
from rules.deities.model.armies import WILD, Army, Owner, army_key
from rules.deities.model.grid import Tile
from rules.deities.model.kinds import UnitType
from rules.deities.model.state import World
from rules.deities.model.terrain import Terrain
from rules.deities.model.units import Unit
from rules.deities.world import following


def recruit(world: World, owner: Owner, unit_type: UnitType, level: int | None = None) -> Unit:
    """Return a new unit, ready to act, that stands nowhere yet."""
    number = 0
    if owner != WILD:
        number = world.civs[owner].recruited + 1
        world.amend(owner, recruited=number)
    sheet, level = world.rules.sheet(unit_type), level or world.rules.first_level
    return Unit(sheet, number, world.round, level, level, moves=sheet.kind.movement)


def new_army(
    world: World, owner: Owner, tile: Tile, units: Sequence[Unit], stance: Stance = Stance.READY
) -> Army:
    """Form an army with the lowest number that its owner has free, and that no order names."""
    named = set() if owner == WILD else following.leaders(world, owner)
    number = next(n for n in count(1) if army_key(owner, n) not in world.armies and n not in named)
    return world.put(Army(owner, number, tile, tuple(units), stance))


def garrison(world: World, owner: Owner, tile: Tile, unit: Unit) -> None:
    """Add a unit to an army like it that is holding the tile, or let it hold the tile alone."""
    for army in world.armies_at(tile):
        alike = army.flying == unit.kind.flying and bool(army.speed) == bool(unit.kind.movement)
        if alike and army.owner == owner and army.stance is Stance.HOLDING and not army.deeds:
            world.put(replace(army, units=(*army.units, unit)))
            return
    new_army(world, owner, tile, [unit], Stance.HOLDING)


def rework(world: World, key: int, change: Callable[[Unit], Unit | None]) -> int:
    """Change each unit of an army, or destroy it with `None`. Return how many passengers drown.

    Over land, the passengers of a destroyed carrier are set down.
    """
    army = world.armies[key]
    changed = [(unit, change(unit)) for unit in army.units]
    world.put(replace(army, units=tuple([new for _, new in changed if new is not None])))
    stranded = [passenger for old, new in changed if new is None for passenger in old.cargo]
    if world.terrain[army.tile] == Terrain.WATER:
        return len(stranded)
    if stranded:
        new_army(world, army.owner, army.tile, [unit.ended() for unit in stranded])
    return 0


def swap(world: World, army: Army, unit: Unit, new: Unit | None) -> None:
    """Put another unit, or none, in this one's place."""
    rework(world, army.key, lambda other: new if other.id == unit.id else other)


def with_passengers(army: Army) -> list[Unit]:
    return [one for unit in army.units for one in (unit, *unit.cargo)]


def remove(world: World, army: Army, gone: Collection[Unit]) -> None:
    """Take units out of an army, be they its own or its passengers."""
    units = (replace(u, cargo=tuple(p for p in u.cargo if p not in gone)) for u in army.units)
    world.put(replace(army, units=tuple(units)))
    ids = {unit.id for unit in gone}
    rework(world, army.key, lambda unit: None if unit.id in ids else unit)
