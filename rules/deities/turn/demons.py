"""Demonic gateways, and the wild demons that come out of them."""

from msgspec.structs import replace

from rules.deities.battle import clashes
from rules.deities.model.armies import WILD, Army, Owner
from rules.deities.model.events import CityChange, DemonCame, DesertSpread
from rules.deities.model.forces import members
from rules.deities.model.grid import Tile
from rules.deities.model.state import World
from rules.deities.model.terrain import FERTILE, Terrain
from rules.deities.model.units import Unit
from rules.deities.turn import healing
from rules.deities.world import cities, moving, stacking
from rules.deities.world.play import Play
from rules.deities.world.sight import Eyes


def open_gateways(play: Play, creator: Owner) -> None:
    world = play.world
    for tile in [tile for tile, owner in world.gateways.items() if owner == creator]:
        # A demon that eats makes its own room.
        if world.room_at(tile) > 0 or any(
            a.owner == creator != WILD for a in world.armies_at(tile)
        ):
            _summon(play, tile, creator)
        for other in world.grid.neighbours[tile]:
            if world.terrain[other] in FERTILE and play.chance(world.rules.desert_chance):
                holder = world.owner_of(other)
                world.set_terrain(other, Terrain.DESERT)
                play.tell_at(other, DesertSpread(other), *([] if holder is None else [holder]))


def weakest(armies: list[Army]) -> tuple[Army, Unit]:
    """Return the unit that a demon would eat: the lowest in power, and of those the youngest."""
    return min(members(armies), key=lambda m: (m[1].kind.power, -m[1].born, -m[1].id))


def _summon(play: Play, tile: Tile, creator: Owner) -> None:
    world = play.world
    there = [army for army in world.armies_at(tile) if army.owner != WILD]
    if any(army.owner == creator for army in there):
        army, meal = weakest(there)

        def version(eyes: Eyes) -> DemonCame | None:
            seen = meal in eyes.seen_units(army)
            return (
                DemonCame(tile, creator, meal.type if seen else None) if eyes.sees(tile) else None
            )

        play.tell_each(version)
        stacking.swap(world, army, meal, None)
        stacking.new_army(world, creator, tile, [stacking.recruit(world, creator, "demon")])
        return
    demon = stacking.new_army(world, WILD, tile, [stacking.recruit(world, WILD, "demon")])
    play.tell_at(tile, DemonCame(tile, WILD))
    # A demon that cannot clear the gateway of strangers is driven back through it.
    if there and not clashes.attack(play, demon, tile) and demon.key in world.armies:
        world.put(replace(demon, units=()))


def roam(play: Play) -> None:
    """Play the wild demons' part of a round."""
    world = play.world
    healing.refresh(world, WILD)
    for demon in world.armies_of(WILD):
        around = [t for t in world.grid.neighbours[demon.tile] if world.terrain[t] != Terrain.WATER]
        prey = [tile for tile in around if _has_prey(world, tile)]
        free = [tile for tile in around if world.room_at(tile) > 0 or _strangers(world, tile)]
        if options := prey or free:
            _descend(play, demon, options[play.dice.roll(len(options)) - 1])
    open_gateways(play, WILD)


def _strangers(world: World, tile: Tile) -> list[Unit]:
    return [unit for army in world.armies_at(tile) if army.owner != WILD for unit in army.units]


def _has_prey(world: World, tile: Tile) -> bool:
    return tile in world.cities or any(not unit.stealthy for unit in _strangers(world, tile))


def _descend(play: Play, demon: Army, tile: Tile) -> None:
    world = play.world
    if _strangers(world, tile) and not clashes.attack(play, demon, tile):
        return
    if tile in world.cities:
        cities.lose_citizens(play, tile, 1, CityChange.RAVAGED)
    else:
        moved = moving.enter(world, world.armies[demon.key], tile)
        moving.tell_march(play, moved, [demon.tile, tile])
