"""Rolls set against what was to be expected of them."""

import math
from collections.abc import Iterable, Sequence
from statistics import NormalDist
from typing import Self

from msgspec import Struct

from rules.core.text.phrases import Words, source_text


class Luck(Struct, frozen=True, array_like=True):
    """A sum over independent rolls, in which more is better for whoever rolled."""

    rolls: int = 0
    got: int = 0
    expected: float = 0
    variance: float = 0

    @classmethod
    def of_pips(cls, total: int, dice: int, sides: int) -> Self:
        return cls(dice, total, dice * (sides + 1) / 2, dice * (sides**2 - 1) / 12)

    @classmethod
    def of_tests(cls, passed: int, chances: Sequence[float]) -> Self:
        variance = sum([chance * (1 - chance) for chance in chances])
        return cls(len(chances), passed, round(sum(chances), 3), round(variance, 3))

    def __add__(self, other: "Luck") -> "Luck":
        return Luck(
            self.rolls + other.rolls,
            self.got + other.got,
            self.expected + other.expected,
            self.variance + other.variance,
        )

    def __sub__(self, other: "Luck") -> "Luck":
        return self + Luck(-other.rolls, -other.got, -other.expected, -other.variance)

    @property
    def percentile(self) -> float:
        """The share of fair games in which these rolls would have come out worse."""
        if not self.variance:
            return 0.5
        return NormalDist().cdf((self.got - self.expected) / math.sqrt(self.variance))


Trial = tuple[int, Words, Luck]
"""A seat, what is counted, and how it went."""


def summed(trials: Iterable[Trial]) -> dict[tuple[int, Words], Luck]:
    sums: dict[tuple[int, Words], Luck] = {}
    for seat, measure, luck in trials:
        if luck.rolls:
            sums[seat, measure] = sums.get((seat, measure), Luck()) + luck
    return dict(sorted(sums.items(), key=lambda item: (item[0][0], source_text(item[0][1]))))
