"""One step of a review, for a worker: playing a turn again, and having its moves judged."""

import logging
from collections.abc import Sequence
from time import perf_counter
from typing import Any, NamedTuple

from bot.table.reviews.listing import Chosen
from rules.core.dice import ScriptedDice
from rules.core.game import AnyGame
from rules.core.judgement import Judgement
from rules.core.referee import Cause
from rules.core.refusal import Refusal
from storage.tables.changes import LogEntry

_log = logging.getLogger(__name__)

_STEP = 0.1
"""Seconds, after which a step ends with the move in hand."""


class Mark(NamedTuple):
    move: Chosen
    judgement: Judgement
    snapshot: str | None = None
    """The position before the move, if there was a better one."""


class Stretch(NamedTuple):
    """A position, the entries that follow it, and the moves among them that are to be judged."""

    snapshot: str
    entries: Sequence[LogEntry]
    wanted: Sequence[Chosen]


class Weighed(NamedTuple):
    marks: list[Mark]
    rest: Stretch | None
    seconds: float


def weigh(game: AnyGame, stretch: Stretch) -> Weighed:
    """If a move no longer comes out as it was logged, those after it in its turn go unjudged."""
    began, state = perf_counter(), game.codec.read_state(stretch.snapshot)
    wanted = {move.number: move for move in stretch.wanted}
    marks: list[Mark] = []
    for place, entry in enumerate(stretch.entries):
        if place and perf_counter() - began > _STEP:
            rest = Stretch(game.codec.write(state), stretch.entries[place:], [*wanted.values()])
            return Weighed(marks, rest, perf_counter() - began)
        if entry.undone or entry.cause is Cause.UNDO:
            continue
        if (after := _played_again(game, state, entry)) is None:
            break
        if (move := wanted.pop(entry.number, None)) and (mark := _mark(game, state, move)):
            marks.append(mark)
        state = after
    return Weighed(marks, None, perf_counter() - began)


def _played_again(game: AnyGame, state: Any, entry: LogEntry) -> Any:
    assert entry.seat is not None
    dice = ScriptedDice(roll.value for roll in entry.rolls)
    try:
        if entry.action is None:
            step = game.resign(state, entry.seat, dice)
        else:
            step = game.apply(state, entry.seat, game.codec.read_action(entry.action), dice)
    except (Refusal, LookupError):
        return None
    return step.state if game.codec.agrees(entry.events, step.events) else None


def _mark(game: AnyGame, state: Any, move: Chosen) -> Mark | None:
    """A fault in judging one move must not cost the whole review."""
    action, *sequel = map(game.codec.read_action, (move.action, *move.sequel))
    try:
        judgement = game.judge(game.view(state, move.seat), move.seat, action, sequel)
    except Exception:
        _log.exception("move %d of a game of %s could not be judged", move.number, game.id)
        return None
    if judgement is None:
        return None
    snapshot = None if judgement.better is None else game.codec.write(state)
    return Mark(move._replace(sequel=()), judgement, snapshot)
