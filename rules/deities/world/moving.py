"""An army steps onto a tile, and who sees it go."""

from itertools import groupby

from msgspec.structs import replace

from rules.deities.model.armies import Army
from rules.deities.model.events import Marched
from rules.deities.model.grid import Tile
from rules.deities.model.state import World
from rules.deities.world import cities
from rules.deities.world.play import Play
from rules.deities.world.sight import Eyes, remember, sight_from


def enter(world: World, army: Army, tile: Tile) -> Army:
    units = tuple([replace(unit, moves=max(0, unit.moves - 1), toil=0) for unit in army.units])
    world.claim(tile, army.owner)
    remember(world, world.camps[army.owner], sight_from(world, army, tile))
    return world.put(replace(army, tile=tile, units=units))


def tell_march(play: Play, army: Army, trail: list[Tile]) -> None:
    def version(eyes: Eyes) -> Marched | None:
        if eyes.camp == play.world.camps[army.owner]:
            return Marched(army.owner, tuple(trail), tuple([unit.type for unit in army.units]))
        # A stranger sees the last unbroken stretch of the way on which any of it was visible.
        stealthy = all(unit.stealthy for unit in army.units)
        stretches = groupby(trail, lambda tile: eyes.sees(tile, stealthy=stealthy))
        if not (seen := [tuple(stretch) for visible, stretch in stretches if visible]):
            return None
        units = eyes.seen_units(replace(army, tile=seen[-1][-1]))
        return Marched(army.owner, seen[-1], tuple([unit.type for unit in units]))

    if len(trail) > 1:
        play.tell_each(version)


def occupy(play: Play, army: Army, tile: Tile) -> None:
    """Move onto a tile that has no defender left, and take its city. Air armies take none."""
    world = play.world
    if tile in world.cities and army.flying:
        return
    tell_march(play, enter(world, army, tile), [army.tile, tile])
    if tile in world.cities:
        cities.capture(play, tile, army.owner)
