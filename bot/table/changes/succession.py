"""A seat of a running game changes hands."""

from msgspec.structs import replace

from bot.table.changes import endings, presence, recording, seating, terms
from bot.table.changes.forfeits import forfeit
from bot.table.changes.refereeing import position_of, referee_of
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
from storage.tables.seats import Holder, SeatRecord

VANISHED_DAYS = 2


def has_vanished(table: Table, number: Seat) -> bool:
    seat = table.seats[number]
    if seat.user_id is None or seat.away > table.now.up:
        return False
    since = schedule.waiting_since(table.record, seat)
    silent = since is not None and table.now.up - since >= VANISHED_DAYS * DAY
    return silent or seat.held or seat.misses > 0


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
    if by_vote and not (seat.computer or has_vanished(table, proposal.seat)):
        raise TableRefusal(TableReason.NOT_VANISHED, limit=VANISHED_DAYS)


def seat_heir(table: Table, proposal: Proposal) -> Change:
    old = table.seats[proposal.seat]
    heir = seating.new_computer(table)
    if proposal.heir is not None:
        heir = SeatRecord(proposal.heir, proposal.heir_name or "")
    earlier = *old.earlier, Holder(old.user_id, old.name, table.record.moves, table.record.revision)
    heir = replace(
        heir,
        ticket=old.ticket + 1,
        briefed=old.briefed,
        starter=old.starter,
        turns_to_rate=old.turns_to_rate,
        earlier=earlier,
    )
    seats = tuple(heir if n == proposal.seat else seat for n, seat in enumerate(table.seats))
    # Votes were cast by and about those who sat here before.
    table = table.amended(seats=seats, proposals=())
    table = table if heir.computer else presence.present(table, proposal.seat)
    notice = Notice(NoticeKind.REPLACED, (proposal.seat,))
    # A person who follows a person keeps the seat's standing orders.
    reseated = [proposal.seat] if old.computer or heir.computer else []
    return recording.record(
        table, referee_of(table).reseat(position_of(table), reseated), notice=notice
    )


def forget(table: Table, user_id: int) -> Change:
    """Take all trace of a person off a table. Where others play on, the computer takes the seat."""
    table = _without_past(table, user_id)
    if (seat := table.find_seat(user_id)) is None:
        return Change(table.record)
    playing = table.status is Status.RUNNING and seat in table.in_play
    if playing and table.in_league:
        nameless = table.with_seat(seat, user_id=None, name=FORGOTTEN)
        return forfeit(nameless, [seat], NoticeKind.WITHDREW)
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
    starter = None if seat.starter == user_id else seat.starter
    return replace(seat, starter=starter, earlier=tuple(earlier))
