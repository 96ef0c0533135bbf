"""Turning a request into log entries, a snapshot and the posts that are owed for it."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from bot.table.table import Person, Table
from rules.core.game import Closes, Decision, Seat
from rules.core.referee import Cause, Move, Position, Referee
from rules.core.refusal import Reason, Refusal
from storage.records import Change, LogEntry, Post, SeatRecord, Status

_AnyMove = Move[Any, Any, Any]

_ROUNDS_SHOWN = 2
"""When only computers are left, they play to the end at once. That must not flood the channel."""


def start(table: Table, person: Person) -> Change:
    table.check_lobby()
    table.seat_of(person.id)
    if len(table.seats) < (fewest := table.game.seats(table.record.settings)[0]):
        message = f"It takes {fewest} to play. Have a friend **Join**, or press **Add computer**."
        raise Refusal(Reason.BAD_SEAT_COUNT, message)
    return _record(table, _referee(table).begin(table.record.settings, len(table.seats)), None)


def act(table: Table, person: Person, action: Any, ticket: int) -> Change:
    """Play an action that was chosen while the person's seat held `ticket`."""
    table.check_running()
    seat = table.seat_of(person.id)
    table.check_ticket(seat, ticket)
    return _record(table, _referee(table).play(_position(table), seat, action), seat)


def resign(table: Table, person: Person) -> Change:
    table.check_running()
    seat = table.seat_of(person.id)
    return _record(table, _referee(table).resign(_position(table), seat), seat)


def _referee(table: Table) -> Referee[Any, Any, Any, Any]:
    levels = table.game.computers
    computers = {n: levels[seat.computer] for n, seat in enumerate(table.seats) if seat.computer}
    return Referee(table.game, table.record.seed, computers)


def _position(table: Table) -> Position[Any]:
    return Position(table.state, table.record.moves, table.record.rolled)


def _record(table: Table, chain: Iterable[_AnyMove], mover: Seat | None) -> Change:
    game, moves = table.game, list(chain)
    seats = list(table.seats)
    pending = set(game.pending(table.state)) if table.status is Status.RUNNING else set()
    in_battle = any(decision.interlude for decision in pending)
    asked: set[Seat] = set()
    for move in moves:
        before, pending = pending, set(game.pending(move.position.state))
        opened = _newly_asked(move, before, pending)
        asked |= opened
        seats = [_after(seat, n, move, before, pending, opened) for n, seat in enumerate(seats)]

    last = moves[-1].position
    status = Status.RUNNING if pending else Status.FINISHED
    concerned = (
        asked & {decision.seat for decision in pending} if pending else set(range(len(seats)))
    )
    # Whoever has just moved is looking at the game, so needs no call.
    called = tuple(sorted(concerned - {mover}))
    snapshot = game.codec.write(last.state)
    posts, reported = [], table.record.reported
    # The last part to close shares its post with the secret orders that follow it.
    for move in _own_posts([move for move in moves if move.closes][:-1], in_battle=in_battle):
        position = game.codec.write(move.position.state)
        posts.append(Post(Status.RUNNING, position, reported, move.position.moves))
        reported = move.position.moves
    if any(move.closes for move in moves) or called or not pending or mover is None:
        posts.append(Post(status, snapshot, reported, last.moves, called))
        reported = last.moves

    record = replace(
        table.record,
        status=status,
        seats=tuple(seats),
        snapshot=snapshot,
        moves=last.moves,
        rolled=last.rolled,
        reported=reported,
    )
    return Change(record, tuple(_entry(table, move) for move in moves), tuple(posts))


def _own_posts(closing: list[_AnyMove], *, in_battle: bool) -> list[_AnyMove]:
    """A battle's end is shown only if it was under way before, so that somebody has seen it."""
    seen = [move for move in closing if move.closes is Closes.BATTLE][:in_battle]
    return [move for move in closing if move.closes is Closes.ROUND or move in seen][:_ROUNDS_SHOWN]


def _newly_asked(move: _AnyMove, before: set[Decision], after: set[Decision]) -> set[Seat]:
    """Return the seats that a move gives a new decision. A new round asks everybody anew."""
    fresh = after if move.closes is Closes.ROUND else after - before
    return {decision.seat for decision in fresh}


def _after(
    seat: SeatRecord,
    number: Seat,
    move: _AnyMove,
    before: set[Decision],
    after: set[Decision],
    opened: set[Seat],
) -> SeatRecord:
    if number == move.seat or number in opened:
        seat = replace(seat, ticket=seat.ticket + 1)
    if number == move.seat and move.cause is Cause.PLAYER:
        seat = replace(seat, abandons=False)
    was_up, is_up = (
        any(d.seat == number and not d.interlude for d in ds) for ds in (before, after)
    )
    if was_up and (move.closes is Closes.ROUND or not is_up):
        seat = replace(seat, briefed=move.position.moves - 1)
    return seat


def _entry(table: Table, move: _AnyMove) -> LogEntry:
    write = table.game.codec.write
    action = None if move.action is None else write(move.action)
    number = move.position.moves - 1
    return LogEntry(number, move.cause, move.seat, action, write(move.events), move.rolls)
