"""The exact value of a battle when both sides play for the win."""

from collections.abc import Hashable
from fractions import Fraction

from rules.siege.battle.actions import BattleAction
from rules.siege.battle.choices import choices
from rules.siege.battle.state import Battle, Unit
from rules.siege.battle.tactics import sequels

Chance = Fraction | int


class TooDeep(Exception):
    """The position needs more work than the solver was allowed."""


def activations_left(battle: Battle) -> int:
    return sum(unit.ready for side in battle.sides for unit in side.units)


class Solver:
    """Minimax over the real rules. It remembers positions, so one serves a whole match-up."""

    def __init__(self, budget: int | None = None) -> None:
        """With a `budget`, it raises `TooDeep` once it has met so many positions."""
        self._known: dict[Hashable, Chance] = {}
        self._numbers: dict[Unit, int] = {}
        self._limit = budget

    @property
    def size(self) -> int:
        return len(self._known)

    def solve(self, battle: Battle, budget: int | None = None) -> Chance:
        """Return the attacker's chance, or raise `TooDeep` after `budget` new positions."""
        self._limit = None if budget is None else len(self._known) + budget
        try:
            return self._value(battle)
        finally:
            self._limit = None

    def chance_after(self, battle: Battle, action: BattleAction) -> Chance:
        """Return the attacker's chance once this action is taken."""
        values = [self._value(sequel) for sequel in sequels(battle, action)]
        return values[0] if len(values) == 1 else Fraction(sum(values), len(values))

    def _value(self, battle: Battle) -> Chance:
        if battle.winner is not None:
            return int(battle.winner == battle.attacker)
        key = self._key(battle)
        if key in self._known:
            return self._known[key]
        if self._limit is not None and len(self._known) > self._limit:
            raise TooDeep
        goal = int(battle.turn == battle.attacker)
        better = max if goal else min
        best: Chance = 1 - goal
        for action in choices(battle):
            best = better(best, self.chance_after(battle, action))
            if best == goal:
                break
        self._known[key] = best
        return best

    def _key(self, battle: Battle) -> Hashable:
        """Name a position in a way that ignores the fallen and the order of the units."""
        numbers = self._numbers
        aiming = None if battle.aiming is None else battle.sides[battle.turn].units[battle.aiming]
        key: list[object] = [battle.attacker, battle.turn, aiming]
        for side in battle.sides:
            key.append(bytes(side.hand))
            key += sorted([numbers.setdefault(u, len(numbers)) for u in side.units if u.alive])
        return tuple(key)
