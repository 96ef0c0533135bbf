"""What the hard computer stands to lose on each tile, by the enemy's next turn."""

from collections.abc import Iterable

from rules.deities.computer import rites
from rules.deities.computer.hard.weights import Weights
from rules.deities.computer.outlook import Outlook
from rules.deities.model.abilities import Ability
from rules.deities.model.armies import Army
from rules.deities.model.grid import Tile
from rules.deities.model.units import Unit
from rules.deities.world.danger import might

_CITY_ITSELF, _A_HOLDING = 4, 2
"""What a city as such and each holding are worth, in citizens."""
_LAST_CITY = 2
_STUMBLED_ON = 0.25


def holding_power(units: Iterable[Unit]) -> int:
    """Return the might of defenders. One that never strikes loses no HP by missing."""
    units = list(units)
    walls = (u for u in units if not u.kind.attack and not u.kind.traits)
    return might(units) + might(walls)


class Perils:
    """Holds good for one position."""

    def __init__(self, outlook: Outlook, weights: Weights) -> None:
        self._outlook, self._survey, self._weights = outlook, outlook.survey, weights
        self._cities = {city.tile: city for city in self._survey.cities}
        self._sites = rites.own_sites(outlook)
        last_to_move = not self._survey.terms.fog and self._survey.seat >= max(
            outlook.scores, default=0
        )
        self._over = outlook.last_turn and last_to_move and not self._survey.sealing
        self._posted: dict[Tile, list[Army]] = {}
        for army in self._survey.armies:
            goal = army.goal if self._survey.sealing else None
            self._posted.setdefault(army.tile if goal is None else goal, []).append(army)

    def friends(self, tile: Tile, but: Army | None = None) -> list[Unit]:
        return [u for army in self._posted.get(tile, ()) if army is not but for u in army.units]

    def saved(self, tile: Tile, friends: list[Unit], help_: float) -> float:
        """Return by how much more might lessen the loss of a tile and of those on it."""
        stake, prize = self.worth(friends), self._prize(tile)
        if not (stake or prize):
            return 0
        guards = holding_power(friends)
        # No air army takes a city.
        stakes = ((stake, False), (prize, tile in self._cities))
        return sum(
            worth * (self.risk(tile, guards, by_land) - self.risk(tile, guards + help_, by_land))
            for worth, by_land in stakes
            if worth
        )

    def risk(self, tile: Tile, guards: float, by_land: bool = False) -> float:
        """Return the chance that a tile with so much might on it is lost."""
        weights, city = self._weights, self._cities.get(tile)
        guards *= weights.margin * (1 + city.bonus(self._survey.rules) / 100 if city else 1)

        def within(turns: int) -> float:
            threat = self._outlook.massed(tile, turns, weights.second_threats, by_land)
            return self._chance(threat, guards)

        risk = within(1)
        if city or self._sites >> tile & 1:
            risk += weights.far_threats * (within(2) - risk)
        # However bold it is, it takes a sure loss for sure.
        return 0 if self._over else risk * (weights.caution + (1 - weights.caution) * risk**4)

    def exposure(self, army: Army, tile: Tile) -> float:
        """Return the chance that the enemy would find the army on a tile."""
        survey = self._survey
        if not all(unit.kind.stealthy for unit in army.units):
            return 1
        eyes = (a for a in survey.menaces if any(u.can(Ability.STEALTH_SIGHT) for u in a.units))
        reach = survey.rules.stealth_sight
        found = any(survey.grid.distance(a.tile, tile) <= a.speed + reach for a in eyes)
        return 1 if found else _STUMBLED_ON

    def worth(self, units: Iterable[Unit]) -> float:
        total = 0.0
        for unit in units:
            factor = self._weights.settler if unit.can(Ability.BUILD_CITY) else 1
            worth = unit.sheet.cost + unit.kind.movement * self._weights.pace
            total += worth * (self._weights.deity if unit.kind.deity else factor)
        return total

    def _chance(self, threat: float, guards: float) -> float:
        chance: float = threat and 1 / (1 + (guards / threat) ** self._weights.steepness)
        return chance

    def _prize(self, tile: Tile) -> float:
        if city := self._cities.get(tile):
            size = _CITY_ITSELF + city.citizens + _A_HOLDING * len(city.holdings)
            return self._weights.city * size * (_LAST_CITY if len(self._cities) == 1 else 1)
        return self._weights.site * (self._sites >> tile & 1) * self._sites.bit_count()
