"""What a unit is made of."""

from enum import StrEnum

from msgspec import Struct

from rules.core.text.phrases import Labelled
from rules.siege.board import Resource

FACES = 6

Army = tuple[str, ...]
"""Unit ids."""


class Species(Labelled):
    HUMANS = "humans", "Humans"
    SPIDERS = "spiders", "Spiders"


class Faction(StrEnum):
    WARDENS = "Wardens"
    RIDERS = "Riders"
    CHAPEL = "Chapel"
    SPIDERS = "Spiders"


class Special(Labelled):
    EXTRA_WOUND = "extra-wound", "Smite"
    HEAL = "heal", "Heal"
    SECOND_ATTACK = "second-attack", "Encore"
    DOUBLE = "double", "Double"
    FIREBOMB = "firebomb", "Bomb"
    TANGLE = "tangle", "Tangle"
    SNATCH = "snatch", "Snatch"
    REROLL = "reroll", "Reroll"


class Specials(StrEnum):
    """Which end of the die fires specials."""

    HIGH = "high"
    LOW = "low"


class UnitType(Struct, frozen=True, forbid_unknown_fields=True):
    """A row of the unit table."""

    name: str
    species: Species
    attack: int
    defense: int
    life: int
    cost: dict[Resource, int]
    points: int
    short_name: str | None = None
    faction: Faction | None = None
    special: Special | None = None
    triggers: tuple[int, ...] = (FACES,)
    icon: str | None = None


class Profile(Struct, frozen=True, cache_hash=True, omit_defaults=True):
    """A unit's statistics as it takes them into one battle."""

    id: str
    name: str
    attack: int
    defense: int
    life: int
    special: Special | None = None
    triggers: tuple[int, ...] = ()
    icon: str | None = None
