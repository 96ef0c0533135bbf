"""Do ranks, dice and skirmishes agree on who is stronger? `make agreement`."""

import sys
from concurrent.futures import ProcessPoolExecutor
from random import Random
from statistics import correlation

from rules.antares.game import ANTARES
from rules.antares.turn import sequence as antares
from rules.core.dice import CommittedDice
from rules.deities.battle import odds
from rules.deities.campaign import conversion
from rules.deities.campaign.scenery import battlefield_for
from rules.deities.model.kinds import Side, Style
from rules.deities.model.units import Unit
from rules.siege.battle import sequence as siege
from rules.siege.battle.computer import best_action
from tests.deities.diagram import RULES

PAIRS = 200
BY_RANKS, BY_DICE, BY_SKIRMISH = 400, 20, 10


def random_army(rng):
    """Return 1 to 12 combat units that one civilization could field."""
    sides = (rng.choice([Side.GOOD, Side.EVIL]), Side.NEUTRAL)
    kinds = [
        id_ for id_, k in RULES.units.items() if k.side in sides and k.style is not Style.NONCOMBAT
    ]
    return tuple(Unit(RULES.sheet(rng.choice(kinds))) for _ in range(rng.randint(1, RULES.stack)))


def pair(number):
    rng = Random(number)
    return random_army(rng), random_army(rng)


def by_ranks(number):
    return odds.chance(odds.Matchup(RULES, *pair(number)), BY_RANKS)


def by_dice(number, battles=BY_DICE):
    armies, dice, rng, wins = pair(number), CommittedDice(str(number)), Random(number), 0
    for _ in range(battles):
        battle = siege.begin(RULES.siege, conversion.dice_armies(RULES, armies, 0), 0, dice).state
        while battle.winner is None:
            battle = siege.resolve(battle, best_action(battle, rng), dice).state
        wins += battle.winner == 0
    return wins / battles


def by_skirmish(number, battles=BY_SKIRMISH):
    armies, dice, rng, wins = pair(number), CommittedDice(str(number)), Random(number), 0
    for seed in range(battles):
        deployed = conversion.new_skirmish(
            RULES, armies, battlefield_for("G", walled=False, seed=seed), (0, 1)
        )
        skirmish = antares.begin(deployed, dice).state
        while waiting := antares.pending(skirmish):
            seat = waiting[0].seat
            action = ANTARES.computers["normal"](antares.view(skirmish, seat), seat, rng)
            skirmish = antares.apply(skirmish, seat, action, dice).state
        wins += conversion.skirmish_winner(skirmish) == 0
    return wins / battles


def ranks_of(values):
    """Give tied values the mean of their places."""
    ordered = sorted(values)
    return [ordered.index(value) + (ordered.count(value) - 1) / 2 for value in values]


def spearman(one, other):
    return correlation(ranks_of(one), ranks_of(other))


def main(pairs=PAIRS):
    with ProcessPoolExecutor() as pool:
        ranks = list(pool.map(by_ranks, range(pairs)))
        for name, method in (("dice", by_dice), ("skirmish", by_skirmish)):
            rates = list(pool.map(method, range(pairs)))
            print(f"{name} against ranks, {pairs} pairs: {spearman(rates, ranks):.3f}", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
