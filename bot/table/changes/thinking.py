"""One bounded step of the computer's play. It runs in a worker."""

from random import Random
from time import perf_counter
from typing import Any

from bot.table.changes.recording import AnyMove, carry_on
from bot.table.changes.refereeing import attendance, position_of, referee_of
from bot.table.deadlines import accounts
from bot.table.table import Table
from rules.core.game import Seat
from rules.core.questions import Unanswered
from rules.core.referee import Referee, still_late
from storage.tables.changes import Change
from storage.tables.records import Thinking


def step(table: Table, run: Thinking, seconds: float) -> Change:
    """Make one move, and more until the time is up. Where a step ends changes no move."""
    return carry_on(table, _moves(table, run, referee_of(table, thinks=True), seconds), run)


def any_legal_move(table: Table, run: Thinking) -> Change:
    """Get a game past a position in which the computer player fails."""

    def first_choice(view: Any, seat: Seat, rng: Random) -> Any:
        return next(iter(table.game.choices(view, seat)))

    seats = [n for n, seat in enumerate(table.seats) if seat.computer or seat.held]
    computers = dict.fromkeys(seats, first_choice)
    spent = accounts.out_of_battle_time(table.record)
    referee = Referee(
        table.game, table.record.seed, computers, stand_in=first_choice, finishes=spent
    )
    return carry_on(table, _moves(table, run, referee, seconds=0), run)


def _moves(
    table: Table, run: Thinking, referee: Referee[Any, Any, Any, Any], seconds: float
) -> list[AnyMove]:
    """A step stops only where the computer is to move, or where the last person present falls.

    It also stops before a move that needs an answer, so that those before it are made only once.
    """
    end, position = perf_counter() + seconds, position_of(table)
    company, pending = attendance(table, position.state), table.game.pending(position.state)
    moves, late, last_stop = list[AnyMove](), set(run.late), 0
    try:
        for move in referee.stand_in(position, late):
            moves.append(move)
            before, pending = pending, table.game.pending(move.position.state)
            late = still_late(late, move, before, pending)
            if attendance(table, move.position.state) is not company:
                break
            if referee.awaits_computer(pending, late):
                last_stop = len(moves)
                if perf_counter() >= end:
                    break
    except Unanswered:
        if not last_stop:
            raise
        return moves[:last_stop]
    return moves
