"""A crowded late game: 6 players, 30 cities and 300 units on the largest generated map."""

from functools import cache
from random import Random

from msgspec.structs import replace

from rules.core.dice import CommittedDice
from rules.core.options import settle
from rules.deities.actions import TakeSide
from rules.deities.game import DEITIES
from rules.deities.turn import cities
from rules.deities.world import production, stacking
from rules.deities.world.kinds import Side, kind_of
from rules.deities.world.sight import look_around
from rules.deities.world.state import Holding

SEATS, CITIES, UNITS = 6, 30, 300


@cache
def late_game(turns="sequential", fog="off"):
    dice, whim = CommittedDice("late"), Random(0)
    settings = settle(DEITIES.options, {"turns": turns, "fog": fog, "designs": "on"})
    world = DEITIES.set_up(settings, SEATS, dice).state
    for seat in range(SEATS):
        world = DEITIES.apply(world, seat, TakeSide([Side.EVIL, Side.GOOD][seat % 2]), dice).state
    world, grid = world.copy(), world.grid
    capitals = list(world.cities)
    realms = [[] for _ in capitals]
    for tile in range(grid.size):
        if world.terrain[tile] != "W":
            seat = min(range(SEATS), key=lambda s: grid.distance(tile, capitals[s]))
            realms[seat].append(tile)
            world.claim(tile, seat)
    for seat, realm in enumerate(realms):
        whim.shuffle(realm)
        for tile in realm:
            spaced = all(grid.distance(tile, other) > 1 for other in world.cities)
            if spaced and len(world.cities_of(seat)) < CITIES // SEATS:
                holdings = tuple(whim.sample(list(Holding), 3))
                city = cities.found(world, seat, tile)
                world.cities[tile] = replace(
                    city, citizens=whim.randint(3, 7), holdings=holdings, food=9
                )
        _raise_armies(world, seat, realm, whim)
        world.amend(seat, mana=60, faith=250)
    world.round = 20
    look_around(world)
    assert len(world.cities) == CITIES
    assert sum(army.size for army in world.armies.values()) == UNITS
    return world


def _raise_armies(world, seat, realm, whim):
    types = [
        t for t in production.unit_types(world.civs[seat], academy=True) if kind_of(t).movement
    ]
    for number, tile in enumerate(realm):
        if not (left := UNITS // SEATS - len(list(world.units_of(seat)))):
            return
        first = whim.choice(types)
        alike = [t for t in types if kind_of(t).flying == kind_of(first).flying]
        size = min(left, world.room_at(tile), 12 if number == 0 else whim.choice([1, 1, 1, 1, 2]))
        units = [stacking.recruit(world, seat, t) for t in whim.choices(alike, k=size)]
        stacking.new_army(world, seat, tile, [replace(u, hp=whim.randint(2, 3)) for u in units])
