"""The exact chances of an attack."""

from fractions import Fraction
from functools import lru_cache
from math import comb

from rules.antares.combat import Blows
from rules.antares.play import D10, needed


@lru_cache(maxsize=4096)
def casualties(blows: Blows, health: int) -> tuple[Fraction, ...]:
    """Return the chance of each number of casualties, from none to all that the target has."""
    each = Fraction(needed(blows.to_hit) * (D10 - needed(blows.to_resist)), D10 * D10)
    chances = [Fraction(0)] * (health + 1)
    for lost in range(blows.dice + 1):
        ways = comb(blows.dice, lost)
        chances[min(lost, health)] += ways * each**lost * (1 - each) ** (blows.dice - lost)
    return tuple(chances)


@lru_cache(maxsize=4096)
def expected(blows: Blows, health: int) -> float:
    return float(sum(lost * chance for lost, chance in enumerate(casualties(blows, health))))
