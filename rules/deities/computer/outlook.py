"""How the computer weighs units and places."""

from collections.abc import Sequence
from functools import cached_property, reduce
from operator import or_
from typing import NamedTuple

from rules.core.game import Seat
from rules.deities.model.actions import Stance
from rules.deities.model.armies import Army
from rules.deities.model.cities import City, Holding
from rules.deities.model.grid import Mask, Tile, mask_of, tiles, where
from rules.deities.model.terrain import Terrain
from rules.deities.model.units import Unit
from rules.deities.orders.sites import FOOD_A_STEP
from rules.deities.world.danger import Threat, might
from rules.deities.world.score import Score
from rules.deities.world.survey import Survey

_UNSEEN_GARRISON = 30
"""The might assumed of a city that fog hides."""
_SETTLED, _FAR_AHEAD = 6, 1.2
"""From that round, somebody with so many times the next score is running away with the game."""
_FROM_THE_AIR = 2
"""An air army cannot take a city, so it is so many times less of a threat to one."""
_DETOUR = 4
"""The steps out of its way that it goes to strike at a runaway."""


class Temper(NamedTuple):
    """How a level of the computer plays."""

    odds: float = 0.7
    """The chance at which it attacks. It takes less for a city, and wants more for a deity."""
    outmatched: float = 1.3
    """How many times an army's might another must have to be feared."""
    daring: float = 1 / 1.3
    """How many times its own might a deity faces, from all sides together."""
    grown: float = 8
    """The size up to which a city builds Militia to join it."""
    small: float = 5
    """The size up to which it also buys them."""
    builder: float = 0.6
    """How often a city takes a holding rather than a soldier."""
    field_army: float = 9
    last_rounds: float = 3
    """The rounds at the end in which the computer plays for the score alone."""
    neglect: float = 0
    """How often it leaves an army or its mana idle."""
    content: tuple[float, float] = (1.1, 1.5)
    """With so many times the best rival's score, good and evil spend their faith on the war."""
    site_step: float = FOOD_A_STEP
    """The food that it would give up to save a Settler a step."""
    foresight: bool = False
    """Whether it plays an attack and the enemy's answer out, and counts what a city can feed."""
    first_raid: float = 6
    """The round from which it buys air units for the land that they take."""
    journeys: bool = False
    """Whether it sends an army all the way, and not just as far as it gets this turn."""


class Outlook:
    def __init__(self, survey: Survey, temper: Temper, scores: Sequence[Score | None] = ()) -> None:
        self.scores = {s: score for s, score in enumerate(scores) if score and score.cities}
        """The scores of the seats that have a city, unless fog hides them."""
        self.survey = survey
        self.temper = temper
        self._massed: dict[tuple[Tile, int, bool], list[int]] = {}
        self.rounds_left = survey.terms.rounds - survey.round
        self.last_turn = not self.rounds_left
        self.ending = self.rounds_left < temper.last_rounds

    @cached_property
    def _raiders(self) -> list[tuple[Tile, int, int, bool]]:
        return [
            (army.tile, army.speed, might(u for u in army.units if u.kind.attack), army.flying)
            for army in self.survey.menaces
        ]

    def _discount(self, tile: Tile, *, flying: bool) -> int:
        return _FROM_THE_AIR if flying and self.survey.terrain[tile] == Terrain.CITY else 1

    @property
    def points(self) -> int:
        own = self.scores.get(self.survey.seat)
        return own.total if own else 0

    @property
    def best_rival(self) -> int:
        """The highest score that it knows of in another camp."""
        rivals = (s.total for seat, s in self.scores.items() if not self.survey.is_friend(seat))
        return max(rivals, default=0)

    @cached_property
    def runaway(self) -> Seat | None:
        """Whoever is about to win, or is far ahead of the others. It may be the computer itself."""
        survey = self.survey
        if survey.claims:
            return min(survey.claims, key=lambda claim: claim.due).seat
        if survey.terms.fog or len(self.scores) < 3 or survey.round < _SETTLED:
            return None
        first, second, *_ = sorted(self.scores, key=lambda seat: -self.scores[seat].total)
        return first if self.scores[first].total >= _FAR_AHEAD * self.scores[second].total else None

    @cached_property
    def enemy_sites(self) -> Mask:
        """The shrines and gateways that an enemy holds."""
        survey = self.survey
        claimed = mask_of(tile for claim in survey.claims for tile in claim.sites)
        seen = where(survey.terrain, Terrain.SHRINE + Terrain.GATEWAY) & survey.enemy_land
        seen &= survey.heartland
        return (seen | claimed) & ~survey.camp_land & ~survey.truce_land

    @cached_property
    def urgent_sites(self) -> Mask:
        """The sites by which an enemy is about to win, or of which it lacks but one."""
        survey, rules = self.survey, self.survey.rules.endings
        if not self.enemy_sites or rules is None:
            return 0
        claimed = mask_of(tile for claim in survey.claims for tile in claim.sites)
        lands = (
            survey.land_of(s) for s, score in self.scores.items() if score.sites >= rules.sites - 1
        )
        return self.enemy_sites & (claimed or sum(lands))

    @cached_property
    def last_chances(self) -> Mask:
        """The sites of a claim that is won within a round. Any attack is better than none."""
        survey = self.survey
        due = (claim for claim in survey.claims if claim.due <= survey.round + 1)
        return mask_of(tile for claim in due for tile in claim.sites) & self.enemy_sites

    @cached_property
    def overrun(self) -> Mask:
        """The tiles that an enemy could attack by land next turn. No air army takes a city."""
        on_foot = (t.reach for t in self.survey.threats if not t.units[0].kind.flying)
        return reduce(or_, on_foot, 0)

    @property
    def temples(self) -> Mask:
        return mask_of(city.tile for city in self.survey.cities if Holding.TEMPLE in city.holdings)

    @cached_property
    def units(self) -> list[Unit]:
        return [unit for army in self.survey.armies for unit in army.units]

    def threat(self, tile: Tile, turns: int = 1) -> int:
        """Return the might of the strongest enemy that could attack the tile in so many turns."""
        if self.temper.foresight:
            return max(self._threats_to(tile, turns), default=0)
        distance = self.survey.grid.distance
        near = (
            strength // self._discount(tile, flying=flying)
            for at, speed, strength, flying in self._raiders
            if distance(at, tile) <= speed * turns
        )
        return max(near, default=0)

    def is_marched_on(self, tile: Tile) -> bool:
        """Whether an enemy could get there by land in two turns."""
        distance = self.survey.grid.distance
        return any(
            strength and not flying and distance(at, tile) <= 2 * speed
            for at, speed, strength, flying in self._raiders
        )

    def massed(self, tile: Tile, turns: int, others: float, by_land: bool = False) -> float:
        """Add to the greatest threat a share of the others. A stack's fast units count alone."""
        mights = self._threats_to(tile, turns, by_land)
        return mights[0] + others * sum(mights[1:]) if mights else 0

    def _threats_to(self, tile: Tile, turns: int, by_land: bool = False) -> list[int]:
        """Return the might that could come from each enemy tile, the greatest first."""
        if (tile, turns, by_land) not in self._massed:
            found, distance = dict[Tile, int](), self.survey.grid.distance
            for threat, speed, strength in self._menaces:
                near = turns > 1 and distance(threat.tile, tile) <= speed * turns
                flying = threat.units[0].kind.flying
                counts = threat.tile != tile and not (flying and by_land)
                if (near or threat.reach >> tile & 1) and counts:
                    felt = strength // self._discount(tile, flying=flying)
                    found[threat.tile] = max(felt, found.get(threat.tile, 0))
            self._massed[tile, turns, by_land] = sorted(found.values(), reverse=True)
        return self._massed[tile, turns, by_land]

    @cached_property
    def _menaces(self) -> list[tuple[Threat, int, int]]:
        """The threats in sight, each with its speed and its might."""
        return [
            (threat, min([unit.kind.movement for unit in threat.units]), might(threat.units))
            for threat in self.survey.threats
        ]

    def raiders(self, tile: Tile) -> tuple[Unit, ...]:
        """Return the strongest other enemy army that could attack a tile next turn."""
        distance = self.survey.grid.distance
        near = (a.units for a in self.survey.menaces if 0 < distance(a.tile, tile) <= a.speed)
        return max(near, key=might, default=())

    def guards(self, city: City) -> list[Army]:
        """Return the armies that have settled on staying in a city this turn."""
        staying = (Stance.HOLDING, Stance.WAITING, Stance.SENTRY)
        return [a for a in self.survey.armies if a.tile == city.tile and a.stance in staying]

    def is_endangered(self, city: City) -> bool:
        guards = might(unit for army in self.guards(city) for unit in army.units)
        return self.threat(city.tile, 2) > guards * (100 + city.bonus(self.survey.rules)) / 100

    def resistance(self, tile: Tile) -> float:
        if self.enemy_sites >> tile & 1:
            return might(self.survey.enemy_units(tile))
        if (city := self.survey.city_at(tile)) is None:
            return _UNSEEN_GARRISON
        return might(self.survey.enemy_units(tile)) * (100 + city.bonus(self.survey.rules)) / 100

    @property
    def goals(self) -> Mask:
        """Where its armies are already bound."""
        return mask_of(army.goal for army in self.survey.armies if army.goal is not None)

    @property
    def wanted_land(self) -> Mask:
        """What is left to take or to see, and is not the goal of an army yet."""
        survey = self.survey
        return (survey.claimable | where(survey.terrain, Terrain.UNEXPLORED)) & ~self.goals

    def objective(self, army: Army) -> Tile | None:
        """Return the enemy city that is nearest and softest. A runaway's or traitor's seem nearer.

        Sites by which an enemy is about to win come before any city.
        """
        survey, runaway = self.survey, self.runaway
        wanted = sum(map(survey.land_of, survey.civ.betrayed_by if runaway is None else [runaway]))

        def remoteness(tile: Tile) -> float:
            steps = survey.grid.distance(army.tile, tile) - _DETOUR * (wanted >> tile & 1)
            return steps + self.resistance(tile) / 15

        return min(tiles(self.urgent_sites or survey.enemy_cities), key=remoteness, default=None)
