"""The points that a player could simply collect, and that the final count collects for them."""

from typing import NamedTuple

from rules.core.game import Seat
from rules.deities.model.abilities import Ability
from rules.deities.model.actions import Purse
from rules.deities.model.grid import where
from rules.deities.model.state import NEUTRAL, World
from rules.deities.model.terrain import FERTILE
from rules.deities.world import production, stacking


class Leftovers(NamedTuple):
    """The points that a seat could collect. Its view gives the same as the whole world."""

    people: int = 0
    land: int = 0
    stores: int = 0


def leftovers(world: World, seat: Seat) -> Leftovers:
    rules = world.rules
    if rules.endings is None or not world.cities_of(seat):
        return Leftovers()
    return Leftovers(
        rules.citizen_points * _people(world, seat),
        rules.tile_points * _land(world, seat),
        rules.holding_points * _labor(world, seat, rules.endings.hurry) // rules.holding_cost,
    )


def _people(world: World, seat: Seat) -> int:
    """Count the units that could still become citizens, wherever they are."""
    units = [u for army in world.armies_of(seat) for u in stacking.with_passengers(army)]
    joining = sum(unit.can(Ability.JOIN_CITY) for unit in units if not unit.spent)
    return joining + _foundings(world, seat)


def _foundings(world: World, seat: Seat) -> int:
    """Count the Settlers that could still found a city."""
    units = (u for army in world.armies_of(seat) for u in stacking.with_passengers(army))
    settlers = (u for u in units if u.can(Ability.BUILD_CITY) and not u.can(Ability.JOIN_CITY))
    room = max(0, world.terms.cities - world.civs[seat].founded)
    return min(room, sum(not unit.spent for unit in settlers))


def _land(world: World, seat: Seat) -> int:
    """Count a neutral tile for each unit that has a move left, and has one beside it."""
    neutral = free = where(world.owners, NEUTRAL) & where(world.terrain, FERTILE)
    for army in world.armies_of(seat):
        for _ in range(sum(unit.moves > 0 for unit in army.units)):
            beside = free & world.grid.within[1][army.tile]
            free ^= beside & -beside
    return (neutral ^ free).bit_count()


def _labor(world: World, seat: Seat, rates: dict[Purse, int]) -> int:
    """Return the labor in store, and what mana and faith would hurry, for lacking holdings.

    A city that a Settler could still found counts with the store that it would start with.
    """
    civ, cities = world.civs[seat], world.cities_of(seat)
    held = [offer.deal.gives for offer in world.offers if offer.maker == seat]
    mana = civ.mana + sum(goods.mana for goods in held)
    faith = civ.faith + sum(goods.faith for goods in held)
    building = [city for city in cities if production.unbuilt(city)]
    labor = sum(city.labor for city in building)
    labor += mana // rates[Purse.MANA] + faith // rates[Purse.FAITH]
    lacking = sum(len(production.unbuilt(city)) for city in building)
    founded = _foundings(world, seat) * world.rules.founding_labor
    return min(labor, lacking * world.rules.holding_cost) + founded
