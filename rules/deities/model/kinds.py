"""What a kind of unit is made of."""

from msgspec import Struct

from rules.core.text.phrases import Labelled, Words, named, phrase_c


class Side(Labelled):
    GOOD = "good", phrase_c("side", "Good")
    EVIL = "evil", phrase_c("side", "Evil")
    NEUTRAL = "neutral", phrase_c("side", "Neutral")


class Style(Labelled):
    """A unit's one type of attack."""

    MELEE = "melee", phrase_c("type of attack", "Melee")
    RANGED = "ranged", phrase_c("type of attack", "Ranged")
    BOMBARD = "bombard", phrase_c("type of attack", "Bombard")
    VAMPIRIC = "vampiric", phrase_c("type of attack", "Vampiric")
    NONCOMBAT = "noncombat", phrase_c("type of attack", "Noncombat")


FRONT_STYLES = (Style.MELEE, Style.VAMPIRIC)
"""The styles that stand in the front row, and are hurt by the attacks that they lose."""


class Trait(Labelled):
    """An ability from the cost table that has no levels."""

    ASSASSINATE = "assassinate", phrase_c("ability", "Assassinate")
    BUILD_CITY = "build-city", phrase_c("ability", "Build City")
    CLOSE_DEMONIC_GATEWAY = "close-demonic-gateway", phrase_c("ability", "Close Demonic Gateway")
    FAITH_MANIPULATION = "faith-manipulation", phrase_c("ability", "Faith Manipulation")
    JOIN_CITY = "join-city", phrase_c("ability", "Join City")
    LABOR_IN_CITY = "labor-in-city", phrase_c("ability", "Labor in City")
    RESTORE_TILE = "restore-tile", phrase_c("ability", "Restore Tile")
    STEALTH = "stealth", phrase_c("ability", "Stealth")
    STEALTH_SIGHT = "stealth-sight", phrase_c("ability", "Stealth Sight")
    TROOP_CARRIER = "troop-carrier", phrase_c("ability", "Troop Carrier")


class Kind(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    name: str
    side: Side
    attack: int
    defense: int
    heal_rate: int
    movement: int
    style: Style = Style.MELEE
    flying: bool = False
    traits: tuple[Trait, ...] = ()
    advanced: bool = False
    summoned: bool = False
    deity: bool = False
    undead: bool = False
    cost: int | None = None
    """A pack's, in place of the sum of its abilities."""
    icon: str | None = None

    @property
    def label(self) -> Words:
        return named(self.name)

    @property
    def power(self) -> int:
        return self.attack + self.defense

    @property
    def stealthy(self) -> bool:
        return Trait.STEALTH in self.traits


UnitType = str | Kind
"""The id of a kind in the table, or a player's design written out."""

DEITIES = {Side.GOOD: "good-deity", Side.EVIL: "evil-deity"}
PRIESTS = {Side.GOOD: "holy-virgin", Side.EVIL: "necromancer"}
