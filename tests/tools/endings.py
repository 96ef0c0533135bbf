"""How games of Deities end, for docs/balance.md.

python -m tests.tools.endings [PLAYERS [GAMES [SEED [OPTION=VALUE...]]]]
"""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import median

from rules.core.options import settle
from rules.core.self_play import play_match, read_player
from rules.deities.game import DEITIES
from rules.deities.world.income import mana_income
from tests.tools.balance import SEED, share

LINES = [
    ("normal,random", 40),
    ("normal:good,normal:evil", 200),
    (",".join(["normal"] * 6), 20),
]
HALF_TIME, EARLY, LATE = 12, 12, 20
TOLD = ("won by", "decided", "a claim", "a pact", "used: Create", "used: Close", "used: Consecrate")


def play(players, seed, options, number):
    """Return a game's last round, what is to be counted of it, and the mana that was left over."""
    line_up = [read_player(DEITIES, name)[1] for name in players.split(",")]
    match = play_match(DEITIES, settle(DEITIES.options, options), line_up, seed, number)
    states = [move.position.state for move in match.moves]
    last, facts = states[-1], {m for m in match.summary(DEITIES).milestones if m.startswith(TOLD)}
    if not any(fact.startswith(TOLD[:2]) for fact in facts):
        facts.add("won by conquest")
    facts |= {f"{last.civs[seat].side} wins" for seat in match.winners}
    facts |= {"the first seat wins"} if 0 in match.winners else set()
    facts |= {f"ends before round {EARLY}"} if last.round < EARLY else set()
    scores = DEITIES.scores(next((s for s in states if s.round > HALF_TIME), last))
    if any(scores[seat] < max(scores) for seat in match.winners):
        facts.add("won from behind at half time")
    unspent = [
        before.civs[move.seat].mana / max(1, mana_income(before, move.seat))
        for before, move in zip(states, match.moves[1:], strict=False)
        if before.round == LATE and isinstance(move.action, DEITIES.study.endings)
    ]
    return last.round, facts, unspent


def measure(players, games=200, seed=SEED, *options):
    one = partial(play, players, int(seed), dict(option.split("=") for option in options))
    with ProcessPoolExecutor() as pool:
        rounds, facts, unspent = zip(*pool.map(one, range(int(games))), strict=True)
    print(f"{players}, {games} games: median last round {median(rounds)}")
    for fact, count in sorted(Counter(fact for some in facts for fact in some).items()):
        print(f"  {fact}: {share(count, int(games))}")
    if turns := [turns for some in unspent for turns in some]:
        print(f"  mana left at the end of turn {LATE}: {median(turns):.2f} turns' income")


if __name__ == "__main__":
    for line in [sys.argv[1:]] if sys.argv[1:] else LINES:
        measure(*line)
