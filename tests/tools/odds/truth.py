"""How far the shown odds are from the engine's: `make odds`, or `make odds ARGS="BATTLES SEED"`."""

import sys
from itertools import islice, repeat
from random import Random
from statistics import fmean

from rules.siege.battle.chance import played_out
from rules.siege.battle.network import winning_chance
from tests.tools.odds import battles

BATTLES, SEED = 300, 25
"""Never tune on this seed."""
ERROR = 1.25
"""Of the engine's own figure, in points."""


def summary(errors):
    errors = sorted(errors)
    return (
        f"mean {fmean(errors):.2f}, 95th percentile {errors[len(errors) * 95 // 100]:.1f}, "
        f"worst {errors[-1]:.1f}, within five {fmean(error <= 5 for error in errors):.1%}, "
        f"within ten {fmean(error <= 10 for error in errors):.1%}"
    )


def sources(seed):
    for name, draw in battles.KINDS.items():
        yield name, map(draw, repeat(Random(f"{seed} {name}")))
    yield "Standard, wars as played", battles.fought(seed)


def main(count=BATTLES, seed=SEED):
    failed = False
    for name, drawn in sources(seed):
        rng, shown, fitted, doubtful = Random(f"{seed} dice"), [], [], 0
        for battle in islice(drawn, count):
            truth = 100 * battles.outcome(battle, rng, ERROR)
            network = min(99, max(1, 100 * winning_chance(*battle.armies, battle.elixir)))
            shown.append(abs(played_out(*battle).percent - truth))
            fitted.append(abs(network - truth))
            doubtful += 10 < truth < 90
        print(f"{name}: {count} battles, {doubtful} of them between 10% and 90%")
        print("  shown:", summary(shown))
        print("  the third edition's network:", summary(fitted), flush=True)
        failed |= max(shown) > 15 or fmean(error <= 10 for error in shown) < 0.95
    return failed


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
