"""What a unit is made of."""

from enum import StrEnum

from msgspec import Struct

from rules.core.text.phrases import Labelled, phrase, phrase_c
from rules.siege.board import Resource

FACES = 6

Army = tuple[str, ...]
"""Unit ids."""


class Species(Labelled):
    HUMANS = "humans", phrase("Humans")
    SPIDERS = "spiders", phrase("Spiders")


class Faction(Labelled):
    WARDENS = "Wardens", phrase_c("name", "Wardens")  # unshown
    RIDERS = "Riders", phrase_c("name", "Riders")  # unshown
    CHAPEL = "Chapel", phrase_c("name", "Chapel")  # unshown
    SPIDERS = "Spiders", phrase("Spiders")  # unshown


class Special(Labelled):
    EXTRA_WOUND = "extra-wound", phrase_c("a unit's special", "Smite")
    HEAL = "heal", phrase_c("a unit's special", "Heal")
    SECOND_ATTACK = "second-attack", phrase_c("a unit's special", "Encore")
    DOUBLE = "double", phrase_c("a unit's special", "Double")
    FIREBOMB = "firebomb", phrase_c("a unit's special", "Bomb")
    TANGLE = "tangle", phrase_c("a unit's special", "Tangle")
    SNATCH = "snatch", phrase_c("a unit's special", "Snatch")
    REROLL = "reroll", phrase_c("a unit's special", "Reroll")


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
    weight: int = 1
    """How many times its die counts. Only a larger game's units differ in this, or go unarmed."""
    armed: bool = True
    """An unarmed unit hits nobody, and a side that has only such units left has lost."""
