"""What happens in a war. All is public, but what a player delegates or leaves standing."""

from enum import StrEnum

from msgspec import Struct

from rules.core.delegation import Delegated, HandedOver
from rules.core.game import Seat
from rules.core.hexes import Hex
from rules.siege.battle.events import Blows
from rules.siege.battle.state import Battle
from rules.siege.board import Resource
from rules.siege.war.actions import (
    CancelMarch,
    CancelRepeat,
    Elixir,
    Give,
    Nest,
    Recruit,
    Swap,
    Web,
)
from rules.siege.war.state import Hitch


class TurnBegan(Struct, frozen=True, tag="turn"):
    round: int
    spiders: bool


class Collected(Struct, frozen=True, tag="collected"):
    seat: Seat
    income: dict[Resource, int]
    spoiled: dict[Resource, int]
    """What was over the limit, and did not carry over."""
    cards: int = 0
    most_power: int = 3
    """On a card. The default is that of a stored event that lacks it."""


class Marched(Struct, frozen=True, tag="marched"):
    seat: Seat
    path: tuple[Hex, ...]
    units: tuple[str, ...]
    charge: bool = False


class Did(Struct, frozen=True, tag="did"):
    """An order that did just what it says."""

    seat: Seat
    order: Recruit | Nest | Give | Swap | Elixir | Web


class MarchReport(Struct, frozen=True, tag="march-report"):
    """How far a standing march has come."""

    seat: Seat
    units: tuple[str, ...]
    at: Hex
    reached: Hex
    to: Hex
    hitch: Hitch | None
    enemies: tuple[Hex, ...]
    """The hexes of the enemies that have stopped it in this turn."""


class RepeatReport(Struct, frozen=True, tag="repeat-report"):
    """What has come of one try of a repeated recruit. An earlier try in the turn is not counted."""

    seat: Seat
    at: Hex
    unit: str
    count: int | None
    recruited: int
    hitch: Hitch | None


class Cancelled(Struct, frozen=True, tag="cancelled"):
    seat: Seat
    order: CancelMarch | CancelRepeat


class Barraged(Struct, frozen=True, tag="barraged"):
    seat: Seat
    at: Hex
    killed: tuple[str, ...]


class BattleBegan(Struct, frozen=True, tag="battle"):
    at: Hex
    seats: tuple[Seat, Seat]


class Quaffed(Struct, frozen=True, tag="quaffed"):
    seat: Seat
    were: tuple[int, ...]
    now: tuple[int, ...]


class BattleEnded(Struct, frozen=True, tag="battle-ended"):
    at: Hex
    place: str
    seats: tuple[Seat, Seat]
    battle: Battle


class Retreated(Struct, frozen=True, tag="retreated"):
    seat: Seat
    origin: Hex
    to: Hex | None
    lost: tuple[str, ...]
    """The units that had nowhere to go."""


class NestDestroyed(Struct, frozen=True, tag="nest-destroyed"):
    at: Hex


class StrongholdTaken(Struct, frozen=True, tag="stronghold"):
    at: Hex
    seat: Seat


class Withdrew(Struct, frozen=True, tag="withdrew"):
    """A player resigned. An ally, if there is one, inherits all that was theirs."""

    seat: Seat
    heir: Seat | None


class Victory(StrEnum):
    NESTS = "nests"
    STRONGHOLDS = "strongholds"
    LAND = "land"


class WarWon(Struct, frozen=True, tag="war-won"):
    spiders: bool
    by: Victory


Report = MarchReport | RepeatReport
Private = Delegated | Report | Cancelled
"""The events that only their own seat is told of."""

WarEvent = (
    TurnBegan
    | Collected
    | Marched
    | Did
    | Barraged
    | BattleBegan
    | Quaffed
    | Blows
    | BattleEnded
    | Retreated
    | NestDestroyed
    | StrongholdTaken
    | Withdrew
    | WarWon
    | Private
    | HandedOver
)
