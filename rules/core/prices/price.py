"""A unit's worth beside its cost, and the verdict on that."""

from enum import StrEnum
from typing import NamedTuple

from rules.core.prices.market import Listing

_ROUNDING = 0.5
"""Costs are whole numbers, so one that is this near to the worth cannot be bettered."""
_LEEWAY = 0.1
"""A worth varies with a unit's company, so a cost that is off by this share is still fair."""


class Verdict(StrEnum):
    BARGAIN = "bargain"
    DUD = "dud"


class Price(NamedTuple):
    unit: Listing
    worth: float
    low: float
    high: float
    """With `low`, the 95% interval of the worth."""

    @property
    def verdict(self) -> Verdict | None:
        fair = max(_ROUNDING, _LEEWAY * self.unit.cost)
        if self.low > self.unit.cost + fair:
            return Verdict.BARGAIN
        if self.high < self.unit.cost - fair and not self.unit.unmeasured:
            return Verdict.DUD
        return None
