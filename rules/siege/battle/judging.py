"""A review's judgement of a move in a battle: a proof if the solver has one, or else an opinion."""

from contextlib import suppress
from random import Random

from rules.core.judgement import SOUND, Finding, Judgement, opinion
from rules.siege.battle.actions import BattleAction
from rules.siege.battle.computer import hard_action, play_out
from rules.siege.battle.solver import Chance, Solver, TooDeep, activations_left
from rules.siege.battle.state import Battle
from rules.siege.battle.tactics import promises, sequels

IN_A_DUEL, IN_A_WAR = 20_000, 4000
"""The positions that are spent on a move. A war has many battles, and none is the whole game."""
_SOLVABLE, _PLAYOUTS = 12, 16
_CLEAR = 0.6
"""The share of the battle that a move must cost to be doubted."""
_UNITS_A_FAULT = 4


def judge(battle: Battle, action: BattleAction, positions: int) -> Judgement:
    if activations_left(battle) <= _SOLVABLE:
        with suppress(TooDeep):
            return _solved(battle, action, Solver(positions))
    return _played_out(battle, action)


def _own(battle: Battle, attackers: Chance) -> Chance:
    return attackers if battle.turn == battle.attacker else 1 - attackers


def _solved(battle: Battle, action: BattleAction, solver: Solver) -> Judgement:
    """A chance that hangs on a reroll is exact too, but proves nothing."""
    if (played := _own(battle, solver.chance_after(battle, action))) == 1:
        return Judgement(Finding.WINNING)
    better, best, leads = action, played, promises(battle)
    for other in sorted(leads, key=leads.__getitem__, reverse=True):
        if (chance := _own(battle, solver.chance_after(battle, other))) > best:
            better, best = other, chance
        if best == 1:
            break
    if best == 0:
        return Judgement(Finding.HOPELESS)
    if (played, best) == (0, 1):
        units = sum(len(side.units) for side in battle.sides)
        return Judgement(Finding.THROWN, better, 1 + units / _UNITS_A_FAULT)
    return opinion(better, float(best - played) / _CLEAR)


def _played_out(battle: Battle, action: BattleAction) -> Judgement:
    rng, solver = Random(0), Solver()

    def share(choice: BattleAction) -> float:
        starts = sequels(battle, choice)
        ends = (play_out(starts[n % len(starts)], rng, solver) for n in range(_PLAYOUTS))
        return float(sum(_own(battle, end) for end in ends)) / _PLAYOUTS

    if (played := share(action)) > 1 - _CLEAR or (better := hard_action(battle, rng)) == action:
        return SOUND
    return opinion(better, (share(better) - played) / _CLEAR)
