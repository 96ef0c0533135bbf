"""What wins in a battle without chance, and how the enemy answers each move."""

from fractions import Fraction

from rules.core.dice import ScriptedDice
from rules.siege.battle.actions import BattleAction
from rules.siege.battle.choices import choices
from rules.siege.battle.sequence import resolve
from rules.siege.battle.solver import Solver
from rules.siege.battle.state import Battle
from rules.siege.battle.tactics import promises
from rules.siege.puzzle.puzzle import ENEMY, PLAYER, Branch


def after(battle: Battle, move: BattleAction) -> Battle:
    return resolve(battle, move, ScriptedDice()).state


def gain(battle: Battle, move: BattleAction) -> int:
    """Return the lead in the totals that a move gives its side at once, with its special's aim."""
    sequel = after(battle, move)
    if sequel.aiming is not None:
        return max(gain(sequel, aim) for aim in choices(sequel))
    return sequel.sides[battle.turn].total - sequel.sides[1 - battle.turn].total


def _by_promise(battle: Battle) -> list[BattleAction]:
    return sorted(choices(battle), key=promises(battle).__getitem__, reverse=True)


class Analysis:
    """Its answers follow from the rules alone, and not from how the solver finds them."""

    def __init__(self) -> None:
        self._solver = Solver()

    def is_won(self, battle: Battle) -> bool:
        """Whether the player wins against every defence."""
        return self._solver.solve(battle) == (battle.attacker == PLAYER)

    def wins(self, battle: Battle, move: BattleAction) -> bool:
        return self.is_won(after(battle, move))

    def branches(self, battle: Battle) -> tuple[Branch, ...]:
        """Answer each of the player's moves, and each that may follow those that win."""
        return tuple(self._branch(battle, move) for move in choices(battle))

    def _branch(self, battle: Battle, move: BattleAction) -> Branch:
        battle = after(battle, move)
        sequel: list[BattleAction] = []
        wins = self.is_won(battle)
        while battle.winner is None:
            if wins and battle.turn == PLAYER and len(list(choices(battle))) > 1:
                return Branch(move, wins, tuple(sequel), self.branches(battle))
            sequel.append(self._defence(battle) if wins else self._refutation(battle))
            battle = after(battle, sequel[-1])
        return Branch(move, wins, tuple(sequel))

    def _defence(self, battle: Battle) -> BattleAction:
        """Every defence loses. The best leaves the smallest share of answers that win."""
        return min(_by_promise(battle), key=lambda move: self._leeway(after(battle, move)))

    def _leeway(self, battle: Battle) -> Fraction:
        if not (moves := list(choices(battle))):
            return Fraction(1)
        if battle.turn == ENEMY:
            return min(self._leeway(after(battle, move)) for move in moves)
        return Fraction(sum(self.wins(battle, move) for move in moves), len(moves))

    def _refutation(self, battle: Battle) -> BattleAction:
        """In a lost battle, each side makes the most natural move that leaves it lost."""
        return next(move for move in _by_promise(battle) if not self.wins(battle, move))
