"""A crowded late game: 6 players, 30 cities and 300 units on the largest generated map."""

from functools import cache
from random import Random

from msgspec.structs import replace

from rules.core.dice import CommittedDice
from rules.core.options import settle
from rules.deities.game import DEITIES
from rules.deities.model.actions import TakeSide
from rules.deities.model.cities import Holding
from rules.deities.model.kinds import Side
from rules.deities.world import cities, production, stacking
from rules.deities.world.sight import look_around
from tests.deities.diagram import RULES

SEATS, CITIES, UNITS = 6, 30, 300


@cache
def late_game(turns="sequential", fog="off"):
    dice, rng = CommittedDice("late"), Random(0)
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
        rng.shuffle(realm)
        for tile in realm:
            spaced = all(grid.distance(tile, other) > 1 for other in world.cities)
            if spaced and len(world.cities_of(seat)) < CITIES // SEATS:
                holdings = tuple(rng.sample(list(Holding), 3))
                city = cities.found(world, seat, tile)
                world.cities[tile] = replace(
                    city, citizens=rng.randint(3, 7), holdings=holdings, food=9
                )
        _raise_armies(world, seat, realm, rng)
        world.amend(seat, mana=60, faith=250)
    world.round = 20
    look_around(world)
    assert len(world.cities) == CITIES
    assert sum(army.size for army in world.armies.values()) == UNITS
    return world


def _raise_armies(world, seat, realm, rng):
    types = [
        t
        for t in production.unit_types(RULES, world.civs[seat], academy=True)
        if RULES.kind(t).movement
    ]
    for number, tile in enumerate(realm):
        if not (left := UNITS // SEATS - len(list(world.units_of(seat)))):
            return
        first = rng.choice(types)
        alike = [t for t in types if RULES.kind(t).flying == RULES.kind(first).flying]
        size = min(left, world.room_at(tile), 12 if number == 0 else rng.choice([1, 1, 1, 1, 2]))
        units = [stacking.recruit(world, seat, t) for t in rng.choices(alike, k=size)]
        stacking.new_army(world, seat, tile, [replace(u, hp=rng.randint(2, 3)) for u in units])
