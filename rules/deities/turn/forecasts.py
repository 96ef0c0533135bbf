"""What the coming turns hold for a city, by the steps of the upkeep, if nothing interferes."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.deities.model.actions import Item
from rules.deities.model.cities import City
from rules.deities.world import cities, production
from rules.deities.world.view import WorldView, harvest_of


class Forecast:
    """The coming turns of one of the viewer's cities."""

    def __init__(self, view: WorldView, city: City) -> None:
        self.city, self._view, self.rules = city, view, view.world.rules
        self._harvests: dict[object, int] = {}

    @property
    def surplus(self) -> int:
        """The food that the next turn adds to the store."""
        return self._harvest(self.city) - self.city.citizens

    @property
    def starving(self) -> int:
        return cities.worked_and_fed(self.rules, self.city, self._harvest(self.city))[1]

    def turns_for(self, queue: Sequence[Item]) -> int:
        """Return in how many turns the last item of this queue would be finished."""
        city, turns = replace(self.city, queue=tuple(queue), repeats=False), 0
        while city.queue:
            city = self._a_turn_later(city)
            city, turns = production.finished(self.rules, city, city.queue[0]) or city, turns + 1
        return turns

    def next_item(self) -> Item | None:
        """Return the queue's first item, or else the first that the city will make by itself."""
        city, left = self.city, self._view.world.turns_to_come(self.city.owner)
        for later in reversed(range(0 if city.queue else left)):
            city = self._a_turn_later(city)
            item = production.in_hand(self.rules, city, later)
            if item is not None and production.finished(self.rules, city, item):
                return item
        begun = city.queue or self.rules.patience is None
        return production.in_hand(self.rules, self.city, left) if begun else None

    def _a_turn_later(self, city: City) -> City:
        city, starved = cities.worked_and_fed(self.rules, city, self._harvest(city))
        return cities.with_citizens(city, city.citizens - starved) if starved else city

    def _harvest(self, city: City) -> int:
        if (key := (city.citizens, city.holdings)) not in self._harvests:
            self._harvests[key] = harvest_of(self._view, city)
        return self._harvests[key]
