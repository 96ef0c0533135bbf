"""The lots that a map's generator draws."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Lots:
    """Lots ask only `random`, whose numbers are the same in every Python, so that games replay."""

    def __init__(self, seed: int) -> None:
        self.chance = Random(seed).random

    def pick(self, among: Sequence[T]) -> T:
        return among[int(self.chance() * len(among))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self.chance())
