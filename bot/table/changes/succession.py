"""A seat of a running game changes hands."""

from msgspec.structs import replace

from bot.table.changes import endings, presence, recording, seating, terms, timing
from bot.table.changes.forfeits import forfeit, lost
from bot.table.changes.refereeing import position_of, referee_of
from bot.table.changes.reseating import reseated
from bot.table.deadlines import schedule
from bot.table.deadlines.clock import DAY
from bot.table.names import FORGOTTEN
from bot.table.refusals import TableReason, TableRefusal
from bot.table.table import Table
from rules.core.game import Seat
from storage.tables.changes import Change
from storage.tables.notices import Notice, NoticeKind
from storage.tables.proposals import Motion, Proposal
from storage.tables.records import Status
from storage.tables.seats import SeatRecord

VANISHED_DAYS = 2


def has_vanished(table: Table, number: Seat) -> bool:
    """Whether the others may act without a player. In a binding game only the clock decides."""
    seat = table.seats[number]
    if table.binding or seat.user_id is None or seat.account.away_until > table.now.up:
        return False
    waiting = schedule.is_on_the_clock(table.record, seat)
    return (waiting and seat.account.waited >= VANISHED_DAYS * DAY) or seat.held or seat.misses > 0


def check(table: Table, proposal: Proposal) -> None:
    seat, heir = table.seats[proposal.seat], proposal.heir
    if proposal.seat not in table.in_play:
        raise TableRefusal(TableReason.SEAT_IS_OUT)
    if heir is not None and table.find_seat(heir) is not None:
        raise TableRefusal(TableReason.HEIR_SEATED)
    if heir is None and seat.computer:
        raise TableRefusal(TableReason.COMPUTER_HAS_SEAT)
    if heir is None and not set(table.people_present) - {proposal.seat}:
        raise TableRefusal(TableReason.NOBODY_LEFT)
    by_vote = proposal.motion is Motion.REPLACE and not proposal.ordered
    if by_vote and table.binding:
        raise TableRefusal(TableReason.SEATS_ARE_BOUND)
    if by_vote and not (seat.computer or has_vanished(table, proposal.seat)):
        raise TableRefusal(TableReason.NOT_VANISHED, limit=VANISHED_DAYS)


def seat_heir(table: Table, proposal: Proposal) -> Change:
    """In a binding game, whoever began in the seat has lost, and an heir gets no new time."""
    seat, was_computer = proposal.seat, table.seats[proposal.seat].computer
    if proposal.heir is None and table.binding:
        return forfeit(table, [seat], NoticeKind.LEFT)
    table = lost(table, seat) if table.binding else timing.renew(table, [seat])
    if proposal.heir is None:
        table = reseated(table, seat, seating.new_computer(table))
    else:
        table = reseated(table, seat, SeatRecord(proposal.heir, proposal.heir_name or ""))
        table = presence.woken(table)
    # A person who follows a person keeps the seat's standing orders.
    changed = [seat] if was_computer or proposal.heir is None else []
    moves = referee_of(table).reseat(position_of(table), changed)
    return recording.record(table, moves, notice=Notice(NoticeKind.REPLACED, (seat,)))


def forget(table: Table, user_id: int) -> Change:
    """Take all trace of a person off a table. Where others play on, the computer takes the seat."""
    table = _without_past(table, user_id)
    if (seat := table.find_seat(user_id)) is None:
        return Change(table.record)
    playing = table.status is Status.RUNNING and seat in table.in_play
    if playing and table.binding:
        nameless = table.with_seat(seat, user_id=None, name=FORGOTTEN)
        return forfeit(
            nameless, [seat], NoticeKind.WITHDREW if table.in_league else NoticeKind.LEFT
        )
    if playing and any(table.seats[other].user_id for other in table.in_play if other != seat):
        nameless = table.with_seat(seat, user_id=None, name=FORGOTTEN)
        return seat_heir(nameless, Proposal(Motion.REPLACE, seat=seat))
    # Going back can put a fallen seat into play again.
    level = seating.new_computer(table).computer if table.status is Status.RUNNING else None
    table = table.with_seat(seat, user_id=None, name=FORGOTTEN, computer=level)
    if table.status is Status.LOBBY and not table.record.terms.starts_itself:
        return seating.without_seat(table, seat)
    ends = playing or table.status is Status.LOBBY
    return endings.end(table, Status.ABANDONED) if ends else Change(table.record)


def unname(table: Table, user_id: int) -> Change:
    """Take a person's id and name off a table whose game cannot be read."""
    table = _without_past(table, user_id)
    if (seat := table.find_seat(user_id)) is not None:
        level = seating.new_computer(table).computer
        table = table.with_seat(seat, user_id=None, name=FORGOTTEN, computer=level)
    return Change(table.record)


def _without_past(table: Table, user_id: int) -> Table:
    """Take a person out of all but the seat that they have now."""
    seats = tuple(_without(seat, user_id) for seat in table.seats)
    proposals = tuple(p for p in table.record.proposals if p.heir != user_id)
    return terms.without_guest(table.amended(seats=seats, proposals=proposals), user_id)


def _without(seat: SeatRecord, user_id: int) -> SeatRecord:
    earlier = (
        replace(h, user_id=None, name=FORGOTTEN) if h.user_id == user_id else h
        for h in seat.earlier
    )
    if seat.starter == user_id:
        seat = replace(seat, starter=None, starter_forgotten=True)
    if seat.user_id == user_id:
        seat = replace(seat, account=replace(seat.account, away_until=0, quiet=None))
    return replace(seat, earlier=tuple(earlier))
