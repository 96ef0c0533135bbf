"""A unit's worth beside its cost, and the verdict on that."""

from enum import StrEnum
from typing import NamedTuple

from rules.core.prices.market import Listing

ROUNDING = 0.5
"""Costs are whole numbers, so one that is this near to the worth cannot be bettered."""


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
        if self.low > self.unit.cost + ROUNDING:
            return Verdict.BARGAIN
        if self.high < self.unit.cost - ROUNDING and not self.unit.unmeasured:
            return Verdict.DUD
        return None
