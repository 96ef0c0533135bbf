"""The ways of winning before the last round."""

from msgspec import Struct

from rules.core.game import Seat
from rules.core.text.phrases import Labelled, phrase_c
from rules.deities.model.abilities import Ability
from rules.deities.model.grid import Tile
from rules.deities.model.kinds import Side
from rules.deities.model.terrain import Terrain


class Victory(Labelled):
    DOMINATION = "domination", phrase_c("victory", "Domination")
    ASCENSION = "ascension", phrase_c("victory", "Ascension")
    DOOM = "doom", phrase_c("victory", "Doom")
    CONCESSION = "concession", phrase_c("victory", "Concession")


BY_FAITH = {Side.GOOD: Victory.ASCENSION, Side.EVIL: Victory.DOOM}
RAISING = {Side.GOOD: Ability.CONSECRATE, Side.EVIL: Ability.CREATE_DEMON_GATEWAY}
SITES = {Side.GOOD: Terrain.SHRINE, Side.EVIL: Terrain.GATEWAY}


class Claim(Struct, frozen=True, omit_defaults=True):
    """A victory that is announced, and can still be stopped."""

    seat: Seat
    victory: Victory
    due: int
    """The round in which it is won, as the seat's turn would begin."""
    sites: tuple[Tile, ...] = ()
