"""Where an army can go, as far as its owner knows. Unexplored tiles are taken to be land."""

from collections.abc import Iterator
from copy import copy
from functools import cached_property

from msgspec.structs import replace

from rules.core.refusal import Refusal
from rules.deities.model.actions import ROAMING, Duty, Stance
from rules.deities.model.armies import Army, Mission
from rules.deities.model.grid import Mask, Tile, mask_of, tiles, where
from rules.deities.model.hindrances import Hindrance, Why
from rules.deities.model.terrain import Terrain
from rules.deities.world.danger import might
from rules.deities.world.survey import Survey


class Ways:
    def __init__(self, survey: Survey, army: Army) -> None:
        self._survey, self._army, self._grid = survey, army, survey.grid
        room = survey.rules.stack - army.size
        self._water = 0 if army.flying else where(survey.terrain, Terrain.WATER)
        self._full = mask_of(t for t, n in survey.crowds.items() if n > room and t != army.tile)
        hostile = survey.hostile
        free = self._grid.everywhere & ~(self._water | self._full | hostile)
        self._closed = self._closed_by_truce(free) if survey.truces else 0
        self.open: Mask = free & ~self._closed
        """The tiles through which the army may pass."""
        self.targets: Mask = (survey.enemy_tiles if army.flying else hostile) & ~self._water
        """The tiles on which the army may end a move with an attack or a capture."""

    def _closed_by_truce(self, free: Mask) -> Mask:
        """An army that is on a partner's land may cross only what lies nearer to the way out."""
        survey = self._survey
        free &= ~survey.truce_posts
        nearer = free & ~survey.truce_land
        while not (wider := self._grid.spread(nearer)) >> self._army.tile & 1:
            if not wider & free & ~nearer or not survey.truce_land >> self._army.tile & 1:
                break
            nearer |= wider & free
        return (survey.truce_land | survey.truce_posts) & ~nearer & ~survey.hostile

    def rings(self) -> Iterator[Mask]:
        """Yield the tiles that it can get to in one step, then in two, and so on."""
        reached = frontier = 1 << self._army.tile
        while ring := self._grid.spread(frontier) & (self.open | self.targets) & ~reached:
            yield ring
            reached |= ring
            frontier = ring & self.open

    def within(self, steps: int) -> Mask:
        return sum(ring for _, ring in zip(range(steps), self.rings(), strict=False))

    def to(self, goal: Tile) -> list[Tile]:
        """Return the steps of a shortest way, by land worth taking, or raise `Hindered`."""
        rings: list[Mask] = []
        for ring in self.rings():
            if ring >> goal & 1:
                break
            rings.append(ring & self.open)
        else:
            raise self._survey.refusal(self._no_way(goal))
        # Keep of each ring only the tiles from which the goal is still as near as can be.
        ahead = 1 << goal
        for distance in reversed(range(len(rings))):
            ahead = rings[distance] = rings[distance] & self._grid.spread(ahead)
        path, here, (goal_x, goal_y) = [], self._army.tile, self._grid.xy(goal)

        def merit(tile: Tile) -> tuple[int, int]:
            x, y = self._grid.xy(tile)
            return self._survey.claimable >> tile & 1, -abs(x - goal_x) - abs(y - goal_y)

        for ring in rings:
            here = max(tiles(ring & self._grid.within[1][here]), key=merit)
            path.append(here)
        return [*path, goal]

    def nearest(self, wanted: Mask) -> Tile | None:
        """Return the nearest wanted tile, and of several the one with most such neighbours."""
        for ring in self.rings():
            if ring & wanted:
                around = self._grid.within[1]
                return max(tiles(ring & wanted), key=lambda t: (around[t] & wanted).bit_count())
        return None

    def land_to_claim(self) -> Tile | None:
        """Return the nearest neutral or unexplored tile, by a safe way. A raider takes any."""
        survey = self._survey
        spared = 0 if self._army.stance is Stance.RAIDING else survey.enemy_land
        wanted = survey.claimable & ~spared | where(survey.terrain, Terrain.UNEXPLORED)
        safe = self._safe_only()
        return safe.nearest(wanted & safe.open & ~self._grid.spread(survey.enemy_tiles))

    def _safe_only(self) -> "Ways":
        safe = copy(self)
        safe.open &= ~self.shunned
        return safe

    @cached_property
    def shunned(self) -> Mask:
        """The tiles in danger, on which the army ends no move unasked."""
        survey, army = self._survey, self._army
        if not survey.rules.journeys_shun_danger:
            return 0
        margin = 1 if army.stance is Stance.RAIDING else survey.rules.safe_margin
        shelters = mask_of(city.tile for city in survey.cities)
        return survey.danger(over=might(army.units) / margin) & ~shelters

    def goal(self) -> Tile:
        """Return where a travelling army is bound for, or raise `Hindered`."""
        army = self._army
        if army.mission is not None:
            return self._beside_if_full(destination(self._survey, army, army.mission))
        if (goal := self.land_to_claim() if army.goal is None else army.goal) is None:
            why = Why.NOTHING_TO_RAID if army.stance is Stance.RAIDING else Why.NOTHING_TO_CLAIM
            raise self._survey.refusal(Hindrance(why))
        return goal

    def leg(self) -> list[Tile]:
        """Return the steps that a travelling army has moves for, or raise `Hindered`.

        Rather than end them in danger it makes for the safe tile that is nearest to its goal.
        """
        army, goal = self._army, self.goal()
        if army.mission is not None and goal == army.tile:
            return []
        if self._is_needed_at_home():
            raise self._survey.refusal(Hindrance(Why.GUARDING))
        steps = (self._safe_only() if army.stance in ROAMING else self).to(goal)[: army.moves]
        end = [army.tile, *(t for t in steps if not self._survey.enemy_tiles >> t & 1)][-1]
        if army.bold or end == army.tile or not self.shunned >> end & 1 or self._meets(end):
            return steps
        if (haven := self._haven(goal)) is None:
            raise self._survey.refusal(Hindrance(Why.DANGER, end))
        return self.to(haven)

    def _haven(self, goal: Tile) -> Tile | None:
        """Return the safe tile in reach that is nearest to the goal, if nearer than the army."""
        havens, nearer = self.within(self._army.moves) & self.open & ~self.shunned, 1 << goal
        while not (wider := self._grid.spread(nearer)) >> self._army.tile & 1:
            nearer |= wider & self.open
            if (haven := self.nearest(nearer & havens)) is not None:
                return haven
        return None

    def _is_needed_at_home(self) -> bool:
        """Whether it is a new unit, in a city whose other guards are less mighty than a threat."""
        survey, army = self._survey, self._army
        if army.bold or not army.rallying or survey.city_at(army.tile) is None:
            return False
        here = (other for other in survey.armies if other.tile == army.tile)
        guards = (o for o in here if not o.travelling or (o.rallying and o.number < army.number))
        held_by = might(unit for guard in guards for unit in guard.units)
        return bool(survey.danger(over=held_by) >> army.tile & 1)

    def _meets(self, tile: Tile) -> bool:
        """Whether it was sent to the friends on this tile, whose danger it is to share."""
        mission = self._army.mission
        arrives = mission is not None and tile == destination(self._survey, self._army, mission)
        return arrives and tile in self._survey.crowds

    def _beside_if_full(self, goal: Tile) -> Tile:
        if not self._full >> goal & 1:
            return goal
        beside = self._grid.within[1][goal]
        if beside >> self._army.tile & 1:
            return self._army.tile
        return goal if (near := self.nearest(beside & self.open)) is None else near

    def _no_way(self, goal: Tile) -> Hindrance:
        if self._full >> goal & 1:
            return Hindrance(Why.OVERFULL, goal, available=self._survey.rules.stack)
        if goal == self._army.tile:
            return Hindrance(Why.THERE_ALREADY, goal)
        if self._closed >> goal & 1:
            return Hindrance(Why.TRUCE, goal)
        if self._water >> goal & 1:
            return Hindrance(Why.WATER, goal)
        if not (self.open | self.targets) >> goal & 1:
            return Hindrance(Why.CITY_BARS_AIR, goal)
        return Hindrance(Why.NO_WAY, goal)


def destination(survey: Survey, army: Army, mission: Mission) -> Tile:
    """Return the tile on which a mission would end as things stand, or raise `Hindered`."""
    if (place := survey.place_of(mission)) is None:
        raise survey.refusal(Hindrance(Why.NO_RALLY))
    if (tile := survey.tile_of(place)) is None:
        raise survey.refusal(Hindrance(Why.LEADER_GONE, army=place.army or 0))
    if place.army is not None and survey.army(place.army).flying != army.flying:
        raise survey.refusal(Hindrance(Why.LAND_AND_AIR))
    if mission.errand is not Duty.GATHER and all(city.tile != tile for city in survey.cities):
        raise survey.refusal(Hindrance(Why.CITY_LOST, tile))
    if survey.hostile >> tile & 1:
        raise survey.refusal(Hindrance(Why.ENEMY_HOLDS, tile))
    return tile


def steps_ahead(survey: Survey, army: Army) -> list[Tile]:
    """Return the steps that the army will take by itself when this turn is ended."""
    if not (army.travelling and army.moves):
        return []
    try:
        return Ways(survey, army).leg()
    except Refusal:
        return []


def will_attack(survey: Survey, army: Army) -> bool:
    """An order to attack lapses with the turn in which it was given."""
    return army.attacks and army.goal in steps_ahead(survey, army)


def last_stop(survey: Survey, army: Army) -> Tile:
    """Return where the army will stand when this turn is over, or has gone to fight from."""
    steps = (tile for tile in steps_ahead(survey, army) if not survey.enemy_tiles >> tile & 1)
    return [army.tile, *steps][-1]


def as_planned(survey: Survey, army: Army) -> Army:
    """Return the army as it will stand once its sealed move is made, if nothing interferes."""
    path = steps_ahead(survey, army) if survey.terms.sealed and army.stance not in ROAMING else []
    if path and survey.enemy_tiles >> path[-1] & 1:
        return replace(army, units=tuple(unit.ended() for unit in army.units))
    return replace(army, tile=path[-1]) if path else army
