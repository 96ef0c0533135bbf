"""The weights by which a hard computer judges a position. `make tune` finds them by self-play."""

from collections.abc import Callable
from importlib.resources import files
from typing import TypeVar

from msgspec import toml

Weights = TypeVar("Weights")


def read_weights(shape: Callable[..., Weights], package: str, name: str) -> Weights:
    data = files(package).joinpath("data", f"{name}.toml").read_bytes()
    return shape(**toml.decode(data, type=dict[str, float]))
