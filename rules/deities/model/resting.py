"""What is kept of an army that was left in place, to tell when to ask about it again."""

from msgspec import Struct

from rules.core.text.phrases import Labelled, phrase
from rules.deities.model.abilities import Ability


class Situation(Struct, frozen=True, omit_defaults=True):
    """All that bears on whether an army should stay where it is."""

    hp: int
    wounded: bool = False
    alarm: int = 0
    """How near and how strong the enemies in sight are."""
    abilities: tuple[Ability, ...] = ()
    """The abilities that it could use."""
    way_on: bool = False
    """Whether it has a stopped order that could go on safely."""


class Stir(Labelled):
    """Why an army that was left in place is asked about again. Each label is a whole sentence."""

    ENEMY = "enemy", phrase("The threat to it has grown.")
    HURT = "hurt", phrase("It has taken losses.")
    WAY_ON = "way-on", phrase("The order that had stopped can go on.")
    ABILITY = "ability", phrase("It can use another ability now.")
    CALM = "calm", phrase("No enemy in sight is near it any more.")
    HEALED = "healed", phrase("It has healed.")
    PAUSED = "paused", phrase("Its order was set aside for one turn.")
