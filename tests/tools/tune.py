"""Tune the hard computer's weights by self-play: `make tune ARGS="SUBJECT GAMES [SEED]"`.

An evolution strategy. Each trial moves every weight up or down by one factor at random, and plays
one seed with that and with its opposite. The weights then step towards what did better, once the
luck of the dice is taken out. The mean of the later steps is written to the game's `data`.
"""

import os
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from importlib.resources import files
from itertools import product
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from bot.registry import GAMES
from rules.antares.computer import players as antares
from rules.antares.computer.weights import Weights
from rules.core.luck import summed
from rules.core.options import settle
from rules.core.self_play import play_match, read_player
from rules.core.weights import read_weights
from rules.deities.computer import players as deities
from rules.siege.war.computer import players as war
from rules.siege.war.computer import tempers

HEADING = (
    "# Written by `make tune`. The computer's `Weights` or `Temper` says what each one means.\n"
)
FIRST_SEED = 1000
"""The seeds below it are for reports."""
NUDGE, STEP, TRIALS_A_STEP = 0.35, 0.035, 20
"""The first two are in the logarithm of a weight. The step is for each standard error of a gain."""


class Subject(NamedTuple):
    game_id: str
    file: str
    shape: object
    play_by: object
    tables: list[tuple[str, str]]
    """Options and an opponent. The trials take them in turn."""
    seats: tuple[int, ...] = (0, 1)
    margin: float = 10
    """A lead in the score that counts as three quarters of a win."""


CAMPAIGN = "rounds=15 battles=dice"
WARS = [
    f"mode=war faction={faction} ground={ground}"
    for ground in ("designed", "generated")
    for faction in ("wardens", "riders", "wardens", "chapel")
]
SUBJECTS = {
    "deities": Subject(
        "deities",
        "hard",
        deities.Weights,
        deities.play_by,
        [
            *product(["", CAMPAIGN], ["knight-march", "hard"]),
            ("", "normal"),
            ("", "knight-march"),
            ("rounds=10", "hard"),
            *product(["", "rounds=10"], ["griffon-hunt"]),
        ],
        margin=150,
    ),
    **{
        scenario: Subject(
            "antares",
            f"hard-{scenario}",
            Weights,
            antares.play_by,
            [(f"scenario={scenario} ground={g}", "normal") for g in ("designed", "generated")],
            margin=20,
        )
        for scenario in ("meeting", "relays", "breakthrough")
    },
    "humans": Subject(
        "siege", "hard-humans", tempers.tuned, war.play_by, [(w, "hard") for w in WARS], (0,), 6
    ),
    "spiders": Subject(
        "siege",
        "hard-spiders",
        tempers.tuned,
        war.play_by,
        [*product(WARS, ["normal", "hard"]), *product(WARS[::2], ["barrage-march", "land-grab"])],
        (1,),
        6,
    ),
}


def play(name, weights, seed):
    """Return how well these weights did, and how the dice fell for them."""
    subject, rng = SUBJECTS[name], Random(seed)
    game, seat = GAMES[subject.game_id].game, rng.choice(subject.seats)
    options, opponent = subject.tables[seed % len(subject.tables)]
    settings = settle(game.options, dict(pair.split("=") for pair in options.split()))
    line_up = [read_player(game, opponent)[1]] * 2
    line_up[seat] = partial(subject.play_by, subject.shape(**weights))
    match = play_match(game, settings, line_up, seed, 0)
    scores = game.scores(match.moves[-1].position.state)
    result = (seat in match.winners) - (1 - seat in match.winners)
    luck = 0
    events = [event for move in match.moves for event in move.events]
    for (roller, _), fell in summed(game.luck(events)).items():
        luck += (fell.percentile - 0.5) * (1 if roller == seat else -1)
    return result + np.tanh((scores[seat] - scores[1 - seat]) / subject.margin), luck, result > 0


def gains(games):
    """Return by how much each trial's first game beat its second, beyond what luck explains."""
    results, luck, _ = (games[::2] - games[1::2]).T
    return results - luck * (results @ luck) / max(luck @ luck, 1e-9)


def tune(name, games, seed):
    subject, rng = SUBJECTS[name], np.random.default_rng(seed)
    start = read_weights(dict, f"rules.{subject.game_id}", subject.file)
    logs, path = np.log(list(start.values())), []

    def named(logs):
        return dict(zip(start, np.exp(logs).tolist(), strict=True))

    with ProcessPoolExecutor(os.cpu_count()) as pool:
        for first in range(seed, seed + games // 2, TRIALS_A_STEP):
            signs = rng.choice([-1, 1], (TRIALS_A_STEP, len(logs)))
            tried = [named(logs + way * NUDGE * row) for row in signs for way in (1, -1)]
            seeds = np.repeat(range(first, first + TRIALS_A_STEP), 2).tolist()
            played = np.array(list(pool.map(partial(play, name), tried, seeds)))
            found = gains(played)
            logs = logs + STEP * (found @ signs) / max(np.linalg.norm(found), 1e-9)
            path.append(logs)
            write(subject, named(np.mean(path[len(path) * 3 // 4 :], axis=0)))
            print(f"Seed {first}: won {played[:, 2].mean():.0%}", flush=True)


def write(subject, weights):
    lines = (f"{key} = {value:.3g}\n" for key, value in weights.items())
    folder = Path(files(f"rules.{subject.game_id}")) / "data"
    (folder / f"{subject.file}.toml").write_text(HEADING + "".join(lines), "utf-8", newline="\n")


if __name__ == "__main__":
    name, games, *seed = sys.argv[1:]
    tune(name, int(games), FIRST_SEED + sum(map(int, seed)))
