"""Where the hard computer moves an army: it weighs every tile that the army can reach."""

from collections.abc import Callable
from typing import NamedTuple

from rules.deities.computer import attacking
from rules.deities.computer.hard.perils import Perils, holding_power
from rules.deities.computer.hard.weights import Weights
from rules.deities.computer.motive import Motive
from rules.deities.computer.outlook import Outlook
from rules.deities.computer.walking import is_safe, is_soldiery, wait
from rules.deities.model.abilities import Ability
from rules.deities.model.actions import ArmyOrder, March
from rules.deities.model.armies import Army
from rules.deities.model.grid import Mask, Tile, mask_of, tiles
from rules.deities.model.terrain import Terrain
from rules.deities.orders.ways import Ways
from rules.deities.world.danger import might

Merits = dict[Motive, float]

_FARTHEST, _BAND = 24, 3
_WORTH_A_MOVE = 0.05


class Route(NamedTuple):
    land: float
    """The worth of the land that it takes."""
    steps: tuple[Tile, ...]


class Manoeuvre:
    """The choices of one army in one position."""

    def __init__(self, outlook: Outlook, weights: Weights, army: Army, ways: Ways) -> None:
        self._outlook, self._weights, self._army, self._ways = outlook, weights, army, ways
        self._survey = survey = outlook.survey
        self._perils = Perils(outlook, weights)
        self._might, self._worth = might(army.units), self._perils.worth(army.units)
        self._wanted = outlook.wanted_land
        others = mask_of(other.tile for other in survey.armies if other is not army)
        self._left_to_it = self._wanted & ways.open & ~survey.grid.spread(others)
        self._steps_to_land = self._steps_to(self._left_to_it)
        self._aim, goal, self._pull = self._calling()
        self._steps_to_goal = self._steps_to(goal)

    def best(self) -> tuple[ArmyOrder, Motive]:
        """Return an order, and what it gains most by."""
        army, here = self._army, self._merits(self._army.tile, 0)
        approaches, routes = self._harvests()
        options = {tile: self._merits(tile, route.land) for tile, route in routes.items()}
        for tile, gain in attacking.gains(self._outlook, army, self._ways).items():
            routes[tile] = approach = self._approach(approaches, tile)
            merits = {Motive.ATTACK: self._weights.attack * gain}
            merits[Motive.LAND] = here[Motive.LAND] + approach.land
            options[tile] = here | merits | {Motive.GUARD: self._guard_after_attacking(tile)}
        staying = sum(here.values()) + _WORTH_A_MOVE
        for tile in sorted(options, key=lambda tile: -sum(options[tile].values())):
            merits = options[tile]
            if sum(merits.values()) <= staying:
                break
            if Motive.ATTACK not in merits:
                motive = max(merits, key=lambda m: merits[m] - here[m])
                return March(army.number, self._next_stop(routes[tile])), motive
            if merits[Motive.ATTACK] > 0 and attacking.dares(self._outlook, army, tile):
                return March(army.number, self._next_stop(routes[tile])), Motive.ATTACK
        return wait(army), Motive.GUARD if here[Motive.GUARD] > 1 else Motive.NONE

    def _guard_after_attacking(self, target: Tile) -> float:
        """Return what the army still saves its post by attacking a target that threatens it."""
        army, outlook = self._army, self._outlook
        friends = self._perils.friends(army.tile, army)
        saved = self._perils.saved(army.tile, friends, self._might)
        threat = outlook.massed(army.tile, 2, 1)
        return saved * min(1, might(self._survey.enemy_units(target)) / max(1, threat))

    def _approach(self, approaches: dict[Tile, Route], target: Tile) -> Route:
        """Return the way to an attack that takes the most land."""
        beside = self._survey.grid.within[1][target] & ~(1 << target)
        ways = (approaches[tile] for tile in tiles(beside) if tile in approaches)
        best = max(ways, key=lambda way: (way.land, -len(way.steps)), default=Route(0, ()))
        return Route(best.land, (*best.steps, target))

    def _harvests(self) -> tuple[dict[Tile, Route], dict[Tile, Route]]:
        """Return the way to each tile that takes the most land: with a move to spare, and at all.

        It may wind, unless orders are sealed: then an army takes the shortest way to its goal.
        """
        survey, start = self._survey, self._army.tile
        found = sparing = last = {start: Route(0, ())}
        for _ in range(self._army.moves):
            longer: dict[Tile, Route] = {}
            for before, route in last.items():
                for tile in tiles(survey.grid.within[1][before] & self._ways.open & ~(1 << before)):
                    if survey.sealing and tile in found:
                        continue
                    land = route.land + (0 if tile in route.steps else self._yield(tile))
                    if tile not in longer or land > longer[tile].land:
                        longer[tile] = Route(land, (*route.steps, tile))
            better = {t: r for t, r in longer.items() if t not in found or r.land > found[t].land}
            sparing, found, last = found, found | better, longer
        return sparing, {tile: route for tile, route in found.items() if tile != start}

    def _yield(self, tile: Tile) -> float:
        if not self._wanted >> tile & 1:
            return 0
        worth = self._weights.raid if self._survey.enemy_land >> tile & 1 else self._weights.land
        return worth * (1 + (self._survey.terrain[tile] == Terrain.GARDEN) / 2)

    def _next_stop(self, route: Route) -> Tile:
        """A march takes the shortest way, so a winding one is given a step at a time."""
        end = route.steps[-1]
        return route.steps[0] if len(route.steps) > len(self._ways.to(end)) else end

    def _merits(self, tile: Tile, land: float) -> Merits:
        army, weights, perils = self._army, self._weights, self._perils
        friends, around = perils.friends(tile, army), self._survey.grid.within[1][tile]
        land += weights.prospects * min(4, (around & self._left_to_it & ~(1 << tile)).bit_count())
        land -= weights.land_pull * self._steps_to_land(tile)
        merits = {
            Motive.LAND: land,
            Motive.SHELTER: -self._worth
            * perils.risk(tile, self._might + holding_power(friends))
            * perils.exposure(army, tile),
            Motive.GUARD: perils.saved(tile, friends, self._might),
            self._aim: -self._pull * self._steps_to_goal(tile),
        }
        precious = any(unit.kind.deity or unit.can(Ability.BUILD_CITY) for unit in army.units)
        exposed = precious and not is_safe(self._outlook, army, tile)
        if exposed or (self._survey.is_own_gateway(tile) and not is_soldiery(army)):
            merits[Motive.SHELTER] -= self._worth
        return merits

    def _calling(self) -> tuple[Motive, Mask, float]:
        """Return why the army has somewhere to go, where, and what each step there is worth."""
        army, outlook, weights, survey = self._army, self._outlook, self._weights, self._survey
        if all(unit.can(Ability.JOIN_CITY) for unit in army.units):
            return Motive.ERRAND, mask_of(city.tile for city in survey.cities), weights.land_pull
        if not is_soldiery(army) or (objective := outlook.objective(army)) is None:
            return Motive.WAR, 0, 0
        strong = self._might > weights.outmatched * outlook.resistance(objective)
        if outlook.urgent_sites and (strong or len(army.units) > _BAND):
            return Motive.THWART, 1 << objective, weights.urgency * weights.war * self._might
        if strong and len(army.units) > 1:
            return Motive.WAR, 1 << objective, weights.war * self._might
        stronger = mask_of(
            other.tile if other.goal is None else other.goal
            for other in survey.armies
            if (might(other.units), other.number) > (self._might, army.number)
            and len(other.units) > 1
            and may_merge(weights, army, other)
        )
        if stronger:
            return Motive.GATHER, stronger, weights.rally * self._might
        return Motive.WAR, 1 << objective, weights.press * self._might

    def _steps_to(self, goals: Mask) -> Callable[[Tile], int]:
        passable, rings = self._ways.open | self._ways.targets, [goals]
        while goals and len(rings) < _FARTHEST:
            if (wider := rings[-1] | self._survey.grid.spread(rings[-1]) & passable) == rings[-1]:
                break
            rings.append(wider)
        return lambda tile: next((n for n, ring in enumerate(rings) if ring >> tile & 1), 0)


def may_merge(weights: Weights, army: Army, other: Army) -> bool:
    most = weights.air_army if army.flying else weights.field_army
    alike = other.flying == army.flying and is_soldiery(army) and is_soldiery(other)
    priests = any(unit.can(Ability.PRAY) for unit in (*army.units, *other.units))
    return alike and not priests and army.size + other.size <= most
