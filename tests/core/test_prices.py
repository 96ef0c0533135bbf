from random import Random

import numpy as np
import pytest

from rules.core.prices.appraisal import appraise
from rules.core.prices.least_squares import fit
from rules.core.prices.market import Listing, PriceReason, Result, random_army
from rules.core.prices.price import Price, Verdict
from rules.core.refusal import Refusal

COSTS = {"a": 2, "b": 4, "c": 6, "d": 8, "cheap": 3, "dear": 9}
WORTHS = COSTS | {"cheap": 7, "dear": 5}
LISTINGS = [Listing(id_, id_, cost, "points") for id_, cost in COSTS.items()]


def battles(count, rng, worths=WORTHS, *, size=None, lucky=False):
    """Each point of worth by which an army leads adds a hundredth to its chance."""
    for _ in range(count):
        first, second = (
            tuple(rng.choices(list(worths), k=size or rng.randint(2, 6))) for _ in range(2)
        )
        chance = 0.55 + (sum(map(worths.get, first)) - sum(map(worths.get, second))) / 100
        yield Result(first, second, rng.random() < chance if lucky else chance)


def worths_found(listings, results):
    return {price.unit.id: price.worth for price in appraise(listings, list(results))}


def test_the_fit_and_its_covariance_are_numpys():
    rng = np.random.default_rng(0)
    design, values = rng.integers(-2, 3, (40, 5)), rng.random(40)
    solver = np.linalg.pinv(design)
    pulls = solver * (values - design @ solver @ values) / (1 - np.diag(design @ solver))

    best, spread = fit([dict(enumerate(row)) for row in design.tolist()], values.tolist(), 5)

    assert best == pytest.approx(solver @ values)
    assert np.array(spread) @ np.array(spread).T == pytest.approx(pulls @ pulls.T)


def test_units_that_are_far_off_their_price_do_not_move_the_others():
    assert worths_found(LISTINGS, battles(60, Random(0))) == pytest.approx(WORTHS)


def test_armies_of_one_size_are_priced_by_their_differences():
    worths = WORTHS | {"e": 10, "f": 12, "g": 14, "h": 16, "i": 18, "j": 20}
    worths |= {"k": 22, "l": 24}
    listings = [Listing(id_, id_, (worths | COSTS)[id_], "points") for id_ in worths]
    with_a_die_each = {id_: worth + 30 for id_, worth in worths.items()}

    found = worths_found(listings, battles(100, Random(0), with_a_die_each, size=6))

    assert found == pytest.approx(worths)


def test_what_a_cost_pays_for_outside_battle_is_credited():
    listings = [u._replace(cost=u.cost + 5, credit=5) if u.id == "a" else u for u in LISTINGS]

    assert worths_found(listings, battles(60, Random(0))) == pytest.approx(WORTHS | {"a": 2 + 5})


def test_each_currency_has_a_rate_of_its_own():
    listings = [Listing(id_, id_, COSTS[id_], "points") for id_ in "ab"]
    listings += [Listing(id_, id_, 10 * COSTS[id_], "pence") for id_ in "cd"]

    found = worths_found(listings, battles(60, Random(0), {id_: COSTS[id_] for id_ in "abcd"}))

    assert found == pytest.approx({"a": 2, "b": 4, "c": 60, "d": 80})


def test_about_19_intervals_in_20_hold_the_true_worth(monkeypatch):
    monkeypatch.setattr("rules.core.prices.appraisal._DRAWS", 300)
    worths = {id_: 2 * COSTS[id_] for id_ in "abc"}
    listings = [Listing(id_, id_, worth, "points") for id_, worth in worths.items()]
    prices = [
        price
        for seed in range(100)
        for price in appraise(listings, list(battles(300, Random(seed), worths, lucky=True)))
    ]

    held = sum(price.low <= price.unit.cost <= price.high for price in prices)

    assert 0.91 <= held / len(prices) <= 0.985


@pytest.mark.parametrize(
    ("cost", "low", "high", "verdict"),
    [
        (2, 2.6, 9, Verdict.BARGAIN),
        (2, 2.4, 9, None),
        (2, 0, 1.4, Verdict.DUD),
        (2, 0, 1.6, None),
        (20, 22.1, 30, Verdict.BARGAIN),
        (20, 21.9, 30, None),
        (20, 5, 17.9, Verdict.DUD),
        (20, 5, 18.1, None),
    ],
)
def test_a_verdict_needs_the_whole_interval_a_tenth_and_half_a_point_off(cost, low, high, verdict):
    assert Price(Listing("a", "a", cost, "points"), (low + high) / 2, low, high).verdict is verdict


def test_a_unit_with_uses_outside_battle_can_be_a_bargain_but_no_dud():
    spy = Listing("spy", "Spy", 10, "points", unmeasured=("Stealth",))

    assert (Price(spy, 2, 1, 3).verdict, Price(spy, 20, 19, 21).verdict) == (None, Verdict.BARGAIN)


@pytest.mark.parametrize(
    ("results", "words"),
    [
        (list(battles(12, Random(0))), "12 battles cannot tell 6 units apart"),
        (list(battles(99, Random(0), {"a": 2, "b": 4})), "cannot tell 6 units apart"),
        (
            list(battles(99, Random(0), {u: -w for u, w in WORTHS.items()})),
            "a dearer army is a stronger one",
        ),
    ],
)
def test_battles_that_show_nothing_give_no_prices(results, words):
    with pytest.raises(Refusal, match=words) as refusal:
        appraise(LISTINGS, results)

    assert refusal.value.reason is PriceReason.INCONCLUSIVE


def test_a_random_army_keeps_its_limits_and_spends_what_it_can():
    rng = Random(0)

    for army in (random_army(rng, COSTS, 20, 5, {"d": 1}) for _ in range(200)):
        left = 20 - sum(map(COSTS.get, army))
        assert left >= 0
        assert army.count("d") <= 1
        assert len(army) == 5 or (len(army) < 5 and left < COSTS["a"])
