"""How the computer fights a battle."""

from random import Random

from rules.siege.battle.actions import BattleAction
from rules.siege.battle.choices import choices
from rules.siege.battle.solver import Solver, activations_left
from rules.siege.battle.state import Battle
from rules.siege.battle.tactics import promise

ENDGAME = 4
"""With this many activations left, both sides counted, it plays perfectly."""


def best_action(battle: Battle, whim: Random) -> BattleAction:
    """Pick the most promising action, by chance among equals."""
    actions = list(choices(battle))
    whim.shuffle(actions)
    actions.sort(key=lambda action: promise(battle, action), reverse=True)
    if activations_left(battle) > ENDGAME:
        return actions[0]
    solver = Solver()
    better = max if battle.turn == battle.attacker else min
    return better(actions, key=lambda action: solver.chance_after(battle, action))
