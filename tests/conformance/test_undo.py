"""Undo never lets a player preview or change a roll, or learn a secret."""

from itertools import pairwise
from random import Random

import pytest

from bot.table.changes import moves, undo
from bot.table.changes.recording import record
from bot.table.changes.refereeing import position_of
from bot.table.changes.undo import Past
from bot.table.table import Person
from rules.core.dice import CommittedDice
from rules.core.referee import Cause, Referee
from rules.core.refusal import Refusal
from tests.conformance.cases import CASES, matches
from tests.harness.panels import table_at

TWINS = 3


def attempts(case):
    """Yield a sample of actions, each with the state that it was taken in."""
    for match in matches(case):
        pairs = [pair for pair in pairwise(match.moves) if pair[1].cause is Cause.COMPUTER]
        for before, move in pairs[:: max(1, case.stride // 4)]:
            yield before.position.state, move.seat, move.action


def undone(case, state, seat, action):
    """Play an action on a table and take it back. Return both changes, or None at a barrier."""
    table, person = table_at(case.game, state, case.seats), Person(seat + 1, "")
    change = moves.act(table, person, action, table.seats[seat].ticket)
    after = table.amended(
        **{f: getattr(change.table, f) for f in ("snapshot", "moves", "rolled", "status")}
    )
    try:
        return change, undo.undo(after, person, Past(0, table.record.snapshot, change.entries))
    except Refusal:
        return None


def learnt(case, state, seat, action):
    game = case.game
    table = table_at(game, state, case.seats)
    referee = Referee(game, "any", {}, thinks=False)
    change = record(table, referee.play(position_of(table), seat, action), seat)
    view = game.view(game.codec.read_state(change.table.snapshot), seat)
    return view, table.witnessed(change.entries, seat)


@pytest.mark.parametrize("case", CASES, ids=str)
def test_whatever_can_be_undone_rolled_nothing_and_would_have_looked_the_same_anyhow(case):
    game, rng, allowed = case.game, Random(0), 0
    for state, seat, action in attempts(case):
        if (changes := undone(case, state, seat, action)) is None:
            continue
        allowed += 1
        dice = CommittedDice("another")
        game.apply(state, seat, action, dice)
        assert dice.rolled == changes[0].table.rolled == changes[1].table.rolled == 0
        assert game.codec.read_state(changes[1].table.snapshot) == state
        for _ in range(TWINS if case.disguise else 0):
            twin = case.disguise(state, seat, rng)
            assert learnt(case, twin, seat, action) == learnt(case, state, seat, action)
    assert allowed
