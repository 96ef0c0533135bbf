"""What civilizations can agree on."""

from enum import StrEnum

from msgspec import Struct

from rules.core.game import Seat
from rules.core.text.phrases import Labelled, phrase_c
from rules.deities.model.grid import Tile


class Bond(Labelled):
    TRUCE = "truce", phrase_c("pact", "Truce")
    ALLIANCE = "alliance", phrase_c("pact", "Alliance")


class Pact(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    bond: Bond
    seats: tuple[Seat, Seat]
    """The lower first."""
    since: int
    until: int | None = None
    """The last round in which it holds. An alliance has none until it is broken."""
    broken_by: Seat | None = None

    def other(self, seat: Seat) -> Seat:
        return sum(self.seats) - seat


class Goods(Struct, frozen=True, omit_defaults=True):
    mana: int = 0
    faith: int = 0
    city: Tile | None = None

    def __bool__(self) -> bool:
        return self != Goods()


class Deal(Struct, frozen=True, omit_defaults=True):
    """The terms of an offer, as its maker puts them."""

    bond: Bond | None = None
    rounds: int = 0
    """The rounds for which a truce holds after the one in which it is made."""
    gives: Goods = Goods()
    asks: Goods = Goods()


class Ground(StrEnum):
    """The reason that the computer gives."""

    COMMON_FOE = "common-foe"
    OTHER_FRONT = "other-front"
    WEAKER = "weaker"
    FAR_APART = "far-apart"
    GOOD_BARGAIN = "good-bargain"
    LEADER = "leader"
    OATHBREAKER = "oathbreaker"
    PREY = "prey"
    LAST_FOE = "last-foe"
    NO_NEED = "no-need"
    PASSENGER = "passenger"
    POOR_BARGAIN = "poor-bargain"
    KEEPS_CITIES = "keeps-cities"
    KEEPS_FAITH = "keeps-faith"
    CANNOT_SPARE = "cannot-spare"
    BETRAYED = "betrayed"
    TIRED = "tired"
    TOO_EARLY = "too-early"
    TOO_LONG = "too-long"
    FREE_HAND = "free-hand"
    OTHER_SIDE = "other-side"
    GAINS_LESS = "gains-less"
    COUNTER = "counter"
    TRIBUTE = "tribute"
    WANTS_FAITH = "wants-faith"
    SPARE_FAITH = "spare-faith"


class Cession(Struct, frozen=True):
    """A city as it was when it was offered, since fog may hide it from whoever is to get it."""

    name: str
    citizens: int
    holdings: int


class OpenOffer(Struct, frozen=True, omit_defaults=True):
    """An offer that awaits its answer, and until then holds the mana and faith that it gives."""

    maker: Seat
    to: Seat
    deal: Deal
    round: int
    ground: Ground | None = None
    cession: Cession | None = None


class Trade(Struct, frozen=True):
    """A deal with goods, which is remembered for as long as it limits others."""

    seats: tuple[Seat, Seat]
    goods: tuple[Goods, Goods]
    """What each of them gave."""
    round: int

    def given_by(self, seat: Seat) -> Goods:
        return self.goods[self.seats.index(seat)]

    def other(self, seat: Seat) -> Seat:
        return sum(self.seats) - seat
