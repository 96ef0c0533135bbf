"""What the hard computer builds and buys. It shares out a whole turn's mana at once."""

from functools import cached_property
from typing import NamedTuple

from rules.deities.computer import economy
from rules.deities.computer.hard.perils import Perils
from rules.deities.computer.hard.weights import Weights
from rules.deities.computer.motive import Purpose
from rules.deities.computer.outlook import Outlook
from rules.deities.model.abilities import Ability
from rules.deities.model.actions import Buy, Item, SetQueue
from rules.deities.model.cities import City, Holding
from rules.deities.model.kinds import FRONT_STYLES, PRIESTS, Side
from rules.deities.model.units import Unit
from rules.deities.orders.city_orders import free_mana
from rules.deities.world import production
from rules.deities.world.danger import might

_LONGEST_VIEW, _LONGEST_BUILD = 12, 10
"""The rounds beyond which no gain is counted on, and no building waited for."""
_PRIEST = 100


class Basket(NamedTuple):
    gain: float = 0
    purchases: tuple[tuple[float, Buy], ...] = ()


class Budget:
    """Holds good for one position."""

    def __init__(self, outlook: Outlook, weights: Weights) -> None:
        self._outlook, self._weights, self._survey = outlook, weights, outlook.survey
        self._rules, self._perils = outlook.survey.rules, Perils(outlook, weights)
        self._future = min(1, outlook.rounds_left / _LONGEST_VIEW)
        self._point = weights.point * (2 - self._future)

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
        thrift, baskets = self._weights.thrift, {0: Basket()}
        for city in survey.cities:
            if city.purchase is not None or survey.room_at(city.tile) < 1:
                continue
            costs = {
                u: self._rules.sheet(u).cost
                for u in production.for_sale(self._rules, survey.civ, city)
            }
            offers = [
                (self._worth(city, unit, 0) - thrift * cost, cost, unit)
                for unit, cost in costs.items()
                if cost <= mana
            ]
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
            guards = self._perils.friends(city.tile)
            uses[Purpose.DEFEND] = weights.defender * self._perils.saved(city.tile, guards, [unit])
        if unit.can(Ability.JOIN_CITY):
            uses[Purpose.GROW] = self._citizen(city)
        elif unit.kind.attack and unit.kind.movement:
            uses[Purpose.FIGHT] = self._soldier(unit)
            uses[Purpose.SCOUT] = self._scouting * unit.kind.movement / (1 + turns)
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

    def _soldier(self, unit: Unit) -> float:
        weights, kind = self._weights, unit.kind
        attack = weights.offence * kind.attack
        if kind.style not in FRONT_STYLES:
            attack *= weights.shooting * self._front_share
        pace: float = kind.movement**weights.speed
        return self._arming * (attack + kind.defense) * unit.hp * pace

    @cached_property
    def _front_share(self) -> float:
        """The back row needs a front row to shoot from behind."""
        soldiers = [unit.kind for unit in self._outlook.units if unit.kind.attack]
        return (1 + sum(kind.style in FRONT_STYLES for kind in soldiers)) / (1 + len(soldiers))

    @cached_property
    def _arming(self) -> float:
        """What a point of might is worth."""
        theirs = might(unit for army in self._survey.menaces for unit in army.units)
        ours, rivals = might(self._outlook.units), max(1, len(self._outlook.scores) - 1)
        lead: float = (max(theirs / rivals, ours / 2) / max(1, ours)) ** self._weights.arms_race
        return self._weights.soldier * lead * min(1, 3 * self._future)

    @cached_property
    def _scouting(self) -> float:
        """What one more move a turn is worth, by the turns of land that are left to take."""
        survey = self._survey
        neutral = (survey.claimable & ~survey.enemy_land).bit_count() / max(
            2, len(self._outlook.scores)
        )
        turns = neutral / (1 + sum(army.speed for army in survey.armies))
        return self._weights.scout * min(1, turns / 4) * self._future

    def _holding(self, city: City, holding: Holding) -> float:
        weights = self._weights
        uses = {
            Holding.ACADEMY: 0 if economy.has_academy(self._outlook) else weights.academy,
            Holding.WORKSHOP: weights.workshop * city.citizens / 10,
            Holding.GRANARY: weights.granary,
            Holding.BARRACKS: weights.barracks,
            Holding.CITY_WALLS: weights.walls,
        }
        return self._point * self._rules.holding_points + self._future * uses.get(holding, 0)
