"""Founding, taking and losing cities."""

from msgspec.structs import replace

from rules.core.game import Seat
from rules.deities.model.cities import City, Holding
from rules.deities.model.events import CityChange, CityChanged
from rules.deities.model.grid import Tile
from rules.deities.model.ruleset import DeitiesRuleset
from rules.deities.model.state import World
from rules.deities.model.terrain import Terrain
from rules.deities.world import production
from rules.deities.world.play import Play


def found(world: World, seat: Seat, tile: Tile, labor: int = 0) -> City:
    founded, names = world.civs[seat].founded, world.rules.city_names[seat]
    lap, place = divmod(founded, len(names))
    name = names[place] + (f" {lap + 1}" if lap else "")
    world.amend(seat, founded=founded + 1, homeless=0)
    world.cities[tile] = City(seat, tile, name, ground=Terrain(world.terrain[tile]), labor=labor)
    world.set_terrain(tile, Terrain.CITY)
    world.set_owner(tile, seat)
    return world.cities[tile]


def announce(play: Play, change: CityChange, city: City, lost: int = 0) -> None:
    fact = CityChanged(change, city.owner, city.tile, city.name, city.citizens, lost)
    play.tell_at(city.tile, fact, city.owner)


def capture(play: Play, tile: Tile, seat: Seat) -> None:
    world = play.world
    old = world.cities[tile]
    city = hand_to(world, with_citizens(old, max(1, old.citizens - 1)), seat)
    fact = CityChanged(CityChange.TAKEN, seat, tile, city.name, city.citizens)
    play.tell_at(tile, fact, seat, old.owner)


def hand_to(world: World, city: City, seat: Seat) -> City:
    """Give a city to a seat. The city keeps its stores, and none of its orders."""
    city = replace(city, owner=seat, queue=(), governed=False, purchase=None, harvest=None)
    city = replace(city, garrisons=False, repeats=False, buys=None, rally=None)
    world.cities[city.tile] = city
    world.set_owner(city.tile, seat)
    world.amend(seat, homeless=0)
    return city


def harvests(world: World) -> dict[Tile, int]:
    """Return each city's food. Of two that could work a tile, the older picks first."""
    worked: set[Tile] = set()
    food, neighbours, yields = {}, world.grid.neighbours, world.rules.food_yield
    for tile, city in world.cities.items():
        free = [
            (yields.get(world.terrain[other], 0), other)
            for other in neighbours[tile]
            if other not in worked
            and ((holder := world.owner_of(other)) is None or world.allied(holder, city.owner))
        ]
        best = sorted(free, reverse=True)[: city.citizens]
        worked.update(other for _, other in best)
        granary = world.rules.granary_food if Holding.GRANARY in city.holdings else 0
        food[tile] = yields[Terrain.CITY] + granary + sum([amount for amount, _ in best])
    return food


def worked_and_fed(rules: DeitiesRuleset, city: City, harvest: int) -> tuple[City, int]:
    """Return the city after a turn's labor and food, and how many of it are to starve."""
    store = city.food + harvest - city.citizens
    grows = store >= rules.food_to_grow * city.citizens
    food = store // 2 if grows else max(0, store)
    labor = city.labor + production.labor_rate(rules, city)
    city = replace(city, labor=labor, harvest=harvest, food=food, citizens=city.citizens + grows)
    return city, max(0, -store)


def lose_citizens(play: Play, tile: Tile, lost: int, cause: CityChange | None = None) -> None:
    """A city with no citizen left is gone."""
    city = play.world.cities[tile]
    play.world.cities[tile] = city = with_citizens(city, city.citizens - lost)
    if cause is not None:
        announce(play, cause, city, lost)
    if not city.citizens:
        announce(play, CityChange.GONE, city)
        raze(play.world, tile)


def raze(world: World, tile: Tile) -> None:
    world.set_terrain(tile, world.cities.pop(tile).ground)


def with_citizens(city: City, citizens: int) -> City:
    return replace(city, citizens=citizens, slaves=min(city.slaves, citizens))
