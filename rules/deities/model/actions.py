"""What a player can do. An army is given by its number, and a city by its tile."""

from enum import Enum, StrEnum, auto

from msgspec import Struct

from rules.antares.model.actions import InSkirmish
from rules.core.delegation import Delegate, HandOver, Retreat, TakeCommand
from rules.core.game import Seat
from rules.deities.model.abilities import Ability
from rules.deities.model.characters import Character
from rules.deities.model.grid import Tile
from rules.deities.model.kinds import Kind, Side, UnitType
from rules.deities.model.pacts import Deal, Ground
from rules.siege.battle.actions import BattleAction

Item = UnitType
"""What a city builds: a type of unit, or a holding's id."""


class Stance(StrEnum):
    READY = "ready"
    WAITING = "waiting"
    """Skipped. An army that has not moved is then left in place, until something changes."""
    HOLDING = "holding"
    CLAIMING = "claiming"
    """Walks by itself to neutral or unexplored land."""
    RAIDING = "raiding"
    """Walks by itself to neutral, unexplored or enemy land."""
    SENTRY = "sentry"
    """Holds until an enemy comes near."""


ROAMING = (Stance.CLAIMING, Stance.RAIDING)


class Duty(StrEnum):
    """What an army that is sent somewhere does on arrival."""

    GATHER = "gather"
    """Merges with the army that is there."""
    GARRISON = "garrison"
    JOIN_CITY = "join-city"


class Destination(Struct, frozen=True, omit_defaults=True):
    """Either a tile, or an army of one's own wherever that goes."""

    tile: Tile | None = None
    army: int | None = None


class TakeSide(Struct, frozen=True, tag="take-side"):
    side: Side


class March(Struct, frozen=True, tag="move", omit_defaults=True):
    army: int
    to: Tile
    settle: bool = False
    """Whether to build a city on arrival."""


class Send(Struct, frozen=True, tag="send", omit_defaults=True):
    armies: tuple[int, ...]
    to: Destination
    errand: Duty = Duty.GATHER


class GoOn(Struct, frozen=True, tag="go-on"):
    """Take up an order that has stopped. For this turn, danger does not stop it."""

    army: int


class SetStance(Struct, frozen=True, tag="stance"):
    """Replaces whatever orders the army had."""

    army: int
    stance: Stance


class Merge(Struct, frozen=True, tag="merge"):
    army: int
    into: int


class Split(Struct, frozen=True, tag="split"):
    army: int
    units: tuple[int, ...]


class Board(Struct, frozen=True, tag="board"):
    army: int
    carrier: int


class Unload(Struct, frozen=True, tag="unload"):
    army: int


class Victim(Struct, frozen=True):
    """An enemy unit, by all that can be seen of it."""

    type: UnitType
    hp: int
    level: int
    morale: int


class Use(Struct, frozen=True, tag="use", omit_defaults=True):
    army: int
    unit: int
    ability: Ability
    target: Tile | None = None
    victim: Victim | None = None


class SetQueue(Struct, frozen=True, tag="queue", omit_defaults=True):
    """An empty queue leaves the choice to the city, which then stops asking."""

    city: Tile
    items: tuple[Item, ...]
    repeat: bool = False
    """Whether a unit that is finished goes to the back of the queue."""


class Buy(Struct, frozen=True, tag="buy"):
    city: Tile
    unit: UnitType | None
    """`None` takes back a sealed purchase."""


class BuyIn(Struct, frozen=True, tag="buy-in", omit_defaults=True):
    cities: tuple[Tile, ...]
    unit: UnitType
    garrison: bool = False
    """Whether they are to hold their cities, whatever the rally point."""


class RepeatPurchase(Struct, frozen=True, tag="repeat-purchase"):
    cities: tuple[Tile, ...]
    unit: UnitType | None
    """`None` ends what they have been buying."""


class Purse(StrEnum):
    MANA = "mana"
    FAITH = "faith"


class Hurry(Struct, frozen=True, tag="hurry"):
    """Put a holding first in a city's queue, and pay for the labor that next turn would lack."""

    city: Tile
    holding: str
    purse: Purse


class SetManaReserve(Struct, frozen=True, tag="mana-reserve"):
    mana: int


class SetRally(Struct, frozen=True, tag="rally-point"):
    city: Tile | None
    """`None` for every city that has no rally point of its own."""
    to: Destination | None


class SetMilitia(Struct, frozen=True, tag="militia"):
    join: bool
    """Whether new Militia join the city that made them."""


class SetReserve(Struct, frozen=True, tag="reserve"):
    faith: int


class Design(Struct, frozen=True, tag="design"):
    kind: Kind


class EndTurn(Struct, frozen=True, tag="end"):
    pass


class Agree(Struct, frozen=True, tag="agree"):
    """Ask for a skirmish, or accept one. Otherwise the battle is fought with dice."""

    skirmish: bool


class MakeOffer(Struct, frozen=True, tag="offer", omit_defaults=True):
    """An offer takes the place of the seat's earlier offer to that player."""

    to: Seat
    deal: Deal
    ground: Ground | None = None


class Withdraw(Struct, frozen=True, tag="withdraw"):
    to: Seat


class Accept(Struct, frozen=True, tag="accept", omit_defaults=True):
    maker: Seat
    deal: Deal
    """The terms as they were read, so that an offer cannot be changed under its reader."""
    ground: Ground | None = None


class Decline(Struct, frozen=True, tag="decline", omit_defaults=True):
    maker: Seat
    ground: Ground | None = None
    counter: Deal | None = None
    """What is offered in its place."""


class BreakPact(Struct, frozen=True, tag="break-pact", omit_defaults=True):
    partner: Seat
    ground: Ground | None = None


class Concede(Struct, frozen=True, tag="concede"):
    offered: bool = True
    """False takes the offer back."""


class Seated(Struct, frozen=True, tag="seated", omit_defaults=True):
    """Says whose the seat is for good. Whoever only stands in makes no pact and never concedes."""

    computer: bool
    character: Character | None = None


Deed = Use | Board | Unload
"""What an army does where its move ends."""
ArmyOrder = March | SetStance | GoOn | Merge | Split | Deed


class Several(Struct, frozen=True, tag="several"):
    """An order for each of several armies. If one army cannot take its order, none does."""

    orders: tuple[ArmyOrder, ...]


RealmOrder = BuyIn | RepeatPurchase | SetManaReserve | SetRally | SetMilitia
Order = ArmyOrder | Several | Send | SetQueue | Buy | Hurry | RealmOrder | SetReserve | Design
InPrivate = MakeOffer | Withdraw | Decline
Dealing = InPrivate | Accept | BreakPact
InBattle = Agree | BattleAction | InSkirmish | HandOver | Retreat
DeitiesAction = (
    TakeSide | Order | EndTurn | InBattle | Delegate | TakeCommand | Dealing | Concede | Seated
)


class OrderReason(Enum):
    NO_SUCH_ARMY = auto()
    NO_SUCH_UNIT = auto()
    NO_SUCH_CITY = auto()
    NO_WAY = auto()
    NO_ROOM = auto()
    TURN_ENDED = auto()
    CANNOT_STACK = auto()
    NO_SUCH_ABILITY = auto()
    WRONG_PLACE = auto()
    NO_TARGET = auto()
    WALLED = auto()
    DEITY_LIVES = auto()
    LIMIT = auto()
    TOO_DEAR = auto()
    CANNOT_BUILD = auto()
    BAD_DESIGN = auto()
    NO_DIPLOMACY = auto()
    BAD_DEAL = auto()
    NO_SUCH_OFFER = auto()
    NO_SUCH_PACT = auto()
