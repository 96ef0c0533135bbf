"""On which units the players of Deities spend their mana and labor, for docs/balance.md.

python -m tests.tools.spending [PLAYERS [GAMES [SEED [OPTION=VALUE...]]]]
"""

import sys
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from rules.core.options import settle
from rules.core.self_play import play_match, read_player
from rules.deities.game import DEITIES
from rules.deities.model.events import Produced
from rules.deities.world import production
from tests.tools.balance import share

SEED = 14
"""Not that of the other figures, by which `evil_arms` was set."""


def spent(facts, rules, seat):
    """Return the cost of all that a seat built or bought, by unit. Holdings are left out."""
    costs = Counter()
    for fact in facts:
        made = isinstance(fact, Produced) and fact.owner == seat
        if made and not production.holding_of(fact.item):
            costs[rules.kind(fact.item).name] += production.cost(rules, fact.item)
    return costs


def play(players, seed, options, number):
    """Return for each seat its player and side, whether it won, and what it spent."""
    names, line_up = zip(*(read_player(DEITIES, name) for name in players.split(",")), strict=True)
    match = play_match(DEITIES, settle(DEITIES.options, options), line_up, seed, number)
    last = match.moves[-1].position.state
    facts = [news.fact for move in match.moves for news in move.events]
    return [
        (
            f"{names[place].partition(':')[0]} as {last.civs[seat].side}",
            seat in match.winners,
            spent(facts, last.rules, seat),
        )
        for seat, place in enumerate(match.seating)
    ]


def measure(players="hard:good,hard:evil", games=200, seed=SEED, *options):
    one = partial(play, players, int(seed), dict(option.split("=") for option in options))
    wins, totals = defaultdict(list), defaultdict(Counter)
    with ProcessPoolExecutor() as pool:
        for seats in pool.map(one, range(int(games))):
            for who, won, costs in seats:
                wins[who].append(won)
                totals[who] += costs
    for who, costs in sorted(totals.items()):
        print(f"{who} wins {share(sum(wins[who]), len(wins[who]))} of {len(wins[who])} games")
        for unit, cost in costs.most_common():
            print(f"  {unit}: {cost / costs.total():.1%}")


if __name__ == "__main__":
    measure(*sys.argv[1:])
