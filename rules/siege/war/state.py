"""A war in progress. With the others' standing orders left out, it is its own view."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Self

from msgspec import Struct, field
from msgspec.structs import replace

from rules.core.delegation import Commanders, Delegation
from rules.core.game import Seat
from rules.core.hexes import Hex
from rules.core.ruleset import IF_UNNAMED, RulesetId
from rules.siege.battle.state import Battle
from rules.siege.board import Board, Resource
from rules.siege.ruleset import RULESETS, SiegeRuleset
from rules.siege.units import Faction, Specials


class Hitch(StrEnum):
    """Why a standing order gets no further. The first four stop a march until it is resumed."""

    BATTLE = "battle"
    ENEMY_IN_THE_WAY = "enemy-in-the-way"
    ENEMY_NEAR = "enemy-near"
    NO_WAY = "no-way"
    CLOSED = "closed"
    WEBBED = "webbed"
    NO_ROOM = "no-room"
    TOO_DEAR = "too-dear"
    SITE_LOST = "site-lost"

    @property
    def stops(self) -> bool:
        return self in (Hitch.BATTLE, Hitch.ENEMY_IN_THE_WAY, Hitch.ENEMY_NEAR, Hitch.NO_WAY)


class StandingMarch(Struct, frozen=True, omit_defaults=True):
    to: Hex
    way: tuple[Hex, ...] = ()
    """The hexes that are still to go. A march that has stopped has none."""
    enemies: tuple[Hex, ...] = ()
    """The hex of each that was near when its player gave the word, or those that stopped it."""
    stopped: Hitch | None = None
    round: int = 0
    """The round in which it set out or stopped, which keeps it apart from a later march."""


class RepeatedRecruit(Struct, frozen=True, omit_defaults=True):
    at: Hex
    unit: str
    count: int | None = None
    """`None` is as many as can be had."""
    round: int = 0
    """The last round in which it recruited."""
    recruited: int = 0
    """How many units it recruited in that round."""


class Piece(Struct, frozen=True, omit_defaults=True):
    type: str
    owner: Seat
    at: Hex
    moves: int = 2
    """Hexes left to it in this turn. The default is that of a stored piece that lacks it."""
    fought: bool = False
    march: StandingMarch | None = None


class Player(Struct, frozen=True, omit_defaults=True):
    faction: Faction
    store: dict[Resource, int] = {}
    delegation: Delegation = Delegation()
    done: bool = False
    """Whether it has finished acting in its side's turn."""
    out: bool = False
    ordered: bool = field(default=False, name="undoable")
    """Whether it has given an order in this turn."""
    repeats: tuple[RepeatedRecruit, ...] = ()

    def has(self, resource: Resource) -> int:
        return self.store.get(resource, 0)


class Fight(Struct, frozen=True):
    """The battle being fought. Its first side is the attacker's."""

    at: Hex
    command: Commanders
    battle: Battle
    rerolling: int | None = None
    """The side that has yet to use its Elixir."""


class War(Struct, tag="war"):
    """Only a fresh `copy` is ever changed, so a state that has been handed out stays as it is."""

    board: Board
    specials: Specials
    players: list[Player]
    spider: Seat
    pieces: list[Piece]
    holders: dict[Hex, Seat]
    nests: tuple[Hex, ...]
    rounds: int
    round: int = 1
    spiders_up: bool = False
    webs: tuple[Hex, ...] = ()
    last_webs: tuple[Hex, ...] = ()
    next_barrage: int = 1
    """The first round in which it can be loosed."""
    elixir: bool = False
    fight: Fight | None = None
    winners: tuple[Seat, ...] | None = None
    ruleset: RulesetId = IF_UNNAMED

    @property
    def rules(self) -> SiegeRuleset:
        return RULESETS[self.ruleset]

    def copy(self) -> Self:
        return replace(
            self,
            players=self.players.copy(),
            pieces=self.pieces.copy(),
            holders=self.holders.copy(),
        )

    @property
    def humans(self) -> list[Seat]:
        """The factions that are still playing."""
        return [n for n, player in enumerate(self.players) if n != self.spider and not player.out]

    @property
    def acting(self) -> list[Seat]:
        return [self.spider] if self.spiders_up else self.humans

    def allied(self, one: Seat, other: Seat) -> bool:
        return (one == self.spider) == (other == self.spider)

    def friends_at(self, at: Hex, seat: Seat) -> list[Piece]:
        return [p for p in self.pieces if p.at == at and self.allied(p.owner, seat)]

    def enemies_at(self, at: Hex, seat: Seat) -> list[Piece]:
        return [p for p in self.pieces if p.at == at and not self.allied(p.owner, seat)]

    def occupied(self, *, spiders: bool) -> set[Hex]:
        return {piece.at for piece in self.pieces if (piece.owner == self.spider) == spiders}

    @property
    def contested(self) -> list[Hex]:
        return sorted(self.occupied(spiders=True) & self.occupied(spiders=False))

    @property
    def kept_clear(self) -> set[Hex]:
        """The hex of a running battle, and once that is lost, all that a retreat could use."""
        if (fight := self.fight) is None:
            return set()
        lost = fight.battle.winner is not None
        return {fight.at, *(self.board.grid.neighbours[fight.at] if lost else ())}

    def held(self, *, spiders: bool) -> list[Hex]:
        return [at for at, seat in self.holders.items() if (seat == self.spider) == spiders]

    def score(self, *, spiders: bool) -> int:
        """Count a side's resource hexes."""
        return sum(bool(self.board.resources(at)) for at in self.held(spiders=spiders))

    def score_of(self, seat: Seat) -> int:
        """Return a seat's side's score, or 0 once the seat has left all its land to an ally."""
        gone = self.players[seat].out and seat not in self.holders.values()
        return 0 if gone else self.score(spiders=seat == self.spider)

    def new_piece(self, unit: str, owner: Seat, at: Hex) -> Piece:
        return Piece(unit, owner, at, self.rules.stride)

    def leader(self, pieces: list[Piece]) -> Seat:
        """Return the owner of the most points, and on a tie the earlier seat."""
        units, owners = self.rules.units, sorted({piece.owner for piece in pieces})
        return max(
            owners, key=lambda s: sum([units[p.type].points for p in pieces if p.owner == s])
        )

    def in_line(self, pieces: Iterable[Piece]) -> list[Piece]:
        """Return pieces with the dearest first."""
        units = self.rules.units
        return sorted(pieces, key=lambda piece: (-units[piece.type].points, piece.type))

    def amend(self, seat: Seat, **changes: object) -> None:
        self.players[seat] = replace(self.players[seat], **changes)

    def gain(self, seat: Seat, resource: Resource, amount: int) -> None:
        player = self.players[seat]
        self.amend(seat, store=player.store | {resource: player.has(resource) + amount})
