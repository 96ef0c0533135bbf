"""What happens in the world. A fact is recorded together with those who may know of it."""

from enum import StrEnum

from msgspec import Struct

from rules.antares.model.events import AntaresEvent
from rules.core.delegation import Delegated, HandedOver
from rules.core.game import Seat
from rules.core.luck import Luck
from rules.core.ruleset import IF_UNNAMED, RulesetId
from rules.core.text.phrases import Labelled, phrase_c
from rules.deities.model.abilities import Ability
from rules.deities.model.actions import Item, Order
from rules.deities.model.armies import Owner
from rules.deities.model.claims import Claim, Victory
from rules.deities.model.engagement import Method, Worked
from rules.deities.model.grid import Tile
from rules.deities.model.hindrances import Hindrance
from rules.deities.model.kinds import Side, UnitType
from rules.deities.model.pacts import Goods, Ground, OpenOffer, Pact
from rules.deities.model.ruleset import RULESETS, DeitiesRuleset
from rules.siege.battle.events import Blows


class SidesTaken(Struct, frozen=True, tag="sides"):
    sides: tuple[Side | None, ...]


class RoundBegan(Struct, frozen=True, tag="round"):
    round: int


class TurnEnded(Struct, frozen=True, tag="turn-ended"):
    seat: Seat


class Collected(Struct, frozen=True, tag="collected"):
    seat: Seat
    mana: int
    faith: int


class Ordered(Struct, frozen=True, tag="ordered"):
    """An order was taken. Only its giver hears of this."""

    order: Order


class Marched(Struct, frozen=True, tag="marched"):
    owner: Owner
    path: tuple[Tile, ...]
    units: tuple[UnitType, ...]


class Stopped(Struct, frozen=True, tag="order-stopped", omit_defaults=True):
    """An order could not go on: an army's, a city's, or with neither a retreat."""

    hindrance: Hindrance
    army: int | None = None
    city: str | None = None


class StoppedInWords(Struct, frozen=True, tag="stopped"):
    """A stopped order as older logs have it, in English. It is read, and never written."""

    what: str
    why: str


class Clash(Labelled):
    ATTACK = "attack", phrase_c("fight", "Attack")
    BOMBARDMENT = "bombardment", phrase_c("fight", "Bombardment")
    ASSASSINATION = "assassination", phrase_c("fight", "Assassination")


class Combatant(Struct, frozen=True, omit_defaults=True):
    owner: Owner
    type: UnitType
    level: int
    hp_before: int
    hp: int
    front: bool
    raised: bool = False
    promoted: bool = False
    heartened: bool = False


class Party(Struct, frozen=True, omit_defaults=True):
    """One side of a fight, as far as the witness could see it."""

    units: tuple[Combatant, ...]
    miracles: tuple[Ability, ...] = ()
    drowned: int = 0
    landed: int = 0
    """Passengers of destroyed carriers, lost over water or set down on land."""
    luck: Luck = Luck()

    @property
    def owner(self) -> Owner | None:
        return self.units[0].owner if self.units else None

    @property
    def fallen(self) -> list[Combatant]:
        return [unit for unit in self.units if not unit.hp]


class Fought(Struct, frozen=True, tag="fought"):
    clash: Clash
    tile: Tile
    origin: Tile | None
    attackers: Party
    defenders: Party
    bonus: int
    rounds: int
    method: Method = Method.RANKS
    winner: int | None = None
    """The side that won a battle by hand."""
    ruleset: RulesetId = IF_UNNAMED
    """A battle has a picture of its own, which is drawn without the world."""

    @property
    def rules(self) -> DeitiesRuleset:
        return RULESETS[self.ruleset]


class Engaged(Struct, frozen=True, tag="engaged"):
    """A battle by hand begins."""

    tile: Tile
    seats: tuple[Seat, Seat]


class Proposed(Struct, frozen=True, tag="proposed"):
    seat: Seat


class Joined(Struct, frozen=True, tag="joined", omit_defaults=True):
    method: Method
    miracles: tuple[Worked, ...] = ()


class Skirmished(Struct, frozen=True, tag="skirmished"):
    events: tuple[AntaresEvent, ...]


class CalledOff(Struct, frozen=True, tag="called-off"):
    tile: Tile


class Routed(Struct, frozen=True, tag="routed", omit_defaults=True):
    seat: Seat
    tile: Tile
    lost: tuple[UnitType, ...]
    escaped: bool
    to: Tile | None = None
    """The tile to which the losers retreated, for the witnesses who saw them get there."""


class CityChange(StrEnum):
    FOUNDED = "founded"
    GREW = "grew"
    STARVED = "starved"
    TAKEN = "taken"
    RAVAGED = "ravaged"
    GONE = "gone"


class CityChanged(Struct, frozen=True, tag="city"):
    change: CityChange
    owner: Seat
    tile: Tile
    name: str
    citizens: int
    lost: int = 0


class Produced(Struct, frozen=True, tag="produced"):
    owner: Seat
    city: str
    item: Item
    bought: bool = False


class AbilityUsed(Struct, frozen=True, tag="ability"):
    ability: Ability
    tile: Tile
    """Where it took effect."""
    owner: Seat | None
    """`None`, like `user`, for a witness who could not see who did it."""
    user: UnitType | None
    amount: int = 0
    """Faith gained, slaves freed, citizens lost, the new morale, turns of work, or a success."""
    killed: tuple[UnitType, ...] = ()


class DemonCame(Struct, frozen=True, tag="demon"):
    tile: Tile
    owner: Owner
    eaten: UnitType | None = None


class DesertSpread(Struct, frozen=True, tag="desert"):
    tile: Tile


class Fell(Struct, frozen=True, tag="fell"):
    seat: Seat
    resigned: bool


class Scored(Struct, frozen=True, tag="scored"):
    """The last round is over."""

    scores: tuple[int, ...]


class Offered(Struct, frozen=True, tag="offered"):
    offer: OpenOffer


class Answer(StrEnum):
    ACCEPTED = "accepted"
    DECLINED = "declined"
    WITHDRAWN = "withdrawn"
    EXPIRED = "expired"
    OVERTAKEN = "overtaken"
    """The offer's parties have fought, or its terms can no longer be met."""


class OfferClosed(Struct, frozen=True, tag="offer-closed", omit_defaults=True):
    offer: OpenOffer
    answer: Answer
    ground: Ground | None = None


class Traded(Struct, frozen=True, tag="traded"):
    """Everybody hears that goods have changed hands, and only the two how much."""

    seats: tuple[Seat, Seat]
    cities: tuple[str, str]
    """The city that each of them gave, if any."""


class TradeUndone(Struct, frozen=True, tag="trade-undone"):
    leaver: Seat
    change: Goods
    """What that does to the hearer's mana and faith."""


class PactMade(Struct, frozen=True, tag="pact-made"):
    pact: Pact


class PactBroken(Struct, frozen=True, tag="pact-broken", omit_defaults=True):
    pact: Pact
    ground: Ground | None = None


class PactEnded(Struct, frozen=True, tag="pact-ended"):
    pact: Pact


class Claimed(Struct, frozen=True, tag="claimed"):
    claim: Claim


class ClaimFell(Struct, frozen=True, tag="claim-fell"):
    claim: Claim


class Conceded(Struct, frozen=True, tag="conceded"):
    seat: Seat
    offered: bool


class Won(Struct, frozen=True, tag="won"):
    victory: Victory
    winners: tuple[Seat, ...]


Diplomatic = Offered | OfferClosed | Traded | TradeUndone | PactMade | PactBroken | PactEnded
Deciding = Claimed | ClaimFell | Conceded | Won
Fact = (
    SidesTaken
    | RoundBegan
    | TurnEnded
    | Collected
    | Ordered
    | Marched
    | Stopped
    | StoppedInWords
    | Fought
    | Engaged
    | Proposed
    | Joined
    | Blows
    | Skirmished
    | HandedOver
    | Routed
    | CalledOff
    | Delegated
    | CityChanged
    | Produced
    | AbilityUsed
    | DemonCame
    | DesertSpread
    | Fell
    | Scored
    | Diplomatic
    | Deciding
)

PUBLIC = 1 << 6
EVERYBODY = (PUBLIC << 1) - 1


class News(Struct, frozen=True):
    fact: Fact
    audience: int = 0
    """A bit for each seat, and `PUBLIC`. A view blanks it, since it tells who sees what."""
