"""How the computer fights a battle, at each level. Its effort is counted in positions.

`normal` looks one die ahead, and solves the last four. `hard` solves a small battle, and plays a
larger one out.
"""

from collections.abc import Callable
from contextlib import suppress
from random import Random

from rules.siege.battle.actions import BattleAction
from rules.siege.battle.choices import choices
from rules.siege.battle.solver import Chance, Solver, TooDeep, activations_left
from rules.siege.battle.state import Battle
from rules.siege.battle.tactics import most_promising, promises, sequels

Fighter = Callable[[Battle, Random], BattleAction]

ENDGAME = 4
"""With this many activations left, both sides counted, the normal level plays perfectly."""
SOLVABLE, _POSITIONS = 8, 1500
"""With this many, the hard level tries to solve the battle, within so many positions."""
_CANDIDATES, _PLAYOUTS, _EFFORT = 6, 4, 12_000
_SLIP = 0.4
_POOR_DIE = 3


def _ranked(battle: Battle, rng: Random) -> list[BattleAction]:
    """Return the choices with the most promising first, and equals in a random order."""
    actions = list(choices(battle))
    rng.shuffle(actions)
    return sorted(actions, key=promises(battle).__getitem__, reverse=True)


def easy_action(battle: Battle, rng: Random) -> BattleAction:
    """Look one move ahead, and often settle for any of the better half."""
    actions = _ranked(battle, rng)
    return rng.choice(actions[: len(actions) // 2 + 1]) if rng.random() < _SLIP else actions[0]


def best_action(battle: Battle, rng: Random) -> BattleAction:
    """Look one move ahead, and solve the last few."""
    actions = _ranked(battle, rng)
    if activations_left(battle) > ENDGAME:
        return actions[0]
    solver = Solver()
    better = max if battle.turn == battle.attacker else min
    return better(actions, key=lambda action: solver.chance_after(battle, action))


def play_out(battle: Battle, rng: Random, solver: Solver) -> Chance:
    """Return the attacker's win with `best_action` on both sides, or its chance in the endgame.

    It makes the same choices as often, but neither ranks the others nor plays the solved moves.
    """
    while battle.winner is None and activations_left(battle) > ENDGAME:
        battle = rng.choice(sequels(battle, rng.choice(most_promising(battle))))
    return solver.solve(battle)


def poor_dice(hand: tuple[int, ...]) -> tuple[int, ...]:
    """Return the dice that a reroll would improve on average."""
    return tuple(face for face in hand if face <= _POOR_DIE)


def hard_action(battle: Battle, rng: Random) -> BattleAction:
    """Take a sure win if one can be found. Otherwise play the best few out, and count."""
    actions, left = _ranked(battle, rng), activations_left(battle)
    if left <= ENDGAME:
        return best_action(battle, rng)
    if left <= SOLVABLE:
        solver, win = Solver(_POSITIONS), int(battle.turn == battle.attacker)
        with suppress(TooDeep):
            for action in actions:
                if solver.chance_after(battle, action) == win:
                    return action
    # A playout weighs about this many positions.
    playouts = _EFFORT // (len(actions) * left // 3 + 1)
    candidates = actions[: max(1, min(_CANDIDATES, playouts))]
    repeats = min(_PLAYOUTS, playouts // len(candidates))
    return max(
        candidates,
        key=lambda action: sum(_margin_after(battle, action, rng) for _ in range(repeats)),
    )


def _margin_after(battle: Battle, action: BattleAction, rng: Random) -> float:
    side = battle.turn
    battle = rng.choice(sequels(battle, action))
    while battle.winner is None:
        battle = rng.choice(sequels(battle, best_action(battle, rng)))
    return (battle.winner == side) + (battle.sides[side].total - battle.sides[1 - side].total) / 50


FIGHTERS: dict[str, Fighter] = {"easy": easy_action, "normal": best_action, "hard": hard_action}
