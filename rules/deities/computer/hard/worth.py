"""What a soldier is worth in a battle by ranks against the enemies in sight."""

from collections.abc import Iterable
from statistics import fmean
from typing import NamedTuple, Self

from rules.deities.model.kinds import FRONT_STYLES, Kind, Style
from rules.deities.model.units import Unit

_UNSEEN = 3
"""So many enemies are assumed beside those in sight, with this Attack and Defense."""


class Foe(NamedTuple):
    """The average enemy of the front row, and the fire from behind it."""

    attack: float
    defense: float
    shots: tuple[float, ...]
    """The Attack of each enemy of the back row."""
    front: int

    @classmethod
    def like(cls, units: Iterable[Unit]) -> Self:
        kinds = [unit.kind for unit in units if unit.kind.style is not Style.NONCOMBAT]
        front = [(kind.attack, kind.defense) for kind in kinds if kind.style in FRONT_STYLES]
        attacks, defenses = zip(*front, *[(_UNSEEN, _UNSEEN)] * _UNSEEN, strict=True)
        shots = tuple(kind.attack for kind in kinds if kind.style not in FRONT_STYLES)
        return cls(fmean(attacks), fmean(defenses), shots, len(attacks))

    def toll(self, unit: Unit, bonus: int = 0, cover: float = 0) -> float:
        """Return the HP that a unit takes from such enemies before it falls.

        `bonus` is the percentage on its Defense. A unit of the back row has `cover` rounds of
        free shots before the row in front of it is gone.
        """
        kind, hit = unit.kind, self._hit(unit.kind)
        melee = kind.style in FRONT_STYLES and kind.attack > 0
        rounds = self.lasts(unit, bonus)
        parried = 1 - self._blow(kind, bonus)
        if melee or kind.style is Style.BOMBARD:
            parried += hit
        return rounds * parried + (0 if melee else cover * hit)

    def lasts(self, unit: Unit, bonus: int = 0) -> float:
        """Return for how many rounds a unit holds a place in the front row."""
        kind, defense = unit.kind, _defense(unit.kind, bonus)
        lost = self._blow(kind, bonus) + sum(a / (a + defense) for a in self.shots) / self.front
        if kind.style in FRONT_STYLES and kind.attack:
            lost += 1 - self._hit(kind)
        return unit.hp / lost

    def _hit(self, kind: Kind) -> float:
        return kind.attack / (kind.attack + self.defense)

    def _blow(self, kind: Kind, bonus: int) -> float:
        return self.attack / (self.attack + _defense(kind, bonus))


def _defense(kind: Kind, bonus: int) -> int:
    return -(-kind.defense * (100 + bonus) // 100)
