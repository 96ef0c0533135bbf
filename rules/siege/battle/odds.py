"""The attacker's chance before the dice are rolled."""

from fractions import Fraction
from itertools import product
from random import Random

from rules.core.dice import CommittedDice, ScriptedDice
from rules.core.odds import Odds, Progress
from rules.siege.battle.computer import ENDGAME, best_action
from rules.siege.battle.rolls import Cup, hands
from rules.siege.battle.sequence import Armies, begin, resolve
from rules.siege.battle.solver import Chance, Solver, TooDeep, activations_left
from rules.siege.ruleset import SiegeRuleset

EXACT_UP_TO = 6
"""Units in the battle, both sides counted: 3 against 3."""
SAMPLES, MOST_SAMPLES = 1000, 4000
"""The more are taken for as long as every roll can be solved whole."""
_POSITIONS_A_SAMPLE, _POSITIONS_IN_ALL = 1500, 300_000


def odds(rules: SiegeRuleset, armies: Armies, progress: Progress = iter) -> Odds:
    """Return the chance that the first army beats the second when it attacks."""
    if sum(map(len, armies)) <= EXACT_UP_TO:
        chance = exact_chance(rules, armies, (Cup(len(armies[0])), Cup(len(armies[1]))), progress)
        return Odds(chance, "Every roll is solved, with both sides playing for the win.")
    return _sampled(rules, armies, progress)


def exact_chance(
    rules: SiegeRuleset, armies: Armies, cups: tuple[Cup, Cup], progress: Progress = iter
) -> Fraction:
    solver, (first, second) = Solver(), map(hands, cups)
    wins: Chance = 0
    for ours, theirs in progress(list(product(first, second))):
        battle = begin(rules, armies, 0, ScriptedDice(ours + theirs)).state
        wins += first[ours] * second[theirs] * solver.solve(battle)
    return Fraction(wins, sum(first.values()) * sum(second.values()))


def _sampled(rules: SiegeRuleset, armies: Armies, progress: Progress) -> Odds:
    """Let the computer play each roll until the rest is small enough to solve.

    The horizon starts at the whole battle, and draws in whenever solving proves too dear.
    """
    solver, dice, rng = Solver(), CommittedDice("odds"), Random(0)
    horizon = units = sum(map(len, armies))
    wins: Chance = 0
    samples = 0
    for _ in progress(range(MOST_SAMPLES)):
        if samples >= SAMPLES and (horizon < units or solver.size > _POSITIONS_IN_ALL):
            break
        samples += 1
        battle = begin(rules, armies, 0, dice).state
        while True:
            while battle.winner is None and activations_left(battle) > horizon:
                battle = resolve(battle, best_action(battle, rng), dice).state
            try:
                wins += solver.solve(battle, _POSITIONS_A_SAMPLE if horizon > ENDGAME else None)
                break
            except TooDeep:
                horizon -= 1
    method = (
        "Each sampled roll is solved, with both sides playing for the win."
        if horizon == units
        else f"The computer plays both sides, perfectly for at least the last {horizon} dice. "
        "The margin covers the luck of the sample, not its mistakes."
    )
    return Odds(Fraction(wins, samples), method, samples)
