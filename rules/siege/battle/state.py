"""A battle in progress."""

from operator import mul
from string import ascii_uppercase
from zlib import crc32

from msgspec import Struct

from rules.core.ruleset import IF_UNNAMED, RulesetId
from rules.core.text.phrases import Words, joined, named
from rules.siege.ruleset import RULESETS, SiegeRuleset
from rules.siege.units import Profile, Special


class Unit(Struct, frozen=True, cache_hash=True, omit_defaults=True):
    profile: Profile
    wounds: int = 0
    die: int | None = None
    worth: int = 0
    """What its die adds to the side's total."""

    @property
    def alive(self) -> bool:
        return self.wounds < self.profile.life

    @property
    def ready(self) -> bool:
        """Whether the unit can still be given a die."""
        return self.die is None and self.wounds < self.profile.life

    def special_on(self, die: int) -> Special | None:
        return self.profile.special if die in self.profile.triggers else None

    def hits(self, target: "Unit", die: int) -> bool:
        return die + self.profile.attack >= target.profile.defense and self.profile.armed


class Side(Struct, frozen=True, cache_hash=True):
    units: tuple[Unit, ...]
    """The fallen keep their places."""
    hand: tuple[int, ...]
    """The unassigned dice, highest first."""

    @property
    def total(self) -> int:
        return sum([unit.worth for unit in self.units])

    @property
    def ready(self) -> bool:
        """Whether any of its units can still be given a die."""
        for unit in self.units:  # noqa: SIM110 (a generator would take twice as long)
            if unit.die is None and unit.alive:
                return True
        return False

    @property
    def standing(self) -> bool:
        """Whether any of its armed units lives."""
        for unit in self.units:  # noqa: SIM110 (a generator would take twice as long)
            if unit.wounds < unit.profile.life and unit.profile.armed:
                return True
        return False

    @property
    def in_hand(self) -> int:
        """The most that the dice in hand can add to the total."""
        weights = sorted([unit.profile.weight for unit in self.units if unit.ready], reverse=True)
        return sum(map(mul, self.hand, weights))


class Battle(Struct, frozen=True):
    sides: tuple[Side, Side]
    attacker: int
    turn: int
    aiming: int | None = None
    """The unit, of the side whose turn it is, whose special waits for a target."""
    winner: int | None = None
    ruleset: RulesetId = IF_UNNAMED

    @property
    def rules(self) -> SiegeRuleset:
        return RULESETS[self.ruleset]

    @property
    def mark(self) -> int:
        """A number that two battles share only if their units have the same names and places."""
        names = ([unit.profile.name for unit in side.units] for side in self.sides)
        return crc32("/".join(map(",".join, names)).encode())

    @property
    def asks(self) -> str:
        """The kind of decision that the side whose turn it is has to make."""
        return "assign" if self.aiming is None else "aim"

    def letter(self, side: int, unit: int) -> str:
        """Return the letter by which players know a unit. They run on from side to side."""
        return ascii_uppercase[unit + side * len(self.sides[0].units)]

    def name(self, side: int, *alike: int) -> Words:
        """Name a unit as "Militia D", or several that are alike as "Militia D/E/F"."""
        letters = "/".join(self.letter(side, unit) for unit in alike)
        return joined((named(self.sides[side].units[alike[0]].profile.name), letters), " ")
