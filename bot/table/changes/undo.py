"""Taking moves back. The log keeps them, and the dice that they used are never rolled again.

An undo replays from the nearest position that a post has kept. It marks the entries that it takes
back, logs the jump, and gives again the standing orders among them. Each entry records whether it
rolled and whether it could have revealed a secret, and the barrier follows from those.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from bot.table.changes.placings import unrated
from bot.table.changes.recording import record
from bot.table.changes.refereeing import position_of, referee_of
from bot.table.refusals import Barrier, TableReason, TableRefusal
from bot.table.table import Person, Table
from rules.core.dice import CommittedDice
from rules.core.game import Seat
from rules.core.referee import Cause
from rules.core.refusal import Refusal
from storage.tables.changes import Change, LogEntry
from storage.tables.notices import Notice, NoticeKind


class Past(NamedTuple):
    """What it takes to go back to just before the move numbered `target`."""

    target: int
    snapshot: str
    """A position from before then."""
    entries: Sequence[LogEntry]
    """All that has followed that position."""

    @property
    def since(self) -> list[LogEntry]:
        return [entry for entry in self.entries if entry.number >= self.target]


def barrier(table: Table, seat: Seat, entries: Sequence[LogEntry]) -> Barrier | None:
    """Return why a seat may not take these moves back by itself, if it may not."""
    # Another's undo bars nothing by itself, since the move that it took back is here too.
    others = (
        e for e in entries if e.seat != seat and (e.seat is None or e.cause is not Cause.UNDO)
    )
    if not all(map(table.is_standing, others)):
        return Barrier.OTHERS_MOVED
    # Later standing orders are given again, but the one that is taken back is not.
    if entries and entries[0].seat == seat and entries[0].reveals and table.is_standing(entries[0]):
        return Barrier.SECRET_SHOWN
    entries = [e for e in entries if e.seat == seat and not (e.undone or table.is_standing(e))]
    if any(entry.rolls for entry in entries):
        return Barrier.DICE_ROLLED
    if any(entry.reveals for entry in entries):
        return Barrier.SECRET_SHOWN
    own = Cause.PLAYER, Cause.FORCED, Cause.PLANNED, Cause.UNDO
    if any(entry.cause not in own for entry in entries):
        return Barrier.COMPUTER_MOVED
    return None


def may_undo(table: Table, seat: Seat, entries: Sequence[LogEntry]) -> bool:
    """Whether the latest entries hold a move of the seat's that it can take back by itself."""
    own = [
        n
        for n, e in enumerate(entries)
        if (e.seat, e.cause, e.undone) == (seat, Cause.PLAYER, False)
    ]
    allowed = table.record.terms.take_backs and not _has_recalled(table, seat)
    return allowed and bool(own) and barrier(table, seat, entries[own[-1] :]) is None


def _has_recalled(table: Table, seat: Seat) -> bool:
    """Whether a binding game's turn has been handed over for the second time, and so for good.

    Otherwise its player could snatch it back whenever the next one came to move.
    """
    account = table.seats[seat].account
    return table.binding and account.took_back and not account.up


def undo(table: Table, person: Person, past: Past) -> Change:
    """Take back a person's own last action."""
    table.check_running()
    seat = table.seat_in_play(person.id)
    check_allowed(table)
    check_current(table, past)
    standing = table.is_standing(past.since[0])
    if why := barrier(table, seat, past.since):
        raise TableRefusal(TableReason.ORDER_STANDS if standing else why)
    if _has_recalled(table, seat) and not standing:
        raise TableRefusal(Barrier.TAKEN_BACK_ONCE)
    public = past.target < table.record.reported and not standing
    return _go_back(table, past, seat, Notice(NoticeKind.UNDONE, (seat,)) if public else None)


def rewind(table: Table, past: Past, *, unanimous: bool) -> Change:
    """Go back past any barrier. A game stays rated only if all whose result is open agree."""
    check_current(table, past)
    if not unanimous or any(s.starter and s.earlier and not s.forfeited for s in table.seats):
        table = unrated(table)
    return _go_back(
        table, past, None, Notice(NoticeKind.REWOUND if unanimous else NoticeKind.OVERRULED)
    )


def check_allowed(table: Table) -> None:
    if not table.record.terms.take_backs:
        raise TableRefusal(TableReason.LEAGUE_BARS_TAKE_BACKS)


def check_current(table: Table, past: Past) -> None:
    if not past.since or past.entries[-1].number + 1 != table.record.moves:
        raise TableRefusal(TableReason.MOVED_ON)
    if any(entry.cause is Cause.RESIGNATION for entry in past.since):
        raise TableRefusal(TableReason.PAST_RESIGNATION)


def _go_back(table: Table, past: Past, seat: Seat | None, notice: Notice | None) -> Change:
    standing = [
        (entry.cause, entry.seat, table.game.codec.read_action(entry.action))
        for entry in (past.since if seat is None else past.since[1:])
        if entry.seat is not None and entry.action and not entry.undone and table.is_standing(entry)
    ]
    earlier = _state_then(table, past)
    moves = referee_of(table).undo(position_of(table), seat, past.target, earlier, standing)
    return replace(record(table, moves, seat, notice), undo_from=past.target)


def _state_then(table: Table, past: Past) -> Any:
    """Play the logged actions again, each with the dice that it rolled."""
    game, codec = table.game, table.game.codec
    state, rolled = codec.read_state(past.snapshot), _rolled_before(table, past)
    for entry in past.entries:
        dice = CommittedDice(table.record.seed, rolled)
        rolled += len(entry.rolls)
        if entry.number >= past.target or entry.undone or entry.cause is Cause.UNDO:
            continue
        assert entry.seat is not None
        try:
            if entry.action is None:
                step = game.resign(state, entry.seat, dice)
            else:
                step = game.apply(state, entry.seat, codec.read_action(entry.action), dice)
        except Refusal:
            raise TableRefusal(TableReason.OTHER_RULES) from None
        if tuple(dice.rolls) != entry.rolls or not codec.agrees(entry.events, step.events):
            raise TableRefusal(TableReason.OTHER_RULES)
        state = step.state
    return state


def _rolled_before(table: Table, past: Past) -> int:
    return table.record.rolled - sum(len(entry.rolls) for entry in past.entries)
