"""However the computer's play is cut into steps, the game and its posts are the same."""

import pickle
from random import Random

import pytest
from msgspec.structs import replace

from bot.table.changes import moves, thinking
from bot.table.changes.recording import record
from bot.table.changes.refereeing import position_of, referee_of
from bot.table.table import Person, Table
from storage.tables.records import Status, TableRecord
from storage.tables.seats import SeatRecord
from tests.conformance.cases import CASES

ANN = Person(1, "Ann")
TURNS = 12


def in_steps(table, change):
    """Finish a change a move at a time, each from what was stored. Return the sum of it."""
    entries, posts = change.entries, change.posts
    while run := change.table.thinking:
        sent = pickle.loads(pickle.dumps(Table(change.table, table.game)))
        change = thinking.step(sent, run, 0)
        entries, posts = entries + change.entries, posts + change.posts
    return replace(change, entries=entries, posts=posts)


@pytest.mark.parametrize("case", CASES, ids=str)
def test_steps_of_one_move_give_what_the_referee_gives_in_one_go(case):
    game, rng = case.game, Random(0)
    seats = (
        SeatRecord(ANN.id, ANN.name),
        *[SeatRecord(None, "Computer", "normal")] * (case.seats - 1),
    )
    table = Table(TableRecord(1, 1, 1, game.id, Status.LOBBY, case.settings, "seed", seats), game)
    table = Table(in_steps(table, moves.start(table, ANN)).table, game)
    answered = 0
    while table.awaited and answered < TURNS // case.seats:
        action = game.computers["normal"](table.view(0), 0, rng)
        whole = record(table, referee_of(table, thinks=True).play(position_of(table), 0, action), 0)
        stored = moves.act(table, ANN, action, table.seats[0].ticket)

        assert not any(entry.cause == "computer" for entry in stored.entries)
        assert in_steps(table, stored) == whole
        answered += stored.table.thinking is not None
        table = Table(whole.table, game)
    assert answered
