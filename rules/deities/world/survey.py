"""The world as one seat knows it.

A survey gives the same answers from the whole world as from that seat's view of it. Orders are
checked against a survey, so no refusal can betray a secret.
"""

from functools import cached_property

from rules.core.game import Seat
from rules.core.refusal import Refusal
from rules.core.text.phrases import phrase
from rules.deities.model.actions import Destination, OrderReason
from rules.deities.model.armies import Army, Mission, army_key
from rules.deities.model.cities import City
from rules.deities.model.grid import Mask, Tile, mask_of, where
from rules.deities.model.hindrances import Hindrance, Why
from rules.deities.model.pacts import Bond
from rules.deities.model.state import World
from rules.deities.model.terrain import FERTILE, Terrain
from rules.deities.model.units import Unit
from rules.deities.world import income
from rules.deities.world.danger import Threat, might, threats
from rules.deities.world.refusals import Hindered
from rules.deities.world.sight import Eyes, camp_sight


class Survey:
    """One seat's knowledge of the world, which holds good until the world changes."""

    def __init__(self, world: World, seat: Seat) -> None:
        self._world = world
        self.seat = seat
        self._camps = world.camps
        self.camp = self._camps[seat]
        self.truces = world.partners(seat, Bond.TRUCE)
        self.civ = world.civs[seat]
        self.rules = world.rules
        self.terms = world.terms
        self.round = world.round
        self.claims = world.claims
        self.grid = world.grid
        self.terrain = world.memories.get(world.teams[seat], world.terrain)

    @property
    def sealing(self) -> bool:
        """Whether sealed orders are being given, and none of them has been carried out."""
        return self.terms.sealed and not self._world.halted and self._world.winners is None

    @property
    def heartland(self) -> Mask:
        return self._world.heartland

    @property
    def turns_to_come(self) -> int:
        return self._world.turns_to_come(self.seat)

    @cached_property
    def mana_income(self) -> int:
        return income.mana_income(self._world, self.seat)

    @cached_property
    def faith_income(self) -> int:
        return income.faith_income(self._world, self.seat)

    @cached_property
    def eyes(self) -> Eyes:
        return Eyes(self._world, self.camp, camp_sight(self._world, self.camp))

    @cached_property
    def armies(self) -> list[Army]:
        return self._world.armies_of(self.seat)

    @cached_property
    def cities(self) -> list[City]:
        return sorted(self._world.cities_of(self.seat), key=lambda city: city.name)

    @cached_property
    def deity_lives(self) -> bool:
        return any(unit.kind.deity for unit in self._world.units_of(self.seat))

    @cached_property
    def strangers(self) -> dict[Tile, list[Army]]:
        """The armies of other camps in sight, each with only the units that can be seen."""
        found: dict[Tile, list[Army]] = {}
        camps, eyes = self._camps, self.eyes
        for army in self._world.armies.values():
            if camps[army.owner] != self.camp and (seen := eyes.seen_units(army)):
                found.setdefault(army.tile, []).append(Army(army.owner, 0, army.tile, tuple(seen)))
        return found

    @cached_property
    def enemies(self) -> dict[Tile, list[Army]]:
        """The strangers that can be attacked, which includes whoever stands with an enemy."""
        if not self.truces:
            return self.strangers
        return {t: armies for t, armies in self.strangers.items() if not self._is_covered(t)}

    def _is_covered(self, tile: Tile) -> bool:
        if city := self.city_at(tile):
            return city.owner in self.truces
        return all(army.owner in self.truces for army in self.strangers[tile])

    @cached_property
    def menaces(self) -> list[Army]:
        """The armies in sight that could attack next turn, by when a pact may have ended."""
        seen = [army for armies in self.strangers.values() for army in armies]
        if not self._world.pacts:
            return seen
        pacts = (pact for pact in self._world.pacts if self.seat in pact.seats)
        ending = [pact.other(self.seat) for pact in pacts if pact.until == self.round]
        leaving = (a for a in self._world.armies.values() if self.is_friend(a.owner))
        seen += [Army(a.owner, 0, a.tile, a.units) for a in leaving if a.owner in ending]
        return [army for army in seen if army.owner not in self.truces or army.owner in ending]

    @cached_property
    def enemy_tiles(self) -> Mask:
        if self.truces:
            return mask_of(self.enemies)
        camps, eyes = self._camps, self.eyes
        return mask_of(
            army.tile
            for army in self._world.armies.values()
            if camps[army.owner] != self.camp
            and eyes.sight >> army.tile & 1
            and (not army.units[0].stealthy or eyes.seen_units(army))
        )

    @cached_property
    def enemy_cities(self) -> Mask:
        """The tiles of the enemies' cities, in sight or remembered under fog."""
        cities = self._world.cities.values()
        friendly = mask_of(city.tile for city in cities if self.is_friend(city.owner))
        return where(self.terrain, Terrain.CITY) & ~friendly & ~self.truce_land

    @cached_property
    def truce_land(self) -> Mask:
        """The explored land of the seat's truce partners, which fog does not hide."""
        if not self.truces:
            return 0
        theirs = where(self._world.owners, "".join(map(str, self.truces)))
        return theirs & ~where(self.terrain, Terrain.UNEXPLORED)

    @cached_property
    def truce_posts(self) -> Mask:
        """The cities and armies that a truce covers."""
        if not self.truces:
            return 0
        cities = where(self.terrain, Terrain.CITY) & self.truce_land
        return cities | mask_of(self.strangers) & ~self.enemy_tiles

    @property
    def hostile(self) -> Mask:
        """The tiles onto which a move is an attack."""
        return self.enemy_tiles | self.enemy_cities

    @cached_property
    def threats(self) -> list[Threat]:
        return list(threats(self.grid, self.terrain, self.menaces))

    def worst_threat(self, tile: Tile) -> Threat | None:
        near = (threat for threat in self.threats if threat.reach >> tile & 1)
        return max(near, key=lambda threat: might(threat.units), default=None)

    def danger(self, over: float = 0) -> Mask:
        """Return the tiles that an enemy of more than this might could attack next turn."""
        mask = 0
        for threat in self.threats:
            if might(threat.units) > over:
                mask |= threat.reach
        return mask & ~self.enemy_tiles

    @cached_property
    def crowds(self) -> dict[Tile, int]:
        """How many units the camp has on each of its tiles."""
        counts: dict[Tile, int] = {}
        camps = self._camps
        for army in self._world.armies.values():
            if camps[army.owner] == self.camp:
                counts[army.tile] = counts.get(army.tile, 0) + army.size
        return counts

    @cached_property
    def camp_land(self) -> Mask:
        seats = range(len(self._world.civs))
        return where(self._world.owners, "".join(str(s) for s in seats if self.is_friend(s)))

    @cached_property
    def enemy_land(self) -> Mask:
        owned = where(self._world.owners, "012345") & self.eyes.sight
        return owned & ~self.camp_land & ~self.truce_land

    @cached_property
    def claimable(self) -> Mask:
        """Land that is worth mana, and that it may take."""
        return where(self.terrain, FERTILE) & ~self.camp_land & ~self.truce_land

    def land_of(self, seat: Seat) -> Mask:
        """Return a seat's land: all of a friend's, and of a stranger's only what is known."""
        land = where(self._world.owners, str(seat))
        return land if self.is_friend(seat) else land & (self.eyes.sight | self.truce_land)

    def is_friend(self, owner: int) -> bool:
        return self._camps[owner] == self.camp

    def is_partners_land(self, tile: Tile) -> bool:
        """Whether it belongs to an ally, or to somebody with whom it has a truce."""
        peaceful = self.camp_land | self.truce_land
        return bool(peaceful >> tile & 1) and self._world.owner_of(tile) != self.seat

    def is_own_gateway(self, tile: Tile) -> bool:
        return self._world.gateways.get(tile) == self.seat and self.eyes.sees(tile)

    def room_at(self, tile: Tile) -> int:
        return self.rules.stack - self.crowds.get(tile, 0)

    def enemy_units(self, tile: Tile) -> list[Unit]:
        return [unit for army in self.enemies.get(tile, ()) for unit in army.units]

    def city_at(self, tile: Tile) -> City | None:
        """Return the city on a tile in sight. Of a foreign one, read only what a view shows."""
        return self._world.cities.get(tile) if self.eyes.sees(tile) else None

    def refusal(self, hindrance: Hindrance) -> Hindered:
        return Hindered(self._world, hindrance)

    def rally_of(self, home: Tile | None) -> Destination | None:
        """Return a city's rally point: its own, or else the realm's."""
        city = None if home is None else self._world.cities.get(home)
        return (city.rally if city and city.owner == self.seat else None) or self.civ.rally

    def place_of(self, mission: Mission) -> Destination | None:
        return mission.to or self.rally_of(mission.home)

    def tile_of(self, place: Destination) -> Tile | None:
        """Return where a place is now, unless it is an army that is no more."""
        if place.army is None:
            return place.tile
        army = self.find_army(place.army)
        return None if army is None else army.tile

    def find_army(self, number: int) -> Army | None:
        return self._world.armies.get(army_key(self.seat, number))

    def army(self, number: int) -> Army:
        if (army := self.find_army(number)) is None:
            own = tuple(army.number for army in self.armies)
            raise self.refusal(Hindrance(Why.NO_SUCH_ARMY, army=number, armies=own))
        return army

    def own_city(self, tile: Tile) -> City:
        city = self._world.cities.get(tile)
        if city is None or city.owner != self.seat:
            raise Refusal(OrderReason.NO_SUCH_CITY, phrase("You have no city there."))
        return city
