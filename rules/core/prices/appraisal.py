"""From the results of battles to what each unit is worth.

A unit's strength is what one more of it adds to an army's result, by least squares. Strength
becomes worth at the going rate: what the middle half of the units give for their cost. So one unit
that is far off its price hardly moves the others.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from rules.core.prices.market import Listing, PriceReason, Result
from rules.core.prices.price import Price
from rules.core.refusal import Refusal
from rules.core.text.phrases import phrase

Array = NDArray[np.float64]

_BATTLES_A_UNIT = 5
_DRAWS = 10_000
_TAIL = 0.025


def appraise(listings: Sequence[Listing], results: Sequence[Result]) -> list[Price]:
    """Return the prices in the order of the listings, or raise a `Refusal` if none can be told."""
    leads = _leads(listings, results)
    # Armies of one size show only how units differ, and not what a unit is worth over none.
    one_size = not leads.sum(axis=1).any()
    too_few = len(results) < _BATTLES_A_UNIT * len(listings)
    unknowns = len(listings) - 1 if one_size else len(listings)
    if too_few or np.linalg.matrix_rank(leads) < unknowns:
        message = phrase(
            "{battles} battles cannot tell {units} units apart. Fight more.",
            battles=len(results),
            units=len(listings),
        )
        raise Refusal(PriceReason.INCONCLUSIVE, message)
    strengths = _strengths(leads, np.array([result.share for result in results]))
    worths = np.empty_like(strengths)
    for currency in {unit.currency for unit in listings}:
        places = [n for n, unit in enumerate(listings) if unit.currency == currency]
        units = [listings[n] for n in places]
        worths[:, places] = _worths(units, strengths[:, places], one_size=one_size)
    lows, highs = np.quantile(worths[1:], (_TAIL, 1 - _TAIL), axis=0).tolist()
    return list(map(Price, listings, worths[0].tolist(), lows, highs))


def _leads(listings: Sequence[Listing], results: Sequence[Result]) -> Array:
    """Count, for each battle and unit, how many more of it the first army had."""
    leads = np.zeros((len(results), len(listings)))
    for place, unit in enumerate(listings):
        leads[:, place] = [r.first.count(unit.id) - r.second.count(unit.id) for r in results]
    return leads


def _strengths(leads: Array, shares: Array) -> Array:
    """Return the best estimate in the first row, and draws from its uncertainty in the others.

    The draws are the jackknife's (HC3), since a close battle is less certain than a lopsided one.
    """
    design = np.column_stack([leads, np.ones(len(leads))])
    solver = np.linalg.pinv(design.T @ design, rtol=1e-10, hermitian=True) @ design.T
    best = solver @ shares
    leverage = np.einsum("ij,ji->i", design, solver)
    pulls = solver * (shares - design @ best) / np.maximum(1 - leverage, 1e-6)
    draws = np.random.default_rng(0).multivariate_normal(
        best, pulls @ pulls.T, _DRAWS, check_valid="ignore"
    )
    return np.vstack([best, draws])[:, :-1]


def _worths(units: Sequence[Listing], strengths: Array, *, one_size: bool) -> Array:
    credits = np.array([unit.credit for unit in units])
    costs = np.array([unit.cost for unit in units]) - credits
    if one_size:
        # Each unit has one vote, for the rate by which it differs from those of other costs.
        rates = [
            _mean_of_middle_half(
                (strengths[:, others] - strengths[:, [n]]) / (costs[others] - cost)
            )
            for n, cost in enumerate(costs)
            if (others := costs != cost).any()
        ]
    else:
        rates = [strengths[:, n] / cost for n, cost in enumerate(costs) if cost > 0]
    rate = _mean_of_middle_half(np.column_stack(rates)) if rates else np.zeros(1)
    if np.quantile(rate, _TAIL) <= 0:
        message = phrase(
            "These battles do not show that a dearer army is a stronger one, so they give no "
            "prices. Fight more, or bring the costs nearer to the mark."
        )
        raise Refusal(PriceReason.INCONCLUSIVE, message)
    worths: Array = strengths / rate
    if one_size:
        worths += _mean_of_middle_half(costs - worths)
    worths += credits
    return worths


def _mean_of_middle_half(rows: Array) -> Array:
    width = rows.shape[1]
    middle: Array = np.sort(rows)[:, width // 4 : width - width // 4].mean(axis=1, keepdims=True)
    return middle
