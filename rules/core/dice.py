"""Dice that a game commits to before its first roll."""

import hashlib
import hmac
from collections.abc import Iterable
from itertools import count
from typing import NamedTuple, Protocol

_DRAWS = 1 << 64


class Dice(Protocol):
    """A game's only source of chance."""

    def roll(self, sides: int) -> int:
        """Return a number from 1 to `sides`."""


class Roll(NamedTuple):
    sides: int
    value: int


def commitment(seed: str) -> str:
    """Return the SHA-256 of the seed's text, which is safe to publish before play."""
    return hashlib.sha256(seed.encode()).hexdigest()


def keyed_number(seed: str, label: str) -> int:
    """Return 64 bits that depend on `label` and cannot be foretold without the seed."""
    # `hmac.digest` would give up the interpreter's lock, and a busy bot is slow to give it back.
    return int.from_bytes(hmac.new(seed.encode(), label.encode(), "sha256").digest()[:8], "big")


class CommittedDice:
    """Dice whose n-th roll is fixed by the seed, and which remember what they have rolled."""

    def __init__(self, seed: str, rolled: int = 0) -> None:
        self._seed = seed
        self.rolled = rolled
        self.rolls: list[Roll] = []

    def roll(self, sides: int) -> int:
        # Draws above the last whole multiple of `sides` would favour the low faces.
        fair = _DRAWS - _DRAWS % sides
        draws = (keyed_number(self._seed, f"{self.rolled}:{attempt}") for attempt in count())
        value = next(draw for draw in draws if draw < fair) % sides + 1
        self.rolled += 1
        self.rolls.append(Roll(sides, value))
        return value


class ScriptedDice:
    """Dice that show the given faces in order, for tests and for looking ahead."""

    def __init__(self, faces: Iterable[int] = ()) -> None:
        self._faces = iter(faces)

    def roll(self, sides: int) -> int:
        face = next(self._faces, None)
        if face is None or not 1 <= face <= sides:
            raise LookupError(f"the script has {face} where a d{sides} is rolled")
        return face


def roll_off(dice: Dice, sides: int) -> tuple[tuple[int, int], ...]:
    """Roll a die for each of two seats, and again for as long as they tie."""
    rolls = [(dice.roll(sides), dice.roll(sides))]
    while rolls[-1][0] == rolls[-1][1]:
        rolls.append((dice.roll(sides), dice.roll(sides)))
    return tuple(rolls)
