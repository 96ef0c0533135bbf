"""The games of which both servers get copies. They are played once, from the seed."""

from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from storage.tables.records import Status
from tests.tools.benchmark import positions
from tests.tools.benchmark.line_ups import LINE_UPS
from tests.tools.benchmark.positions import Position

_TO_THE_END = 10**6


class Samples(NamedTuple):
    lobby: Position
    running: Position
    finished: Position
    """These three are duels."""
    crowded: Position
    long_running: Position
    long_finished: Position
    """These three are of Deities."""


def play(seed):
    rng, duel = Random(seed), positions.start("siege", 2, "", f"{seed}/duel")
    lobby = Position(replace(duel.record, status=Status.LOBBY, snapshot=None, moves=0, reported=0))
    long = positions.played(positions.start("deities", 2, "hints=on", f"{seed}/long"), rng, 400)
    return Samples(
        lobby,
        positions.played(duel, rng, 4),
        positions.played(duel, rng, _TO_THE_END),
        LINE_UPS["deities"][0].start(seed),
        long,
        positions.played(long, rng, _TO_THE_END),
    )
