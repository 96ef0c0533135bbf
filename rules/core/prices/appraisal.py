"""From the results of battles to what each unit is worth.

A unit's strength is what one more of it adds to an army's result, by least squares. Strength
becomes worth at the going rate: what the middle half of the units give for their cost. So one unit
that is far off its price hardly moves the others.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random
from statistics import quantiles

from rules.core.prices.least_squares import Row, Vector, fit
from rules.core.prices.market import Listing, PriceReason, Result
from rules.core.prices.price import Price
from rules.core.refusal import Refusal
from rules.core.text.phrases import phrase

_BATTLES_A_UNIT = 5
_DRAWS = 4000


def appraise(listings: Sequence[Listing], results: Sequence[Result]) -> list[Price]:
    """Return the prices in the order of the listings, or raise a `Refusal` if none can be told."""
    leads = _leads(listings, results)
    # Armies of one size show only how units differ, and not what a unit is worth over none.
    one_size = not any(sum(lead.values()) for lead in leads)
    strengths = _strengths(leads, results, len(listings), one_size=one_size)
    prices = {}
    for currency in {unit.currency for unit in listings}:
        places = [n for n, unit in enumerate(listings) if unit.currency == currency]
        units = [listings[n] for n in places]
        worths = _worths(units, [[row[n] for n in places] for row in strengths], one_size=one_size)
        for unit, (best, *draws) in zip(units, zip(*worths, strict=True), strict=True):
            prices[unit.id] = Price(unit, best, *_interval(draws))
    return [prices[unit.id] for unit in listings]


def _leads(listings: Sequence[Listing], results: Sequence[Result]) -> list[Row]:
    """Count, for each battle and unit, how many more of it the first army had."""
    places, leads = {unit.id: place for place, unit in enumerate(listings)}, list[Row]()
    for result in results:
        lead = Counter(result.first)
        lead.subtract(result.second)
        leads.append({places[id_]: more for id_, more in lead.items() if id_ in places})
    return leads


def _strengths(
    leads: Sequence[Row], results: Sequence[Result], units: int, *, one_size: bool
) -> list[Vector]:
    """Return the best estimate first, and then draws from its uncertainty."""
    # With one size, the others are measured from the last. One more unknown is for going first.
    told = units - 1 if one_size else units
    rows = [{n: more for n, more in lead.items() if n < told} | {told: 1} for lead in leads]
    found = fit(rows, [result.share for result in results], told + 1)
    if found is None or len(results) < _BATTLES_A_UNIT * units:
        message = phrase(
            "{battles} battles cannot tell {units} units apart. Fight more.",
            battles=len(results),
            units=units,
        )
        raise Refusal(PriceReason.INCONCLUSIVE, message)
    chance = Random(0)
    return [[*row[:told], 0] for row in (found.best, *(found.draw(chance) for _ in range(_DRAWS)))]


def _worths(units: Sequence[Listing], strengths: list[Vector], *, one_size: bool) -> list[Vector]:
    costs = [unit.cost - unit.credit for unit in units]
    rates = [
        _going_rate(list(zip(row, costs, strict=True)), one_size=one_size) for row in strengths
    ]
    if _interval(rates)[0] <= 0:
        message = phrase(
            "These battles do not show that a dearer army is a stronger one, so they give no "
            "prices. Fight more, or bring the costs nearer to the mark."
        )
        raise Refusal(PriceReason.INCONCLUSIVE, message)

    def at_the_rate(row: Vector, rate: float) -> Vector:
        short = (cost - strength / rate for strength, cost in zip(row, costs, strict=True))
        base = _mean_of_middle_half(short) if one_size else 0
        return [s / rate + base + unit.credit for s, unit in zip(row, units, strict=True)]

    return list(map(at_the_rate, strengths, rates))


def _going_rate(units: Sequence[tuple[float, float]], *, one_size: bool) -> float:
    """Each unit is its strength and its cost."""
    if not one_size:
        return _mean_of_middle_half(strength / cost for strength, cost in units if cost > 0)
    # Each unit has one vote, for the rate by which it differs from those of other costs.
    return _mean_of_middle_half(
        _mean_of_middle_half([(s - strength) / (c - cost) for s, c in units if c != cost])
        for strength, cost in units
    )


def _mean_of_middle_half(values: Iterable[float]) -> float:
    """That of none is 0."""
    ordered = sorted(values)
    middle = ordered[len(ordered) // 4 : len(ordered) - len(ordered) // 4]
    return sum(middle) / max(1, len(middle))


def _interval(draws: Iterable[float]) -> tuple[float, float]:
    """Return where the middle 95% begin and end."""
    low, *_, high = quantiles(draws, n=40, method="inclusive")
    return low, high
