"""What a game supplies so that its units can be priced."""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from random import Random
from typing import NamedTuple

Army = tuple[str, ...]
"""Unit ids."""


class PriceReason(Enum):
    NO_PRICES = auto()
    INCONCLUSIVE = auto()


class Listing(NamedTuple):
    """A unit that is to be priced."""

    id: str
    name: str
    cost: int
    currency: str
    """In the plural, as in "3 points". Units are compared only with others of their currency."""
    credit: int = 0
    """The part of a fair cost that pays for what no battle shows. It is added to the worth."""
    unmeasured: tuple[str, ...] = ()
    """The unit's uses outside a battle. A unit that has any is never called a dud."""


class Result(NamedTuple):
    """One battle."""

    first: Army
    second: Army
    share: float
    """The first army's: 1 for a victory, 0 for a defeat and a half for a draw."""


class Market(NamedTuple):
    listings: tuple[Listing, ...]
    unpriced: Mapping[str, str]
    """By name, the units that are left out, each with the reason."""
    fight: Callable[[Random], Result]
    """Draws two armies of listed units, and has them fight."""
    battles: int
    """So many take about a minute on two cores."""
    method: str
    """A few sentences on what is fought, and on what that leaves out."""


def random_army(
    rng: Random,
    costs: Mapping[str, int],
    budget: float,
    most_units: int,
    limits: Mapping[str, int] | None = None,
) -> Army:
    """Buy units until no more fit.

    Each army has tastes of its own, since armies that are much alike tell little about any unit.
    """
    tastes = {unit: rng.expovariate(1) for unit in costs}
    room = dict.fromkeys(costs, most_units) | dict(limits or {})
    army: list[str] = []
    while len(army) < most_units:
        if not (open_to := [unit for unit in costs if costs[unit] <= budget and room[unit]]):
            break
        (unit,) = rng.choices(open_to, [tastes[unit] for unit in open_to])
        army.append(unit)
        room[unit] -= 1
        budget -= costs[unit]
    return tuple(army)
