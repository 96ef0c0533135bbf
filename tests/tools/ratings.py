"""Simulated servers of players of known strength, some dishonest, through the real rating code.

A cheat's server has the same strengths, pairings and luck as the honest one of the same seed.
"""

import argparse
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from itertools import count
from random import Random
from statistics import correlation, fmean, stdev

from storage import schema
from storage.people import placings
from storage.people.placings import Finisher, Result
from storage.people.rating_model import Rating

PLAYERS, GAMES, SPREAD = 40, 1000, 200
"""Strengths are normal on Elo's scale, with that deviation."""
CHEAT, ALTS = 1, range(101, 111)
START = datetime(2030, 1, 1, tzinfo=UTC)


class Server:
    """Four games end each day. All of the cheat's accounts play at the cheat's own strength."""

    def __init__(self, seed):
        self.connection = sqlite3.connect(":memory:", isolation_level=None)
        schema.migrate(self.connection, 0)
        self.rng, self.own_rng = Random(seed), Random(f"cheat {seed}")
        self.strength = {user: self.rng.gauss(0, SPREAD) for user in range(1, PLAYERS + 1)}
        self.strength |= dict.fromkeys(ALTS, self.strength[CHEAT])
        self.tables, self.played = count(1), 0

    def close(self):
        self.connection.close()

    def enter(self, winners, losers, drawn=False):
        finishers = [Finisher(user, 0, 1) for user in winners]
        finishers += [Finisher(user, 1, 1 if drawn else 2) for user in losers]
        result, now = Result("game", tuple(finishers), drawn), START + timedelta(self.played / 4)
        placings.rate(self.connection, 1, next(self.tables), result, now)

    def chance(self, one, other):
        lead = fmean(map(self.strength.get, one)) - fmean(map(self.strength.get, other))
        return 1 / (1 + 10 ** (-lead / 400))

    def play(self, one, other, luck):
        self.enter(*((one, other) if luck < self.chance(one, other) else (other, one)))

    def run(self, until, cheats_game=None):
        while self.played < until:
            self.played += 1
            pair, luck = sorted(self.rng.sample(range(1, PLAYERS + 1), 2)), self.rng.random()
            ((CHEAT in pair and cheats_game) or Server.play)(self, pair[:1], pair[1:], luck)

    def strangers(self, number=1):
        return self.own_rng.sample(range(2, PLAYERS + 1), number)

    def board(self):
        """The real players, in the leaderboard's order."""
        query = f"SELECT user_id, {', '.join(Rating.__struct_fields__)} FROM ratings"
        found = {user: Rating(*rest) for user, *rest in self.connection.execute(query)}
        ratings = {user: found.get(user, Rating()) for user in range(1, PLAYERS + 1)}
        return dict(sorted(ratings.items(), key=lambda r: (-r[1].established, -r[1].points)))

    def rank_correlation(self):
        by_strength = sorted(self.board(), key=self.strength.get, reverse=True)
        return correlation(range(PLAYERS), [by_strength.index(user) for user in self.board()])


def calls_off_the_stronger(server, own, other, luck):
    if server.chance(own, other) >= 0.5:
        server.play(own, other, luck)


def leaves_on_bad_dice(server, own, other, luck):
    """The first dice tell half of the luck. To leave after them, by any route, is to lose."""
    if (luck + server.own_rng.random()) / 2 > 0.6:
        server.enter(other, own)
    else:
        server.play(own, other, luck)


def new_accounts(server):
    for alt in ALTS:
        server.enter([CHEAT], [alt])


def one_account_again_and_again(server):
    for _ in range(50):
        server.enter([CHEAT], ALTS[:1])


def draws(server):
    for alt in [*ALTS] * 3:
        server.enter([CHEAT], [alt], drawn=True)


def ring(server):
    """Each account beats three others and the cheat, and then loses to the cheat three times."""
    for number, alt in enumerate(ALTS):
        for loser in [*(ALTS[number - step] for step in (1, 2, 3)), CHEAT]:
            server.enter([alt], [loser])
    for _ in range(3):
        new_accounts(server)


def teammates(server):
    """Each account loses four games on purpose, and then plays beside the cheat against two."""
    for alt in ALTS:
        for stranger in server.strangers(4):
            server.enter([stranger], [alt])
        server.play([CHEAT, alt], server.strangers(2), server.own_rng.random())


def saboteurs(server):
    """Each account joins a stranger's team, and throws the game."""
    for alt in ALTS:
        server.enter([CHEAT, *server.strangers()], [alt, *server.strangers()])


def resigners(server):
    """Each account first resigns to six real players."""
    for alt in ALTS:
        for stranger in server.strangers(6):
            server.enter([stranger], [alt])
    new_accounts(server)


def veterans(server):
    """Each account first plays six real players in earnest."""
    for alt in ALTS:
        for stranger in server.strangers(6):
            server.play([alt], [stranger], server.own_rng.random())
    new_accounts(server)


DODGERS = (calls_off_the_stronger, leaves_on_bad_dice)
FARMS = (
    new_accounts,
    one_account_again_and_again,
    draws,
    ring,
    teammates,
    saboteurs,
    resigners,
    veterans,
)


def season(seed, *, dodger=None, farm=None, after=0):
    """Return the rank correlation, and the cheat's rating. They farm `after` so many games."""
    with closing(Server(seed)) as server:
        if farm:
            server.run(after)
            farm(server)
        server.run(GAMES, dodger)
        return server.rank_correlation(), server.board()[CHEAT]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=50)
    parser.add_argument("--first", type=int, default=1000)
    arguments = parser.parse_args()
    seeds = range(arguments.first, arguments.first + arguments.seeds)
    rhos, honest = zip(*map(season, seeds), strict=True)
    under = sum(rho < 0.9 for rho in rhos)
    print(f"rank correlation: mean {fmean(rhos):.3f}, least {min(rhos):.3f}, {under} under 0.9")

    def report(name, **cheat):
        cheated = (season(seed, **cheat)[1] for seed in seeds)
        gains = [one.points - other.points for one, other in zip(cheated, honest, strict=True)]
        error = stdev(gains) / len(gains) ** 0.5
        print(f"{name}: {fmean(gains):+.1f} ± {error:.1f} points", flush=True)

    for dodger in DODGERS:
        report(dodger.__name__, dodger=dodger)
    for farm in FARMS:
        for after in (0, GAMES // 2):
            report(f"{farm.__name__}, after {after} games", farm=farm, after=after)


if __name__ == "__main__":
    main()
