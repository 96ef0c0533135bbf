"""What the hard computer builds and buys. It shares out a whole turn's mana at once."""

from functools import cached_property
from typing import NamedTuple

from rules.deities.computer import economy
from rules.deities.computer.hard.perils import Perils
from rules.deities.computer.hard.weights import Weights
from rules.deities.computer.hard.worth import Foe
from rules.deities.computer.motive import Purpose
from rules.deities.computer.outlook import Outlook
from rules.deities.model.abilities import Ability
from rules.deities.model.actions import Buy, Item, SetQueue
from rules.deities.model.cities import City, Holding
from rules.deities.model.grid import tiles
from rules.deities.model.kinds import FRONT_STYLES, PRIESTS, Side, Style
from rules.deities.model.units import Unit
from rules.deities.orders.city_orders import free_mana
from rules.deities.world import production
from rules.deities.world.danger import might

_LONGEST_VIEW, _LONGEST_BUILD = 12, 10
"""The rounds beyond which no gain is counted on, and no building waited for."""
_TIME_FOR_A_WAR = 15
"""In a game of fewer rounds, armies are worth less and points more."""
_PRIEST = 100
_ON_ITS_WAY = 0.8
"""The moves a turn that take no land, since they cross its own."""
_MIGHT_A_HIT = 6
"""The might of a unit that takes one HP from the enemy before it falls."""


class Basket(NamedTuple):
    gain: float = 0
    purchases: tuple[tuple[float, Buy], ...] = ()


class Budget:
    """Holds good for one position."""

    def __init__(self, outlook: Outlook, weights: Weights) -> None:
        self._outlook, self._weights, self._survey = outlook, weights, outlook.survey
        self._rules, self._perils = outlook.survey.rules, Perils(outlook, weights)
        self._future = min(1, outlook.rounds_left / _LONGEST_VIEW)
        length = min(1, self._survey.terms.rounds / _TIME_FOR_A_WAR)
        self._point = weights.point * (2 - self._future) / length
        self._martial = length * (weights.evil_arms if self._survey.civ.side is Side.EVIL else 1)

    def next_build(self, city: City) -> SetQueue:
        def merit(item: Item) -> float:
            turns = production.turns_for(self._rules, city, item)
            if self._is_too_slow(turns):
                return -turns
            return self._worth(city, item, turns) / production.cost(self._rules, item)

        items = production.buildable(self._rules, self._survey.civ, city)
        return SetQueue(city.tile, (max(items, key=merit),))

    def purchase(self) -> Buy | None:
        """Find the best unit or none for each city, within the mana. Return the best of those."""
        survey, mana = self._survey, free_mana(self._survey)
        stalls = {
            city: [
                (self._worth(city, unit, 0), self._rules.sheet(unit).cost, unit)
                for unit in production.for_sale(self._rules, survey.civ, city)
            ]
            for city in survey.cities
            if city.purchase is None and survey.room_at(city.tile) > 0
        }
        # Mana that is kept is worth what it would soon buy, if that is out of reach now.
        dear = (w / cost for stall in stalls.values() for w, cost, _ in stall if cost > mana)
        saving = self._weights.saving * max(dear, default=0) * (self._outlook.rounds_left > 1)
        thrift, baskets = max(self._weights.thrift, saving), {0: Basket()}
        for city, stall in stalls.items():
            offers = [(worth - thrift * cost, cost, unit) for worth, cost, unit in stall]
            for spent, basket in list(baskets.items()):
                for gain, cost, unit in offers:
                    rival = baskets.get(spent + cost, Basket()).gain
                    if gain > 0 and spent + cost <= mana and basket.gain + gain > rival:
                        bought = (*basket.purchases, (gain, Buy(city.tile, unit)))
                        baskets[spent + cost] = Basket(basket.gain + gain, bought)
        best = max(baskets.values(), key=lambda basket: basket.gain).purchases
        return max(best, key=lambda pair: pair[0])[1] if best else None

    def purpose(self, city: City, item: Item, *, bought: bool) -> Purpose:
        turns = 0 if bought else production.turns_for(self._rules, city, item)
        if self._is_too_slow(turns):
            return Purpose.TOO_SLOW
        uses = self._uses(city, item, turns)
        return max((p for p in uses if uses[p] > 0), key=uses.__getitem__, default=Purpose.NONE)

    def _is_too_slow(self, turns: int) -> bool:
        return turns > min(self._outlook.rounds_left, _LONGEST_BUILD)

    def _worth(self, city: City, item: Item, turns: int) -> float:
        return sum(self._uses(city, item, turns).values())

    def _uses(self, city: City, item: Item, turns: int) -> dict[Purpose, float]:
        """Return what it is worth for each purpose, if it is there in so many turns."""
        if holding := production.holding_of(item):
            return {Purpose.IMPROVE: self._holding(city, holding)}
        weights, unit = self._weights, Unit.fresh(self._rules, item)
        if unit.can(Ability.BUILD_CITY):
            new_city = weights.new_city * self._future / (1 + turns / 4)
            return {Purpose.SETTLE: new_city} if self._settles(city) else {}
        if item == PRIESTS[self._survey.civ.side or Side.GOOD]:
            return {Purpose.PRAY: _PRIEST} if economy.wants_priest(self._outlook, city) else {}
        uses = {}
        if turns < 2:
            uses[Purpose.DEFEND] = self._defender(city, unit)
        if unit.can(Ability.JOIN_CITY):
            uses[Purpose.GROW] = self._citizen(city)
        elif unit.kind.attack and unit.kind.movement:
            uses[Purpose.FIGHT] = self._soldier(unit)
            uses[Purpose.SCOUT] = (
                self._scouting * (unit.kind.movement - _ON_ITS_WAY) / (1 + turns / 4)
            )
        return uses

    def _settles(self, city: City) -> bool:
        return economy.wants_settler(self._outlook, city, round(self._weights.settlers))

    def _citizen(self, city: City) -> float:
        """A Militia is worth its points, and its labor and faith for as long as it is fed."""
        outlook, points = self._outlook, self._point * self._rules.citizen_points
        coming = sum(unit.can(Ability.JOIN_CITY) for unit in self._perils.friends(city.tile))
        coming += city.queue.count("militia")
        if outlook.ending:
            return points
        fed = economy.spare_food(outlook, city) > coming and not economy.needs_militia(
            outlook, city
        )
        return points + self._weights.citizen * self._future if fed else 0

    def _defender(self, city: City, unit: Unit) -> float:
        """Return what a unit saves a city, by how it would do there against those who are near."""
        guards = self._perils.friends(city.tile)
        strength = _MIGHT_A_HIT * self._foe.toll(unit, cover=self._cover(guards))
        return self._weights.defender * self._perils.saved(city.tile, guards, strength)

    def _soldier(self, unit: Unit) -> float:
        """A soldier is worth the harm that it would do beside the others, and its pace."""
        weights, kind = self._weights, unit.kind
        fellows = self._in_the_air if kind.flying else self._on_foot
        toll = self._foe.toll(unit, cover=self._cover(fellows))
        if kind.style in FRONT_STYLES:
            # It gives those behind it longer to shoot.
            toll *= 1 + weights.screen * (1 - _front_share(fellows))
        if kind.style is Style.BOMBARD:
            toll += weights.siege * self._volleys(unit, fellows)
        if kind.stealthy:
            toll *= 1 + weights.stealth
        if kind.flying:
            # No air army takes a city.
            toll *= weights.wings * (1 + len(self._on_foot)) / (1 + len(self._on_foot + fellows))
        pace: float = kind.movement**weights.speed
        return self._arming * _MIGHT_A_HIT * toll * pace

    def _cover(self, fellows: list[Unit]) -> float:
        """Return the rounds for which one more unit could shoot from behind these."""
        return self._weights.shooting * _front_share(fellows) ** 2

    def _volleys(self, unit: Unit, fellows: list[Unit]) -> float:
        """Return the chance of a hit on a garrison, shared with the guns that it has already."""
        survey, attack = self._survey, unit.kind.attack
        held = (tile for tile in tiles(survey.enemy_cities) if survey.enemy_units(tile))
        guns = sum(fellow.kind.style is Style.BOMBARD for fellow in fellows)
        return sum(1 for _ in held) * attack / (attack + self._foe.defense) / (1 + guns)

    @cached_property
    def _foe(self) -> Foe:
        return Foe.like(unit for army in self._survey.menaces for unit in army.units)

    @cached_property
    def _on_foot(self) -> list[Unit]:
        return [unit for unit in self._soldiers if not unit.kind.flying]

    @cached_property
    def _in_the_air(self) -> list[Unit]:
        return [unit for unit in self._soldiers if unit.kind.flying]

    @cached_property
    def _soldiers(self) -> list[Unit]:
        armed = (unit for unit in self._outlook.units if unit.kind.attack)
        return [u for u in armed if not (u.can(Ability.PRAY) or u.can(Ability.JOIN_CITY))]

    @cached_property
    def _arming(self) -> float:
        """What a point of might is worth."""
        theirs = might(unit for army in self._survey.menaces for unit in army.units)
        ours, rivals = might(self._outlook.units), max(1, len(self._outlook.scores) - 1)
        lead: float = (max(theirs / rivals, ours / 2) / max(1, ours)) ** self._weights.arms_race
        return self._weights.soldier * lead * min(1, 3 * self._future) * self._martial

    @cached_property
    def _scouting(self) -> float:
        """What one more move a turn is worth, by the turns of land that are left to take."""
        survey = self._survey
        theirs = (survey.claimable & survey.enemy_land).bit_count()
        land = survey.claimable.bit_count() - (1 - self._weights.plunder) * theirs
        turns = (
            land
            / max(2, len(self._outlook.scores))
            / (1 + sum(army.speed for army in survey.armies if army.speed > 1))
        )
        return self._weights.scout * min(1, turns / 4) * self._future * self._martial

    def _holding(self, city: City, holding: Holding) -> float:
        weights = self._weights
        uses = {
            Holding.ACADEMY: 0 if economy.has_academy(self._outlook) else weights.academy,
            Holding.WORKSHOP: weights.workshop * city.citizens / 10,
            Holding.GRANARY: weights.granary,
            Holding.BARRACKS: weights.barracks,
            Holding.CITY_WALLS: weights.walls,
            Holding.TEMPLE: weights.temple * city.citizens / 10,
        }
        return self._point * self._rules.holding_points + self._future * uses.get(holding, 0)


def _front_share(units: list[Unit]) -> float:
    """Return how many of them would stand in the front row, with one more unit behind."""
    return sum(unit.kind.style in FRONT_STYLES for unit in units) / (1 + len(units))
