"""How long the hard level thinks, in processor time: `make thinking`."""

from statistics import quantiles
from time import process_time

from bot.chat.catalogue import catalogue
from bot.cli.output import print_table
from bot.registry import GAMES
from rules.core.options import settle
from rules.core.self_play import play_match
from rules.deities.model.actions import EndTurn

RUNS = [
    ("siege", 2, 20),
    ("war", 2, 5),
    ("antares", 2, 5),
    ("deities", 2, 5),
    ("deities", 6, 1),
    ("war", 4, 2),
    ("campaign", 2, 1),
]


class Timed:
    def __init__(self, player):
        self.player, self.decisions, self.turns = player, [], [0.0]

    def __call__(self, view, seat, rng):
        start = process_time()
        action = self.player(view, seat, rng)
        self.decisions.append(process_time() - start)
        self.turns[-1] += self.decisions[-1]
        if isinstance(action, EndTurn):
            self.turns.append(0.0)
        return action


def row(kind, seats, games):
    _, kit, options = catalogue(GAMES)[kind]
    line_up = [Timed(kit.game.computers["hard"]) for _ in range(seats)]
    for number in range(games):
        play_match(kit.game, settle(kit.game.options, options), line_up, 1, number)
    times = [time for player in line_up for time in player.decisions]
    turn = f"{max(max(player.turns) for player in line_up):.2f} s" if kind == "deities" else ""
    high = quantiles(times, n=100, method="inclusive")[-1]
    return kind, seats, games, len(times), f"{high:.2f} s", f"{max(times):.2f} s", turn


if __name__ == "__main__":
    head = ("Game", "Seats", "Games", "Decisions", "99th percentile", "Longest", "Longest turn")
    print_table(head, [row(*run) for run in RUNS])
