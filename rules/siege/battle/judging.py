"""A review's judgement of a move in a battle: a proof if the solver has one, or else an opinion."""

from collections.abc import Mapping
from contextlib import suppress
from random import Random

from rules.core.judgement import SOUND, Finding, Judgement, opinion
from rules.core.text.phrases import phrase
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
_UNITS_A_FAULT, _CLEAR_PIPS = 4, 5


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
        return _in_a_lost_battle(battle, action, leads)
    if (played, best) == (0, 1):
        units = sum(len(side.units) for side in battle.sides)
        return Judgement(Finding.THROWN, better, 1 + units / _UNITS_A_FAULT)
    return opinion(better, float(best - played) / _CLEAR)


def _in_a_lost_battle(
    battle: Battle, action: BattleAction, leads: Mapping[BattleAction, float]
) -> Judgement:
    """An enemy may still slip, so a move that gives away many pips is doubted even here."""
    played = leads.get(action)
    if played is not None and max(leads.values()) - played >= _CLEAR_PIPS:
        better = hard_action(battle, Random(0))
        if leads.get(better, played) - played >= _CLEAR_PIPS:
            flaw = phrase("The best play would beat any move here, but this made it easy.")
            return Judgement(Finding.HOPELESS, better, 1, flaw)
    return Judgement(Finding.HOPELESS)


def _played_out(battle: Battle, action: BattleAction) -> Judgement:
    rng, solver = Random(0), Solver()

    def share(choice: BattleAction) -> float:
        starts = sequels(battle, choice)
        ends = (play_out(starts[n % len(starts)], rng, solver) for n in range(_PLAYOUTS))
        return float(sum(_own(battle, end) for end in ends)) / _PLAYOUTS

    if (played := share(action)) > 1 - _CLEAR or (better := hard_action(battle, rng)) == action:
        return SOUND
    return opinion(better, (share(better) - played) / _CLEAR)
