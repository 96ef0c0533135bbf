"""The chance that an attacker wins a fight, worked out or estimated."""

import math
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from typing import Any

from msgspec import Struct

Progress = Callable[[Sequence[Any]], Iterable[Any]]
"""Hands back the pieces of a long job one by one, and may show how far it has come."""

_Z_95 = 1.96


class Circumstance(Struct, frozen=True):
    """Something besides the units that bears on a fight, such as the terrain."""

    id: str
    meaning: str
    default: str | None
    """`None` for a switch, whose value is "on" or empty."""


class Casualties(Struct, frozen=True):
    """The odds of a game in which a fight has no winner."""

    chances: tuple[Fraction, ...]
    """The chances of no casualty, of one, and so on."""
    method: str


class Odds(Struct, frozen=True):
    attacker_wins: Fraction
    method: str
    """One sentence on how the fights were played."""
    samples: int = 0
    """How many fights were sampled; none when the chance is exact."""
    shown: float | None = None
    """The figure that a button in the game would give, where that is worked out in another way."""

    @property
    def margin(self) -> float:
        """How far the 95% Wilson interval reaches from the estimate, on its longer side."""
        if not self.samples:
            return 0
        share = float(self.attacker_wins)
        low, high = wilson(share * self.samples, self.samples)
        return max(share - low, high - share)


def wilson(wins: float, trials: int) -> tuple[float, float]:
    """Return the 95% interval of a share."""
    share, spread = wins / trials, _Z_95**2 / trials
    centre = (share + spread / 2) / (1 + spread)
    reach = math.sqrt(spread * share * (1 - share) + spread**2 / 4) / (1 + spread)
    return max(0, centre - reach), min(1, centre + reach)
