"""The exact value of a battle when both sides play for the win."""

from collections.abc import Hashable, Iterator
from fractions import Fraction

from rules.siege.battle.actions import BattleAction
from rules.siege.battle.bounds import foregone
from rules.siege.battle.choices import choices
from rules.siege.battle.outcomes import outcomes
from rules.siege.battle.sequence import verdict
from rules.siege.battle.state import Battle, Side, Unit
from rules.siege.battle.tactics import sequels

Chance = Fraction | int


class TooDeep(Exception):
    """The position needs more work than the solver was allowed."""


def activations_left(battle: Battle) -> int:
    return sum([unit.ready for side in battle.sides for unit in side.units])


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
        return _mean([self._value(sequel) for sequel in sequels(battle, action)])

    def _value(self, battle: Battle) -> Chance:
        if battle.winner is not None:
            return int(battle.winner == battle.attacker)
        attacking = battle.turn == battle.attacker
        if battle.aiming is not None:
            better = max if attacking else min
            return better(self.chance_after(battle, aim) for aim in choices(battle))
        ours, theirs = battle.sides[battle.turn], battle.sides[1 - battle.turn]
        chance = self._to_move(ours, theirs, attacking, battle.rules.firebomb_defense)
        return chance if attacking else 1 - chance

    def _to_move(self, ours: Side, theirs: Side, attacking: bool, bombed: int) -> Chance:
        """Return the chance of the side that is to give a die."""
        if (wins := foregone(ours, theirs, attacking=attacking)) is not None:
            return int(wins)
        key = attacking, self._name(ours), self._name(theirs)
        if (best := self._known.get(key)) is not None:
            return best
        if self._limit is not None and len(self._known) > self._limit:
            raise TooDeep
        best = 0
        for chance in self._chances(ours, theirs, attacking, bombed):
            if (best := max(best, chance)) == 1:
                break
        self._known[key] = best
        return best

    def _chances(self, ours: Side, theirs: Side, attacking: bool, bombed: int) -> Iterator[Chance]:
        for _, _, sides, by_chance, blows in outcomes(ours, theirs, bombed):
            for _, enemy in blows:
                chances = (self._moved(side, enemy, attacking, bombed) for side in sides)
                yield from [_mean(list(chances))] if by_chance else chances

    def _moved(self, ours: Side, theirs: Side, attacking: bool, bombed: int) -> Chance:
        """Return the chance of the side that has just played."""
        if (wins := verdict(ours, theirs, attacking=attacking)) is not None:
            return int(wins)
        if theirs.ready:
            return 1 - self._to_move(theirs, ours, not attacking, bombed)
        return self._to_move(ours, theirs, attacking, bombed)

    def _name(self, side: Side) -> Hashable:
        """Name a side in a way that ignores the fallen and the order of the units."""
        numbers = self._numbers
        return side.hand, *sorted(
            [numbers.setdefault(u, len(numbers)) for u in side.units if u.alive]
        )


def _mean(chances: list[Chance]) -> Chance:
    return chances[0] if len(chances) == 1 else Fraction(sum(chances), len(chances))
