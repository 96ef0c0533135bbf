"""The world, and all that stands in it."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Self

from msgspec import Struct, field
from msgspec.structs import replace

from rules.core.delegation import Delegation
from rules.core.game import Seat
from rules.core.ruleset import IF_UNNAMED, RulesetId
from rules.core.text.english import Labelled
from rules.deities.model.abilities import Ability
from rules.deities.model.actions import ROAMING, Deed, Errand, Item, Place, Stance
from rules.deities.model.claims import Claim
from rules.deities.model.engagement import Engagement, Method
from rules.deities.model.grid import Grid, Mask, Tile, grid_of
from rules.deities.model.hindrances import Hindrance
from rules.deities.model.kinds import Kind, Side, UnitType
from rules.deities.model.pacts import Bond, OpenOffer, Pact, Trade
from rules.deities.model.ruleset import RULESETS, Datasheet, DeitiesRuleset
from rules.deities.model.terrain import NOBODYS, Terrain

Owner = int
"""A seat, or `WILD`."""

WILD = 6
NEUTRAL = "."


class Holding(Labelled):
    CITY_WALLS = "city-walls", "City Walls"
    ACADEMY = "academy", "Academy"
    TEMPLE = "temple", "Temple"
    GRANARY = "granary", "Granary"
    BARRACKS = "barracks", "Barracks"
    WORKSHOP = "workshop", "Workshop"


class Unit(Struct, frozen=True, omit_defaults=True):
    """Its defaults are the values that a stored unit leaves out."""

    sheet: Datasheet = field(name="type")
    id: int = 0
    """Counted for each owner, so that it tells nothing of what the others have built."""
    born: int = 0
    hp: int = 3
    level: int = 3
    morale: int = 1
    earned: int = 0
    """Levels gained in battle."""
    moves: int = 0
    spent: bool = False
    """Whether its turn has ended."""
    toil: int = 0
    """Turns of work on restoring its tile."""
    cargo: tuple["Unit", ...] = ()

    @classmethod
    def fresh(cls, rules: DeitiesRuleset, unit_type: UnitType, id_: int = 0, born: int = 0) -> Self:
        return cls(rules.sheet(unit_type), id_, born, rules.first_level, rules.first_level)

    @property
    def type(self) -> UnitType:
        return self.sheet.type

    @property
    def kind(self) -> Kind:
        return self.sheet.kind

    @property
    def abilities(self) -> tuple[Ability, ...]:
        return self.sheet.abilities(self.morale)

    @property
    def stealthy(self) -> bool:
        return self.sheet.kind.stealthy

    def can(self, ability: Ability) -> bool:
        return ability in self.sheet.abilities(self.morale)

    def ended(self) -> Self:
        return replace(self, moves=0, spent=True)


class Mission(Struct, frozen=True, omit_defaults=True):
    """Where an army was sent, and what for."""

    errand: Errand
    to: Place | None = None
    home: Tile | None = None
    """In place of `to`: the city to whose rally point it goes, wherever that is by now."""


class Halt(Struct, frozen=True, omit_defaults=True):
    """An order that has stopped, or was set aside, and can be taken up again."""

    stance: Stance = Stance.READY
    goal: Tile | None = None
    settles: bool = False
    mission: Mission | None = None
    hindrance: Hindrance | None = None


class Army(Struct, frozen=True, omit_defaults=True):
    owner: Owner
    number: int
    tile: Tile
    units: tuple[Unit, ...]
    """Never empty, and all land or all air."""
    stance: Stance = Stance.READY
    goal: Tile | None = None
    attacks: bool = False
    """Whether it was sent against an enemy this turn."""
    settles: bool = False
    deeds: tuple[Deed, ...] = ()
    """Sealed orders, for after its move."""
    deeds_at: Tile | None = None
    """Where those were meant to be done."""
    mission: Mission | None = None
    bold: bool = False
    """Whether this turn's move was ordered by hand, and so is made in danger too."""
    alarm: int = 0
    """How near and how strong the enemies were when a sentry last looked."""
    halt: Halt | None = None

    @property
    def key(self) -> int:
        return army_key(self.owner, self.number)

    @property
    def flying(self) -> bool:
        return self.units[0].sheet.kind.flying

    @property
    def moves(self) -> int:
        return min([unit.moves for unit in self.units])

    @property
    def speed(self) -> int:
        return min([unit.kind.movement for unit in self.units])

    @property
    def size(self) -> int:
        """Its units and their passengers."""
        return len(self.units) + sum([len(unit.cargo) for unit in self.units])

    @property
    def travelling(self) -> bool:
        """Whether it walks on by itself when its owner's turn ends."""
        return self.goal is not None or self.mission is not None or self.stance in ROAMING

    @property
    def rallying(self) -> bool:
        return self.mission is not None and self.mission.to is None

    @property
    def hindrance(self) -> Hindrance | None:
        """Why its order has stopped, until its owner has answered."""
        return self.halt.hindrance if self.halt else None

    def without_orders(self, stance: Stance = Stance.READY) -> "Army":
        return Army(self.owner, self.number, self.tile, self.units, stance)

    def halted(self, hindrance: Hindrance | None = None) -> "Army":
        """Return it without orders, but keeping the one that it could take up again."""
        halt = self.halt
        if self.travelling or (hindrance and self.stance is Stance.SENTRY):
            halt = Halt(self.stance, self.goal, self.settles, self.mission)
        if halt or hindrance:
            halt = replace(halt or Halt(), hindrance=hindrance)
        return replace(self.without_orders(), halt=halt)

    def resumed(self) -> "Army":
        halt = self.halt or Halt()
        army = self.without_orders(halt.stance)
        return replace(army, goal=halt.goal, settles=halt.settles, mission=halt.mission)


def army_key(owner: Owner, number: int) -> int:
    return number * (WILD + 1) + owner


class City(Struct, frozen=True, omit_defaults=True):
    owner: Seat
    tile: Tile
    name: str
    citizens: int = 1
    holdings: tuple[Holding, ...] = ()
    slaves: int = 0
    ground: Terrain = Terrain.GRASSLAND
    """What is left if the city dies."""
    food: int = 0
    harvest: int | None = None
    """The food that came in at its last upkeep."""
    labor: int = 0
    queue: tuple[Item, ...] = ()
    governed: bool = False
    """Whether its owner has left an empty queue to the city."""
    purchase: UnitType | None = None
    """What mana has bought this turn, or with sealed turns, will buy."""
    garrisons: bool = False
    """Whether that purchase is to hold it."""
    repeats: bool = False
    """Whether a unit that is finished goes to the back of the queue."""
    buys: UnitType | None = None
    """What it buys at the end of each turn in which it has bought nothing else."""
    rally: Place | None = None

    @property
    def walled(self) -> bool:
        return Holding.CITY_WALLS in self.holdings

    def bonus(self, rules: DeitiesRuleset) -> int:
        return rules.walls_bonus if self.walled else rules.city_bonus


class Civilization(Struct, frozen=True, omit_defaults=True):
    side: Side | None = None
    mana: int = 0
    faith: int = 0
    reserve: int = 0
    designs: tuple[Kind, ...] = ()
    founded: int = 0
    recruited: int = 0
    homeless: int = 0
    """Turns begun without a city."""
    sealed: bool = False
    """Whether its orders for this round are in."""
    out: bool = False
    resigned: bool = False
    delegation: Delegation = Delegation()
    mana_reserve: int = 0
    rally: Place | None = None
    militia_join: bool = False
    computer: bool = False
    """Whether the seat is the computer's own."""
    betrayals: tuple[int, ...] = ()
    """The rounds in which it has broken a pact."""
    approaches: tuple[tuple[Seat, int], ...] = ()
    """The round of its latest offer to each player."""
    concedes: bool = False
    collected: int = 0
    """The points that the final count has found lying about."""


class Terms(Struct, frozen=True):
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

    terms: Terms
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
        return self.terms.rounds - self.round + (not self.terms.sealed and seat > self.turn)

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
