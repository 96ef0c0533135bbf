"""What must be so in a world for each hindrance to be true.

All is worked out here from the rulebook, apart from the game's own surveys and ways.
"""

from dataclasses import dataclass, field
from functools import cached_property

from rules.deities.model.armies import Army
from rules.deities.model.hindrances import Hindrance, Why
from rules.deities.model.state import World


@dataclass
class Scene:
    """The moment at which a seat is told of a hindrance."""

    world: World = field(repr=False)
    seat: int
    h: Hindrance
    army: Army | None = None
    """As it stands then, with the order that was refused or has stopped as its halt."""
    city: str | None = None
    target: int | None = None
    deed: object = None

    def around(self, tile, steps=1):
        return self.walk(tile, steps, lambda _: True)

    def bond(self, owner):
        if self.world.teams[owner] == self.world.teams[self.seat]:
            return "alliance"
        return next((p.bond for p in self.world.pacts if set(p.seats) == {owner, self.seat}), None)

    def sees(self, tile, unit=None):
        world, distance = self.world, self.world.grid.distance
        friends = [army for army in world.armies.values() if self.bond(army.owner) == "alliance"]
        if unit and "stealth" in unit.kind.traits:
            keen = (a for a in friends if any("stealth-sight" in u.kind.traits for u in a.units))
            return any(distance(army.tile, tile) <= 2 for army in keen)
        posts = [(army.tile, 3 if army.flying else 2) for army in friends]
        posts += [(t, 2) for t, c in world.cities.items() if self.bond(c.owner) == "alliance"]
        return not world.terms.fog or any(distance(at, tile) <= far for at, far in posts)

    def ground(self, tile):
        return self.world.memories.get(self.world.teams[self.seat], self.world.terrain)[tile]

    def foes(self):
        """Return the units in sight that could attack next turn, each with its tile."""
        ending = {s for p in self.world.pacts if p.until == self.world.round for s in p.seats}
        return [
            (army.tile, unit)
            for army in self.world.armies.values()
            if army.owner != self.seat and (not self.bond(army.owner) or army.owner in ending)
            for unit in army.units
            if self.bond(army.owner) == "alliance" or self.sees(army.tile, unit)
        ]

    def has_enemy(self, tile):
        there = (army for army in self.world.armies_at(tile) if not self.bond(army.owner))
        return any(self.sees(tile, unit) for army in there for unit in army.units)

    def is_enemys(self, tile):
        city = self.world.cities.get(tile)
        return self.has_enemy(tile) or (
            self.ground(tile) == "C" and not (city and self.bond(city.owner))
        )

    def walk(self, start, steps, admits):
        reached, edge, neighbours = {start}, {start}, self.world.grid.neighbours
        while edge and steps:
            edge = set(filter(admits, {t for tile in edge for t in neighbours[tile]} - reached))
            reached, steps = reached | edge, steps - 1
        return reached

    @cached_property
    def danger(self):
        """The tiles that an enemy in sight could attack on its next turn."""
        found = set()
        for at, kind in {(at, unit.kind) for at, unit in self.foes() if unit.kind.attack}:
            shoots = kind.style == "bombard" or "assassinate" in kind.traits
            ends = self.walk(at, kind.movement, lambda t, k=kind: k.flying or self.ground(t) != "W")
            found |= {tile for end in ends for tile in self.around(end, shoots)}
        return found

    def in_danger(self, tile):
        return tile in self.danger

    def is_near(self, tile):
        """Whether a sentry there would notice an enemy."""
        close = any(self.has_enemy(other) for other in self.around(tile, 3))
        return close or self.in_danger(tile)

    def crowd(self, tile):
        there = (a for a in self.world.armies_at(tile) if self.bond(a.owner) == "alliance")
        return sum(1 + len(unit.cargo) for army in there for unit in army.units)

    def is_open(self, tile):
        """Whether nothing at all could keep the army from passing."""
        owner = self.world.owner_of(tile)
        empty = not self.world.armies_at(tile) and self.ground(tile) != "C"
        stands = self.army.flying or self.ground(tile) != "W"
        return empty and stands and (owner is None or self.bond(owner) != "truce")

    def could_take(self, owners):
        ends = self.walk(self.army.tile, 3, lambda t: self.is_open(t) and not self.in_danger(t))
        return any(
            self.ground(tile) in "GP"
            and self.world.owner_of(tile) in owners
            and not any(map(self.has_enemy, self.around(tile)))
            and not any(self.world.armies_at(t) for t in self.around(tile) if t != self.army.tile)
            for tile in ends - {self.army.tile}
        )

    @property
    def here(self):
        return self.army.tile if self.target is None else self.target

    @property
    def town(self):
        """The city that is told of, or else the one that is aimed at."""
        if self.city is None:
            return self.world.cities.get(self.here)
        return next(city for city in self.world.cities_of(self.seat) if city.name == self.city)

    @property
    def in_own_city(self):
        return self.town is not None and self.town.owner == self.seat

    def own(self, number):
        return next((a for a in self.world.armies_of(self.seat) if a.number == number), None)

    def has(self, trait):
        return any(trait in unit.kind.traits for unit in self.army.units)

    def slaves_here(self):
        return [u for a in self.world.armies_at(self.here) for u in a.units if u.type == "slave"]

    def is_partners(self, tile):
        owner = self.world.owner_of(tile)
        return owner not in (None, self.seat) and bool(self.bond(owner))

    def rally(self):
        city = self.world.cities.get(self.army.halt.mission.home)
        own = city.rally if city and city.owner == self.seat else None
        return own or self.world.civs[self.seat].rally


def _truce(s):
    holders = [*s.world.holders(s.h.tile), s.world.owner_of(s.h.tile)]
    return any(owner is not None and s.bond(owner) == "truce" for owner in holders)


def _met_enemy(s):
    return s.world.battle is not None or any(map(s.has_enemy, s.around(s.army.tile)))


def _no_food(s):
    """The fields that are surely the city's would not feed all who could be on their way."""
    coming = (u for a in s.world.armies_of(s.seat) if a.mission for u in a.units)
    most = s.town.citizens + 2 + sum("join-city" in unit.kind.traits for unit in coming)
    others = {t for c in s.world.cities if c != s.town.tile for t in s.around(c)}
    sure = (t for t in s.around(s.town.tile) if t not in others and s.world.owner_of(t) == s.seat)
    return 2 + sum({"G": 1, "P": 2}.get(s.world.terrain[tile], 0) for tile in sure) < most


def _no_victim(s):
    there = (u for a in s.world.armies_at(s.here) if not s.bond(a.owner) for u in a.units)
    seen = {unit.type for unit in there if s.sees(s.here, unit)}
    return s.deed.victim.type not in seen if s.deed.victim else not seen


def _no_way(s):
    return s.h.tile not in s.walk(s.army.tile, s.world.grid.size, s.is_open)


def _land_and_air(s):
    place = s.army.halt.mission.to or s.rally()
    return s.own(place.army).flying != s.army.flying


TRUTHS = {
    Why.ARMY_GONE: lambda s: s.army is None,
    Why.MERGED: lambda s: s.own(s.h.army).tile == s.army.tile,
    Why.IMMOBILE_JOINED: lambda s: any(not unit.kind.movement for unit in s.army.units),
    Why.USER_LEFT: lambda s: len(s.army.units) > 1 and s.army.deeds,
    Why.NO_SETTLER: lambda s: not s.has("build-city"),
    Why.MET_ENEMY: _met_enemy,
    Why.ENEMY_IN_THE_WAY: lambda s: s.h.tile in s.around(s.army.tile) and s.has_enemy(s.h.tile),
    Why.UNSEEN_ENEMY: lambda s: s.world.holders(s.h.tile) and not s.has_enemy(s.h.tile),
    Why.NOT_ARRIVED: lambda s: s.army.tile != s.target,
    Why.NOTHING_TO_CLAIM: lambda s: not s.could_take([None]),
    Why.NOTHING_TO_RAID: lambda s: (
        not s.could_take([None, *(o for o in s.world.living if not s.bond(o))])
    ),
    Why.NO_ROOM_FOR_PURCHASE: lambda s: s.crowd(s.town.tile) == 12,
    Why.DANGER: lambda s: s.in_danger(s.h.tile) and s.h.tile in s.around(s.army.tile, s.army.speed),
    Why.ENEMY_NEAR: lambda s: s.is_near(s.army.tile) and s.h.tile in dict(s.foes()),
    Why.EXPOSED: lambda s: s.in_danger(s.army.tile),
    Why.GUARDING: lambda s: s.town and s.in_danger(s.army.tile),
    Why.LEADER_GONE: lambda s: s.own(s.h.army) is None,
    Why.RALLY_GONE: lambda s: s.own(s.h.army) is None,
    Why.RALLY_TAKEN: lambda s: s.is_enemys(s.h.tile),
    Why.ENEMY_HOLDS: lambda s: s.is_enemys(s.h.tile),
    Why.NO_RALLY: lambda s: s.rally() is None,
    Why.LAND_AND_AIR: _land_and_air,
    Why.CITY_LOST: lambda s: all(city.tile != s.h.tile for city in s.world.cities_of(s.seat)),
    Why.NO_MILITIA: lambda s: not s.has("join-city"),
    Why.NO_FOOD: _no_food,
    Why.OVERFULL: lambda s: s.crowd(s.h.tile) + s.army.size > s.h.available == 12,
    Why.THERE_ALREADY: lambda s: s.army.tile == s.h.tile,
    Why.WATER: lambda s: s.world.terrain[s.h.tile] == "W" and not s.army.flying,
    Why.CITY_BARS_AIR: lambda s: (
        s.army.flying and s.ground(s.h.tile) == "C" and s.is_enemys(s.h.tile)
    ),
    Why.NO_WAY: _no_way,
    Why.TRUCE: _truce,
    Why.SENT_AWAY: lambda s: s.army.tile == s.h.tile,
    Why.CARRIER_ELSEWHERE: lambda s: s.army.tile != s.target,
    Why.NOT_CARRIABLE: lambda s: s.army.flying or s.has("troop-carrier"),
    Why.TOO_LATE_TO_BOARD: lambda s: any(unit.spent for unit in s.army.units),
    Why.NO_BERTHS: lambda s: s.h.available < s.h.needed == s.army.size,
    Why.NO_SUCH_ARMY: lambda s: s.own(s.h.army) is None,
    Why.NO_PASSENGERS: lambda s: not any(unit.cargo for unit in s.army.units),
    Why.UNLOADING_OVER_WATER: lambda s: s.world.terrain[s.army.tile] == "W",
    Why.NOT_IN_ARMY: lambda s: all(unit.id != s.deed.unit for unit in s.army.units),
    Why.UNABLE: lambda s: any(
        u.type == s.h.unit and s.h.ability not in u.abilities for u in s.army.units
    ),
    Why.SPENT: lambda s: any(unit.type == s.h.unit and unit.spent for unit in s.army.units),
    Why.NOT_A_NEIGHBOUR: lambda s: s.target not in s.around(s.army.tile),
    Why.NOT_ITS_TILE: lambda s: s.target != s.army.tile,
    Why.TOO_LITTLE_FAITH: lambda s: s.h.needed > s.h.available == s.world.civs[s.seat].faith,
    Why.CITY_LIMIT: lambda s: s.world.civs[s.seat].founded >= s.world.terms.cities == s.h.available,
    Why.BAD_SITE: lambda s: s.world.terrain[s.here] in "WXS" or s.is_partners(s.here),
    Why.CITY_TOO_NEAR: lambda s: any(tile in s.world.cities for tile in s.around(s.here)),
    Why.NOT_IN_OWN_CITY: lambda s: not s.in_own_city,
    Why.NO_CITY_IN_REACH: lambda s: s.town is None or s.is_partners(s.here),
    Why.WALLED: lambda s: "city-walls" in s.town.holdings and s.town.name == s.h.city,
    Why.OVER_WATER: lambda s: s.world.terrain[s.army.tile] == "W",
    Why.TILE_FULL: lambda s: s.crowd(s.army.tile) == 12,
    Why.NO_ENEMY: lambda s: not s.is_enemys(s.here),
    Why.NO_VICTIM: _no_victim,
    Why.NO_SLAVE_AT_HAND: lambda s: not (s.slaves_here() or (s.in_own_city and s.town.slaves)),
    Why.NO_SLAVES_TO_FREE: lambda s: not (s.slaves_here() or s.town.slaves),
    Why.TOO_MANY_SLAVES: lambda s: s.town.slaves == s.town.citizens,
    Why.LAST_CITIZEN: lambda s: s.town.citizens == 1,
    Why.DEITY_LIVES: lambda s: any(unit.kind.deity for unit in s.world.units_of(s.seat)),
    Why.NO_TEMPLE: lambda s: s.town is None or "temple" not in s.town.holdings,
    Why.PRAYER_LIMIT: lambda s: any(unit.morale >= s.h.available == 3 for unit in s.army.units),
    Why.NOT_DESERT: lambda s: s.world.terrain[s.here] != "D",
    Why.AT_WORK: lambda s: any(unit.toil for unit in s.army.units),
    Why.CANNOT_IMPROVE: lambda s: s.world.terrain[s.here] not in "DG",
    Why.NOT_ON_GATEWAY: lambda s: s.here not in s.world.gateways,
    Why.NO_GROUND_FOR_GATEWAY: lambda s: s.world.terrain[s.here] not in "GPD",
    Why.NO_GROUND_FOR_SHRINE: lambda s: (
        s.world.terrain[s.here] not in "GPD" or not s.world.heartland >> s.here & 1
    ),
    Why.BATTLE_BEGAN: lambda s: s.world.battle is not None,
}
