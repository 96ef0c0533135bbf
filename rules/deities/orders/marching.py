"""An army on the move."""

from msgspec.structs import replace

from rules.deities.battle import clashes
from rules.deities.campaign import engaging
from rules.deities.model.armies import Army
from rules.deities.model.events import Stopped
from rules.deities.model.grid import Tile
from rules.deities.model.hindrances import Hindrance, Why
from rules.deities.model.pacts import Bond
from rules.deities.model.state import World
from rules.deities.model.terrain import Terrain
from rules.deities.orders.ways import Ways
from rules.deities.world import offers
from rules.deities.world.moving import enter, occupy, tell_march
from rules.deities.world.play import Play
from rules.deities.world.refusals import Hindered
from rules.deities.world.survey import Survey

PASSING = (Why.DANGER, Why.GUARDING, Why.NOTHING_TO_RAID)
"""Before these an army only waits, since they may have passed by its next turn."""


def march(play: Play, key: int, route: list[Tile] | None = None) -> None:
    """Move a travelling army as far as it gets this turn.

    `route` saves planning again, if the way was found on the world as it stands.
    """
    world = play.world
    army = world.armies[key]
    trail, steps, planned_here = [army.tile], route or [], True
    hindrance, contested = None, None
    while army.moves and army.travelling and army.goal != army.tile:
        if not steps or (not planned_here and _surprises(world, army, steps[0])):
            steps, hindrance = _plan(Survey(world, army.owner), army)
            if not steps:
                break
        step, *steps = steps
        if world.is_hostile(step, army.owner):
            contested = step
            break
        if world.pacts and world.is_foreign(step, army.owner):
            hindrance = Hindrance(Why.TRUCE, step)
            break
        army, planned_here = enter(world, army, step), False
        trail.append(step)
    tell_march(play, army, trail)
    if contested is not None:
        hindrance = _contest(play, army, contested)
    if hindrance:
        stop(play, army, hindrance)
    elif army.goal == army.tile:
        world.put(replace(army, goal=None, attacks=False))


def stop(play: Play, army: Army, hindrance: Hindrance) -> None:
    play.world.put(army.halted(hindrance))
    play.tell_seat(army.owner, Stopped(hindrance, army.number))


def _plan(survey: Survey, army: Army) -> tuple[list[Tile], Hindrance | None]:

    try:
        return Ways(survey, army).leg(), None
    except Hindered as refusal:
        return [], None if refusal.hindrance.why in PASSING else refusal.hindrance


def _surprises(world: World, army: Army, tile: Tile) -> bool:
    """Whether the next step holds something that a plan made further back may not have known."""
    water = world.terrain[tile] == Terrain.WATER and not army.flying
    expected = army.attacks and tile == army.goal and not world.terms.sealed
    closed = world.owner_of(tile) in world.partners(army.owner, Bond.TRUCE)
    return water or closed or (not expected and world.is_foreign(tile, army.owner))


def _contest(play: Play, army: Army, tile: Tile) -> Hindrance | None:
    """Attack a tile or take its city. Return why not, if the army was not sent to fight."""
    world = play.world
    defended = bool(world.armies_at(tile))
    if defended and not army.attacks and Survey(world, army.owner).enemy_tiles >> tile & 1:
        return Hindrance(Why.ENEMY_IN_THE_WAY, tile=tile)
    offers.overtake_by_attack(play, army.owner, tile)
    army = world.put(army.halted() if army.goal != tile else replace(army, goal=None).halted())
    if not defended or (not engaging.engage(play, army, tile) and clashes.attack(play, army, tile)):
        occupy(play, world.armies[army.key], tile)
    return None
