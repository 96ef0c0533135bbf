"""The chance by which games before the fourth edition tell a lopsided battle. It is never shown.

It is a small neural network over a battle's traits, and far out for units unlike the standard ones.
Those games replay by it, so neither it nor its weights in `data/chances.json` may change.
"""

import math
from array import array
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from operator import mul

from msgspec import Raw, Struct, json

from rules.siege.battle.traits import ONE, traits
from rules.siege.units import Profile

_SCALE = 1024
"""The network works in whole numbers of this many to 1, so it answers alike on every machine."""


class _Network(Struct, frozen=True):
    """A layer has a row of weights for each input, and then one for the constant 1."""

    places: dict[str, int]
    layers: list[list[Sequence[int]]]


def winning_chance(
    attackers: Sequence[Profile], defenders: Sequence[Profile], elixir: int | None = None
) -> float:
    """Return the attacker's chance in whole hundredths.

    `elixir` is the side, 0 for the attacker's, that will reroll its poor dice.
    """
    if not (attackers and defenders):
        return float(not defenders)
    return _fitted(tuple(attackers), tuple(defenders), elixir)


@lru_cache(maxsize=512)
def _fitted(
    attackers: tuple[Profile, ...], defenders: tuple[Profile, ...], elixir: int | None
) -> float:
    network, found = _network(), traits(attackers, defenders, elixir)
    first, *others = network.layers
    known = {network.places[name]: n for name, n in found.items() if name in network.places}
    sums = _through(first, known.items(), ONE)
    for layer in others:
        sums = _through(layer, enumerate(sums), _SCALE)
    return round((1 + math.tanh(sums[0] / _SCALE / 2)) / 2, 2)


def _through(layer: list[Sequence[int]], inputs: Iterable[tuple[int, int]], one: int) -> list[int]:
    """Return a layer's weighted sums of those inputs that are above zero."""
    rows, amounts = zip((layer[-1], one), *((layer[i], n) for i, n in inputs if n > 0), strict=True)
    return [sum(map(mul, amounts, column)) // one for column in zip(*rows, strict=True)]


@cache
def _network() -> _Network:
    data = files("rules.siege").joinpath("data", "chances.json").read_bytes()
    names, layers = json.decode(data, type=tuple[list[str], list[list[Raw]]])
    return _Network(
        {name: place for place, name in enumerate(names)},
        [[array("h", json.decode(row)) for row in layer] for layer in layers],
    )
