"""Armies that may no longer share a tile."""

from msgspec.structs import replace

from rules.deities.model.armies import Army, Owner
from rules.deities.model.events import Stopped
from rules.deities.model.grid import Tile, tiles
from rules.deities.model.hindrances import Hindrance, Why
from rules.deities.model.state import World
from rules.deities.model.terrain import Terrain
from rules.deities.world import moving
from rules.deities.world.play import Play


def part(play: Play, one: Owner, other: Owner) -> None:
    """The owner of the tile stays. On a tile that is neither's, `one` does."""
    world = play.world
    for army in [*world.armies_of(other), *world.armies_of(one)]:
        host = world.owner_of(army.tile) == army.owner
        if not host and world.is_foreign(army.tile, army.owner):
            _send_away(play, army)


def _send_away(play: Play, army: Army) -> None:
    world = play.world
    if (tile := _haven(world, army)) is None:
        world.put(replace(army, units=()))
        play.tell_seat(army.owner, Stopped(Hindrance(Why.ARMY_GONE), army.number))
        return
    hindrance, units = Hindrance(Why.SENT_AWAY, tile), (replace(u, toil=0) for u in army.units)
    moved = world.put(replace(army.halted(hindrance), tile=tile, units=tuple(units)))
    world.claim(tile, army.owner)
    moving.tell_march(play, moved, [army.tile, tile])
    play.tell_seat(army.owner, Stopped(hindrance, army.number))


def _haven(world: World, army: Army) -> Tile | None:
    """Return the nearest tile with room for it that is neutral or its own."""
    grid = world.grid
    for tile in sorted(tiles(grid.everywhere), key=lambda t: grid.distance(t, army.tile)):
        stands = army.flying or world.terrain[tile] != Terrain.WATER
        free = world.owner_of(tile) in (None, army.owner) and not world.is_foreign(tile, army.owner)
        if stands and free and world.room_at(tile) >= army.size:
            return tile
    return None
