"""Rally points and missions that name an army, and so must keep up with what becomes of it."""

from msgspec.structs import replace

from rules.core.game import Seat
from rules.deities.model.actions import Destination
from rules.deities.model.armies import Army, Halt
from rules.deities.model.state import World


def leaders(world: World, seat: Seat) -> set[int]:
    """Return the numbers of the armies that are named, whether or not they still exist."""
    armies = world.armies_of(seat)
    orders: list[Army | Halt] = [*armies, *(army.halt for army in armies if army.halt)]
    places = [world.civs[seat].rally, *(city.rally for city in world.cities_of(seat))]
    places += [order.mission.to for order in orders if order.mission]
    return {place.army for place in places if place and place.army is not None}


def move_rallies(world: World, seat: Seat, old: Destination, new: Destination | None) -> None:
    if world.civs[seat].rally == old:
        world.amend(seat, rally=new)
    for city in world.cities_of(seat):
        if city.rally == old:
            world.cities[city.tile] = replace(city, rally=new)


def hand_on(world: World, seat: Seat, gone: int, heir: int) -> None:
    """Have all that followed an army follow the one that it has merged into."""
    old, new = Destination(army=gone), Destination(army=heir)
    move_rallies(world, seat, old, new)
    for army in world.armies_of(seat):
        if (mission := army.mission) and mission.to == old:
            world.put(replace(army, mission=replace(mission, to=new)))
        elif (halt := army.halt) and halt.mission and halt.mission.to == old:
            world.put(replace(army, halt=replace(halt, mission=replace(halt.mission, to=new))))
