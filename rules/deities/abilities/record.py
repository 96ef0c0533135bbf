"""What the record of an ability must hold. A part that is missing fails the type check.

An ability's id and name are in `Ability`. Who gains it, and for how much faith, is in the ruleset.
"""

from abc import ABC, abstractmethod
from typing import NamedTuple

from rules.core.text.phrases import (
    Words,
)
from rules.deities.abilities.act import Act
from rules.deities.abilities.case import Case
from rules.deities.model.forces import Fighter, Force
from rules.deities.model.ruleset import DeitiesRuleset


class Told(NamedTuple):
    """The use of an ability as a witness is told of it: the values of its sentence."""

    user: Words
    """Such as "Ann's Necromancer"."""
    place: Words
    amount: int
    killed: Words
    """The units that died, or nothing."""
    rules: DeitiesRuleset


class Record(ABC):
    saved_for = False
    """Whether a faith reserve is offered at its price."""

    @abstractmethod
    def summary(self, rules: DeitiesRuleset) -> Words:
        """Return what the ability does, in whole sentences that fit a menu."""


class Passive(Record):
    """An ability that is never chosen. The rule that it changes asks whether a unit has it."""


class Miracle(Record):
    """An ability that fires by itself in a battle by ranks."""

    harms = False
    """Whether it lets a side win that could otherwise do no harm."""

    @property
    @abstractmethod
    def precedence(self) -> int:
        """Of two miracles at one price, that with the higher precedence is tried first."""

    @abstractmethod
    def work(self, caster: Fighter, us: Force, them: Force) -> bool:
        """Work the miracle if it would have an effect, and return whether it had."""


class Chosen(Record):
    """An ability that a player orders a unit to use."""

    aimed = False
    """Whether it reaches a neighbouring tile. Otherwise it works where the unit stands."""
    picks_victim = False
    together = False
    """Whether every unit of the army that is able takes part."""
    changes_land = False
    """Whether a truce forbids it on the partner's land."""
    obvious = False
    """Whether an army's panel gives it a button."""
    reminded = False
    """Whether the end of a turn offers it, for an army that asks for no order."""
    routine = False
    """Whether a post leaves its use to the Report."""
    always_pays = False
    """Whether the computer uses it whenever it can."""

    @abstractmethod
    def check(self, case: Case) -> None:
        """Raise `Hindered` unless it can be used. Reach and faith are checked for all alike."""

    @abstractmethod
    def apply(self, act: Act) -> None:
        """Change the world, and tell those who may know."""

    @abstractmethod
    def news(self, told: Told) -> Words | None:
        """Return the sentence that tells of a use, or `None` if other news does."""

    def caption(self, place: Words) -> Words | None:
        """Return the caption for a use that is worth a close-up."""
        return None

    def headline(self, player: str) -> Words | None:
        """Return the ribbon for a use that is a turning point of the game."""
        return None
