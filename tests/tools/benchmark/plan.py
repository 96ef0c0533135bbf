"""What both servers are to be given. It is made once, so that they get the same."""

from collections.abc import Callable
from typing import NamedTuple

from tests.tools.benchmark import samples, scouting
from tests.tools.benchmark.samples import Samples


class Plan(NamedTuple):
    seed: str
    clock: Callable[[], float]
    wanted: set[str]
    """The rows that are timed in Discord."""
    filtered: bool
    examples: dict[str, scouting.Example]
    samples: Samples


def make(seed, clock, wanted, *, filtered):
    examples = {}
    for game in scouting.games():
        if own := scouting.rows_of(game) & wanted:
            examples |= scouting.examples(game, seed, own)
    return Plan(seed, clock, wanted, filtered, examples, samples.play(seed))
