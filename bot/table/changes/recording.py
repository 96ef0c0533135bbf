"""Turning moves into log entries, a snapshot and the posts that are owed for them.

A seat's ticket goes up when it acts or is asked something new, and a button acts only with the
present ticket. So a double click acts once, and one player's move never spoils another's panel.
"""

from collections.abc import Collection, Iterable, Iterator
from typing import Any

from msgspec.structs import replace

from bot.table.changes import calling_off, feats, timing
from bot.table.changes.posting import Posting
from bot.table.changes.refereeing import Attendance, attendance, position_of, referee_of, state_of
from bot.table.changes.results import result_of
from bot.table.table import Table
from rules.core.game import Closes, Decision, Seat
from rules.core.referee import Cause, Move, still_late
from storage.tables.changes import Change, LogEntry, Post
from storage.tables.notices import Notice, NoticeKind
from storage.tables.proposals import Motion, Proposal
from storage.tables.records import Pause, Status, Thinking
from storage.tables.seats import SeatRecord

AnyMove = Move[Any, Any, Any]


def record(
    table: Table,
    chain: Iterable[AnyMove],
    mover: Seat | None = None,
    notice: Notice | None = None,
    late: Collection[Seat] = (),
) -> Change:
    """Store what a request has led to. If the computer is then to move, the table is thinking.

    With a notice, or with no mover, there is always a post. `late` seats are stood in for.
    """
    moves = list(chain)
    run = table.record.thinking
    if run is None or any(_cuts_short(move, run) for move in moves):
        run = Thinking(
            due=False,
            notices=run.notices if run else (),
            in_battle=table.status is Status.RUNNING and table.in_battle,
            began=table.record.moves + len(moves),
        )
    run = replace(
        run,
        mover=mover,
        due=run.due or mover is None,
        notices=(*run.notices, _dated(table, notice)) if notice else run.notices,
        late=tuple(sorted({*run.late, *late} - {mover})),
    )
    return carry_on(table, moves, run)


def _dated(table: Table, notice: Notice) -> Notice:
    return replace(notice, revision=notice.revision or table.record.revision)


def _cuts_short(move: AnyMove, run: Thinking) -> bool:
    """Whether a move takes back something that the run has yet to tell."""
    if move.cause is not Cause.UNDO or move.action is None:
        return False
    return move.seat is None or move.action < max(run.began, run.closed[0] if run.closed else 0)


def carry_on(table: Table, moves: list[AnyMove], run: Thinking) -> Change:
    """Store further moves of a run, which ends when a person has to decide."""
    last = moves[-1].position if moves else position_of(table)
    snapshot, pending = table.game.codec.write(last.state), table.game.pending(last.state)
    status = Status.RUNNING if pending else Status.FINISHED
    seats, run = _asking(table, moves, run)
    posting = Posting(table, run)
    for move in moves:
        posting.note(move)

    company = attendance(table, last.state) if pending else Attendance.PRESENT
    thinking, pause = None, table.record.pause
    if company is Attendance.AWAY:
        if not table.asleep:
            # Whoever is away has asked for quiet. Whoever missed their deadlines is told.
            lapsed = (n for n, s in enumerate(seats) if s.held and not s.account.away_until)
            posting.announce(Notice(NoticeKind.ASLEEP, tuple(lapsed)))
        posting.finish(status, snapshot, last.moves, ())
        pause = pause or Pause(dormant=True)
    elif company is Attendance.NONE and not (table.deserted and table.record.thinking):
        posting.announce(Notice(NoticeKind.DESERTED))
        posting.finish(status, snapshot, last.moves, ())
        thinking = Thinking()
    elif referee_of(table.amended(seats=seats)).awaits_computer(pending, run.late):
        thinking = posting.run
    else:
        awaited = {decision.seat for decision in pending}
        concerned = awaited.intersection(run.asked) if pending else range(len(seats))
        posting.finish(status, snapshot, last.moves, concerned)

    entries = tuple(_entries(table, moves))
    changed = replace(
        table.record,
        status=status,
        seats=feats.with_aid_noted(table, calling_off.committed(table, seats, entries), moves),
        snapshot=snapshot,
        moves=last.moves,
        rolled=last.rolled,
        reported=posting.reported,
        proposals=tuple(_still_open(table, moves)) if pending else (),
        pause=pause,
        thinking=thinking,
    )
    outcome = table.game.outcome(last.state)
    ended = Table(changed, table.game)
    result = result_of(ended, outcome.winners) if outcome else None
    feat = feats.feat_of(ended) if outcome else None
    return Change(changed, entries, tuple(posting.posts), result=result, feat=feat)


def _asking(
    table: Table, moves: list[AnyMove], run: Thinking
) -> tuple[tuple[SeatRecord, ...], Thinking]:
    """Return the seats with their tickets and clocks, and the run with whom it has asked."""
    game, seats = table.game, list(table.seats)
    pending = set(game.pending(state_of(table))) if table.status is Status.RUNNING else set()
    asked: set[Seat] = set()
    late = set(run.late)
    for move in moves:
        before, pending = pending, set(game.pending(move.position.state))
        opened = _newly_asked(move, before, pending)
        asked |= opened
        late = still_late(late, move, before, pending)
        seats = [_after(seat, n, move, before, pending, opened) for n, seat in enumerate(seats)]
        in_play = game.in_play(move.position.state)
        for n, seat in enumerate(seats):
            account = timing.after(table, n, move, seat.account, pending, asked=n in opened)
            seats[n] = replace(seat, account=account)
        seats = [_lasting(seat, move, in_play=n in in_play) for n, seat in enumerate(seats)]

    if moves and moves[0].cause is Cause.UNDO and moves[0].seat is None:
        asked |= {decision.seat for decision in pending}
    run = replace(run, asked=tuple(sorted({*run.asked, *asked})), late=tuple(sorted(late)))
    return tuple(seats), run


def aside(table: Table, notice: Notice, called: Iterable[Seat] = ()) -> Change:
    """Store the table as it is, with a short post."""
    reported = table.record.reported
    post = Post(table.status, None, reported, reported, tuple(called), _dated(table, notice))
    return Change(table.record, posts=(post,))


def _newly_asked(move: AnyMove, before: set[Decision], after: set[Decision]) -> set[Seat]:
    """Return the seats that a move gives a new decision. A new round asks everybody anew."""
    fresh = after if move.closes is Closes.ROUND else after - before
    return {decision.seat for decision in fresh}


def _after(
    seat: SeatRecord,
    number: Seat,
    move: AnyMove,
    before: set[Decision],
    after: set[Decision],
    opened: set[Seat],
) -> SeatRecord:
    if move.cause is Cause.UNDO:
        assert move.action is not None
        seat = replace(seat, briefed=min(seat.briefed, move.action))
    was_up, is_up = (
        any(d.seat == number and not d.interlude for d in ds) for ds in (before, after)
    )
    if was_up and move.cause is not Cause.UNDO and (move.closes is Closes.ROUND or not is_up):
        seat = replace(seat, briefed=move.position.moves - 1)
    stale = (
        number == move.seat or number in opened or (move.cause is Cause.UNDO and move.seat is None)
    )
    return replace(seat, ticket=seat.ticket + 1) if stale else seat


def _lasting(seat: SeatRecord, move: AnyMove, *, in_play: bool) -> SeatRecord:
    """Note when a seat goes out. Going back can bring it in again."""
    if in_play == (not seat.out_at):
        return seat
    return replace(seat, out_at=0 if in_play else move.position.moves)


def _still_open(table: Table, moves: list[AnyMove]) -> Iterator[Proposal]:
    """A move takes back its player's vote to end the game, and overtakes a rewind."""
    moves = [move for move in moves if not table.game.is_standing(move.action)]
    movers = {move.seat for move in moves if move.cause in (Cause.PLAYER, Cause.RESIGNATION)}
    for proposal in table.record.proposals:
        if proposal.motion in (Motion.ABANDON, Motion.DRAW):
            if ayes := tuple(seat for seat in proposal.ayes if seat not in movers):
                yield replace(proposal, ayes=ayes)
        elif proposal.motion is Motion.REWIND:
            if not moves:
                yield proposal
        elif proposal.motion is not Motion.REPLACE or proposal.seat not in movers:
            yield proposal


def _entries(table: Table, moves: list[AnyMove]) -> Iterator[LogEntry]:
    game, write = table.game, table.game.codec.write
    before = state_of(table) if table.status is Status.RUNNING else None
    for move in moves:
        after, action = move.position.state, None if move.action is None else write(move.action)
        # A roll bars an undo anyway, and so does a move of the computer's.
        telling = move.cause in (Cause.PLAYER, Cause.FORCED, Cause.PLANNED) and not move.rolls
        reveals = (
            telling
            and move.seat is not None
            and game.reveals(before, move.seat, move.action, after)
        )
        number, events = move.position.moves - 1, write(move.events)
        yield LogEntry(number, move.cause, move.seat, action, events, move.rolls, reveals)
        before = after
