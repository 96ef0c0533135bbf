"""What a kind of unit is made of."""

from msgspec import Struct

from rules.core.text.phrases import Labelled


class Side(Labelled):
    GOOD = "good", "Good"
    EVIL = "evil", "Evil"
    NEUTRAL = "neutral", "Neutral"


class Style(Labelled):
    """A unit's one type of attack."""

    MELEE = "melee", "Melee"
    RANGED = "ranged", "Ranged"
    BOMBARD = "bombard", "Bombard"
    VAMPIRIC = "vampiric", "Vampiric"
    NONCOMBAT = "noncombat", "Noncombat"


FRONT_STYLES = (Style.MELEE, Style.VAMPIRIC)
"""These stand in the front row, and are hurt by the attacks that they lose."""


class Trait(Labelled):
    """An ability from the cost table that has no levels."""

    ASSASSINATE = "assassinate", "Assassinate"
    BUILD_CITY = "build-city", "Build City"
    CLOSE_DEMONIC_GATEWAY = "close-demonic-gateway", "Close Demonic Gateway"
    FAITH_MANIPULATION = "faith-manipulation", "Faith Manipulation"
    JOIN_CITY = "join-city", "Join City"
    LABOR_IN_CITY = "labor-in-city", "Labor in City"
    RESTORE_TILE = "restore-tile", "Restore Tile"
    STEALTH = "stealth", "Stealth"
    STEALTH_SIGHT = "stealth-sight", "Stealth Sight"
    TROOP_CARRIER = "troop-carrier", "Troop Carrier"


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
    def power(self) -> int:
        return self.attack + self.defense

    @property
    def stealthy(self) -> bool:
        return Trait.STEALTH in self.traits


UnitType = str | Kind
"""The id of a kind in the table, or a player's design written out."""

DEITIES = {Side.GOOD: "good-deity", Side.EVIL: "evil-deity"}
PRIESTS = {Side.GOOD: "holy-virgin", Side.EVIL: "necromancer"}
