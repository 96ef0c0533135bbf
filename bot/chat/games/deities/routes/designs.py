"""The paths by which a unit is designed."""

from bot.chat.routes import Route
from rules.deities.model.kinds import Style, Trait

TRAIT_BITS = {
    Trait.ASSASSINATE: 1,
    Trait.BUILD_CITY: 2,
    Trait.CLOSE_DEMONIC_GATEWAY: 4,
    Trait.FAITH_MANIPULATION: 8,
    Trait.JOIN_CITY: 16,
    Trait.LABOR_IN_CITY: 32,
    Trait.RESTORE_TILE: 64,
    Trait.STEALTH: 128,
    Trait.STEALTH_SIGHT: 256,
    Trait.TROOP_CARRIER: 512,
}


class Draft(Route):
    """A design so far. Its traits are a sum of `TRAIT_BITS`."""

    form = "{style}.{attack}:{defense}.{heal_rate}:{movement}:{traits}"
    style: Style
    attack: int
    defense: int
    heal_rate: int
    movement: int
    traits: int


class BeginDesign(Route):
    form = "design"


class ChangeAttack(Route):
    form = "design:{draft}:0:{style}.{attack}"
    draft: Draft
    style: Style
    attack: int


class ChangeBody(Route):
    form = "design:{draft}:1:{defense}.{heal_rate}"
    draft: Draft
    defense: int
    heal_rate: int


class ChangeMovement(Route):
    form = "design:{draft}:2:{movement}"
    draft: Draft
    movement: int


class ChangeTraits(Route):
    form = "design:{draft}:3:*bits"
    draft: Draft
    bits: tuple[int, ...]


class AdoptDesign(Route):
    form = "design:{draft}:save"
    draft: Draft


Designing = BeginDesign | ChangeAttack | ChangeBody | ChangeMovement | ChangeTraits | AdoptDesign
