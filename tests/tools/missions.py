"""`make missions`: how often `normal` and `random` win each mission against its own rivals.

With `--record` it finds and stores a line that wins each with three stars instead.
"""

import argparse
import sys
from time import process_time

from rules.core.missions import MOST_STARS
from tests.missions.playing import MISSIONS, play, stars_in, write_line

_MOST_TRIES = 2000


def _stars(game, mission, level, seeds, games):
    states = (play(game, mission, f"{seeds}/{n}", level)[0] for n in range(games))
    return [stars_in(game, mission, state) for state in states]


def measure(game, mission, asked):
    began = process_time()
    normal = _stars(game, mission, "normal", asked.seeds, asked.games)
    random = _stars(game, mission, "random", asked.seeds, asked.random_games)
    shares = (f"{sum(map(bool, stars))} of {len(stars)}" for stars in (normal, random))
    cells = [mission.design.number, mission.title, *shares, normal.count(MOST_STARS)]
    print("", *cells, f"{process_time() - began:.0f}", "", sep=" | ", flush=True)


def record(game, mission):
    for number in range(_MOST_TRIES):
        state, choices = play(game, mission, seed := f"line/{number}", "hard")
        if stars_in(game, mission, state) == MOST_STARS:
            write_line(game, mission, seed, choices)
            print(f"{mission.id}: three stars at try {number + 1}", flush=True)
            return
    sys.exit(f"{mission.id}: `hard` won three stars in none of {_MOST_TRIES} games")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ids", nargs="*", metavar="MISSION", help="all, if none is named")
    parser.add_argument("--record", action="store_true")
    parser.add_argument("--games", type=int, default=200, help="of normal's")
    parser.add_argument("--random-games", type=int, default=100)
    parser.add_argument("--seeds", default="measure", help="tune on any other word")
    asked = parser.parse_args()
    if unknown := set(asked.ids) - set(MISSIONS):
        parser.error(f"no such mission: {', '.join(unknown)}. There are {', '.join(MISSIONS)}")
    if not asked.record:
        print(" | No. | Mission | normal wins | random wins | normal's three stars | Seconds |")
    for id_ in asked.ids or MISSIONS:
        if asked.record:
            record(*MISSIONS[id_])
        else:
            measure(*MISSIONS[id_], asked)


if __name__ == "__main__":
    main()
