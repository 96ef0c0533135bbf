"""The world, and all that stands in it."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from rules.core.game import Seat
from rules.core.ruleset import IF_UNNAMED, RulesetId
from rules.deities.model.armies import WILD, Army, Owner
from rules.deities.model.cities import City
from rules.deities.model.civilizations import Civilization
from rules.deities.model.claims import Claim
from rules.deities.model.engagement import Engagement, Method
from rules.deities.model.grid import Grid, Mask, Tile, grid_of
from rules.deities.model.pacts import Bond, OpenOffer, Pact, Trade
from rules.deities.model.ruleset import RULESETS, DeitiesRuleset
from rules.deities.model.terrain import NOBODYS, Terrain
from rules.deities.model.units import Unit

NEUTRAL = "."


class WorldOptions(Struct, frozen=True):
    sealed: bool
    fog: bool
    designs: bool
    cities: int
    rounds: int
    battles: Method = Method.RANKS
    diplomacy: bool = False
    allies_share: bool = False
    """Whether allies can win together."""


@lru_cache(maxsize=256)
def _camps(teams: tuple[int, ...], pacts: tuple[Pact, ...]) -> tuple[int, ...]:
    joins = {pact.seats[1]: pact.seats[0] for pact in pacts if pact.bond is Bond.ALLIANCE}
    return tuple(joins.get(owner, team) for owner, team in enumerate(teams))


class World(Struct, tag="world"):
    """Only a fresh `copy` is ever changed, so a state that has been handed out stays as it is."""

    terms: WorldOptions
    width: int
    terrain: str
    """A letter for each tile."""
    owners: str
    """For each tile, its owner's seat or `NEUTRAL`."""
    teams: tuple[int, ...]
    """The lobby's teams, by owner, `WILD` included. A team has the number of its first seat.

    A team wins together and has one memory. For whom it sees and stands with, ask `camps`, and for
    whom it may not attack, `at_peace`.
    """
    civs: list[Civilization]
    armies: dict[int, Army] = {}
    cities: dict[Tile, City] = {}
    """Oldest first."""
    gateways: dict[Tile, Owner] = {}
    memories: dict[int, str] = {}
    """Under fog: by team, the terrain as it was last seen."""
    round: int = 0
    """0 while the players take sides."""
    turn: Seat = 0
    winners: tuple[Seat, ...] | None = None
    battle: Engagement | None = None
    agenda: tuple[int, ...] | None = None
    """While a battle holds up the end of a turn: the armies whose orders are still to come."""
    ruleset: RulesetId = IF_UNNAMED
    pacts: tuple[Pact, ...] = ()
    offers: tuple[OpenOffer, ...] = ()
    trades: tuple[Trade, ...] = ()
    claims: tuple[Claim, ...] = ()

    @property
    def rules(self) -> DeitiesRuleset:
        return RULESETS[self.ruleset]

    def copy(self) -> Self:
        return replace(
            self,
            civs=self.civs.copy(),
            armies=self.armies.copy(),
            cities=self.cities.copy(),
            gateways=self.gateways.copy(),
            memories=self.memories.copy(),
        )

    @property
    def grid(self) -> Grid:
        return grid_of(self.width, len(self.terrain) // self.width)

    @property
    def heartland(self) -> Mask:
        """Where shrines and gateways count towards a victory."""
        return self.grid.middle(*endings.heartland) if (endings := self.rules.endings) else 0

    @property
    def halted(self) -> bool:
        """Whether all orders wait for a battle."""
        return self.battle is not None or self.agenda is not None

    @property
    def living(self) -> list[Seat]:
        return [seat for seat, civ in enumerate(self.civs) if not civ.out]

    def turns_to_come(self, seat: Seat) -> int:
        """Return how many more turns of the seat's will begin before the game is scored."""
        later_rounds = self.terms.rounds - self.round
        return later_rounds if self.terms.sealed or seat <= self.turn else later_rounds + 1

    @property
    def camps(self) -> tuple[int, ...]:
        """By owner: teams and allies, who share their tiles, their sight and so their news."""
        return _camps(self.teams, self.pacts) if self.pacts else self.teams

    def allied(self, one: Owner, other: Owner) -> bool:
        camps = self.camps
        return camps[one] == camps[other]

    def at_peace(self, one: Owner, other: Owner) -> bool:
        return self.teams[one] == self.teams[other] or self.pact(one, other) is not None

    def pact(self, one: Owner, other: Owner) -> Pact | None:
        for pact in self.pacts:
            if pact.seats in ((one, other), (other, one)):
                return pact
        return None

    def partners(self, owner: Owner, bond: Bond) -> list[Seat]:
        return [p.other(owner) for p in self.pacts if p.bond is bond and owner in p.seats]

    def offer(self, maker: Seat, to: Seat) -> OpenOffer | None:
        return next((o for o in self.offers if (o.maker, o.to) == (maker, to)), None)

    def owner_of(self, tile: Tile) -> Seat | None:
        return None if self.owners[tile] == NEUTRAL else int(self.owners[tile])

    def armies_at(self, tile: Tile) -> list[Army]:
        return [army for army in self.armies.values() if army.tile == tile]

    def is_foreign(self, tile: Tile, owner: Owner) -> bool:
        """Whether an army or a city of another camp is on a tile, seen or not."""
        return not all(self.allied(owner, holder) for holder in self.holders(tile))

    def is_hostile(self, tile: Tile, owner: Owner) -> bool:
        """Whether a step onto a tile is an attack. A truce covers a city, whoever is in it."""
        if tile in self.cities and self.at_peace(owner, self.cities[tile].owner):
            return False
        return not all(self.at_peace(owner, holder) for holder in self.holders(tile))

    def holders(self, tile: Tile) -> list[Owner]:
        city = [self.cities[tile].owner] if tile in self.cities else []
        return [*city, *(army.owner for army in self.armies_at(tile))]

    def armies_of(self, owner: Owner) -> list[Army]:
        own = [army for army in self.armies.values() if army.owner == owner]
        return sorted(own, key=lambda army: army.number)

    def cities_of(self, seat: Seat) -> list[City]:
        return [city for city in self.cities.values() if city.owner == seat]

    def units_of(self, owner: Owner) -> Iterator[Unit]:
        for army in self.armies_of(owner):
            for unit in army.units:
                yield unit
                yield from unit.cargo

    def room_at(self, tile: Tile) -> int:
        return self.rules.stack - sum([army.size for army in self.armies_at(tile)])

    def amend(self, seat: Seat, **changes: object) -> None:
        self.civs[seat] = replace(self.civs[seat], **changes)

    def put(self, army: Army) -> Army:
        """Store an army, or remove it if it has no units left."""
        if army.units:
            self.armies[army.key] = army
        else:
            del self.armies[army.key]
        return army

    def set_terrain(self, tile: Tile, terrain: Terrain) -> None:
        self.terrain = self.terrain[:tile] + terrain + self.terrain[tile + 1 :]
        if terrain in NOBODYS:
            self.set_owner(tile, None)

    def set_owner(self, tile: Tile, seat: Seat | None) -> None:
        mark = NEUTRAL if seat is None else str(seat)
        self.owners = self.owners[:tile] + mark + self.owners[tile + 1 :]

    def claim(self, tile: Tile, owner: Owner) -> None:
        """Give a tile to whoever has just come to stand on it, if they may have it."""
        holder = self.owner_of(tile)
        free = holder is None or not self.at_peace(holder, owner)
        if free and owner != WILD and self.terrain[tile] not in NOBODYS:
            self.set_owner(tile, owner)
