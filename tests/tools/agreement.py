"""Do ranks, dice and skirmishes agree on who is stronger? `make agreement`."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import count
from random import Random
from statistics import correlation, fmean

from rules.antares.game import ANTARES
from rules.antares.turn import sequence as antares
from rules.core.dice import CommittedDice
from rules.core.ruleset import RulesetId
from rules.deities.battle import odds
from rules.deities.campaign import conversion, prospects, stakes
from rules.deities.campaign.scenery import battlefield_for
from rules.deities.model.kinds import Side, Style
from rules.deities.model.ruleset import RULESETS
from rules.deities.model.terrain import Terrain
from rules.deities.model.units import Unit
from rules.siege.battle import sequence as siege
from rules.siege.battle.computer import best_action

PAIRS = 200
BY_RANKS, BY_DICE, BY_SKIRMISH = 400, 20, 10
NEWEST = RULESETS.newest.id.edition
_GLANCE, _LARGEST_CLOSE, _FAITH = 20, 6, 150


def random_army(rules, rng, most):
    """Return combat units that one civilization could field."""
    sides = (rng.choice([Side.GOOD, Side.EVIL]), Side.NEUTRAL)
    kinds = [
        id_ for id_, k in rules.units.items() if k.side in sides and k.style is not Style.NONCOMBAT
    ]
    return tuple(Unit(rules.sheet(rng.choice(kinds))) for _ in range(rng.randint(1, most)))


def any_pair(number, edition=NEWEST):
    """Return 1 to 12 units a side on grassland, with no faith."""
    rules, rng = RULESETS[RulesetId(edition)], Random(number)
    return odds.Matchup(rules, *(random_army(rules, rng, rules.stack) for _ in range(2)))


def close_pair(number, edition=NEWEST):
    """Return up to six a side that the newest edition has fought by hand, half with faith.

    A third are in the open, a third in a city and a third behind walls.
    """
    rules = RULESETS[RulesetId(edition)]
    bonus, faith = (0, rules.city_bonus, rules.walls_bonus)[number % 3], _FAITH * (number % 2)
    for attempt in count():
        judged, matchup = (
            odds.Matchup(
                each,
                *(random_army(each, rng, _LARGEST_CLOSE) for _ in range(2)),
                bonus,
                (faith, faith),
            )
            for each in (RULESETS.newest, rules)
            for rng in [Random(f"{number}/{attempt}")]
        )
        if (
            stakes.is_worth_fighting(judged, _terrain(judged))
            and 0 < odds.chance(judged, _GLANCE) < 1
        ):
            return matchup
    raise AssertionError


def _terrain(matchup):
    return Terrain.CITY if matchup.bonus else Terrain.GRASSLAND


def by_ranks(matchup, battles=BY_RANKS):
    return odds.chance(matchup, battles)


def by_dice(matchup, seed, battles=BY_DICE):
    rules, dice, rng, wins = matchup.rules, CommittedDice(str(seed)), Random(seed), 0
    armies = conversion.dice_armies(rules, prospects.fielded(matchup), matchup.bonus)
    for _ in range(battles):
        battle = siege.begin(rules.siege, armies, 0, dice).state
        while battle.winner is None:
            battle = siege.resolve(battle, best_action(battle, rng), dice).state
        wins += battle.winner == 0
    return wins / battles


def by_skirmish(matchup, seed, battles=BY_SKIRMISH):
    rules, dice, rng, wins = matchup.rules, CommittedDice(str(seed)), Random(seed), 0
    armies, walled = prospects.fielded(matchup), matchup.bonus == rules.walls_bonus
    for table in range(battles):
        battlefield = battlefield_for(_terrain(matchup), walled=walled, seed=table)
        deployed = conversion.new_skirmish(rules, armies, battlefield, (0, 1), matchup.bonus)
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


def rates(draw, edition, number, dice=BY_DICE, skirmishes=BY_SKIRMISH):
    """Return the attacker's rate in each system. Where units cannot fight by hand, ranks decide."""
    matchup = draw(number, edition)
    ranks = by_ranks(matchup)
    if not stakes.is_worth_fighting(matchup, Terrain.CITY):
        return ranks, ranks, ranks
    return ranks, by_dice(matchup, number, dice), by_skirmish(matchup, number, skirmishes)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pairs", type=int, nargs="?", default=PAIRS)
    parser.add_argument("--first", type=int, default=0, help="the first pair's seed")
    parser.add_argument("--edition", type=int, default=NEWEST)
    parser.add_argument("--skirmishes", type=int, default=BY_SKIRMISH)
    parser.add_argument("--workers", type=int)
    parser.add_argument("--close", action="store_true", help="only the close battles")
    given = parser.parse_args()
    numbers = range(given.first, given.first + given.pairs)
    with ProcessPoolExecutor(given.workers) as pool:
        for draw in (close_pair,) if given.close else (any_pair, close_pair):
            fight = partial(rates, draw, given.edition, skirmishes=given.skirmishes)
            ranks, *others = zip(*pool.map(fight, numbers), strict=True)
            for name, found in zip(("dice", "skirmish"), others, strict=True):
                gap = fmean(abs(one - other) for one, other in zip(found, ranks, strict=True))
                print(
                    f"{draw.__name__} × {given.pairs}, {name} against ranks: "
                    f"{spearman(found, ranks):.2f}, {100 * gap:.0f} points apart",
                    flush=True,
                )


if __name__ == "__main__":
    main()
