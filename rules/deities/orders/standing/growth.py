"""Militia that are repeated in order to join their city stop before anybody starves."""

from msgspec.structs import replace

from rules.core.game import Seat
from rules.deities.model.abilities import Ability
from rules.deities.model.actions import Destination, Duty, Item
from rules.deities.model.armies import Mission
from rules.deities.model.cities import City
from rules.deities.model.events import Stopped
from rules.deities.model.hindrances import Hindrance, Why
from rules.deities.model.state import World
from rules.deities.world import production
from rules.deities.world.play import Play
from rules.deities.world.view import WorldView, harvest_of, view


def feeds(seen: WorldView, city: City, more: int) -> bool:
    """Whether a harvest would do with so many more citizens, beside those on their way."""
    joining = Mission(Duty.JOIN_CITY, Destination(city.tile))
    armies = (army for army in seen.world.armies_of(city.owner) if army.mission == joining)
    coming = sum(unit.can(Ability.JOIN_CITY) for army in armies for unit in army.units)
    grown = replace(city, citizens=city.citizens + coming + more)
    return harvest_of(seen, grown) >= grown.citizens


def stop_at_the_harvest(play: Play, seat: Seat) -> None:
    """Stop repeating Militia that a city could not feed: its purchase first, then its queue."""
    world = play.world
    growing = [c for c in world.cities_of(seat) if _joins(world, c.buys) or _built(world, c)]
    if not (growing and world.civs[seat].militia_join):
        return
    seen = view(world, seat)
    for city in growing:
        built, stopped = _built(world, city), None
        if _joins(world, city.buys) and not feeds(seen, city, 1 + bool(built)):
            city, stopped = replace(city, buys=None), city.buys
        if built and not feeds(seen, city, 1):
            queue = tuple(item for item in city.queue if item not in built)
            city, stopped = replace(city, queue=queue, repeats=bool(queue)), built[0]
        if stopped is not None:
            world.cities[city.tile] = city
            play.tell_seat(seat, Stopped(Hindrance(Why.NO_FOOD, unit=stopped), city=city.name))


def _joins(world: World, item: Item | None) -> bool:
    if item is None or production.holding_of(item):
        return False
    return Ability.JOIN_CITY in world.rules.sheet(item).abilities(morale=1)


def _built(world: World, city: City) -> list[Item]:
    return [item for item in city.queue if city.repeats and _joins(world, item)]
