"""A lobby's creator, or a moderator, decides who may sit down."""

from typing import NamedTuple

from bot.table.changes.seating import announced, check_in_charge, without_seat
from bot.table.changes.terms import awaited_guests, check_size, with_terms, without_guest
from bot.table.refusals import TableReason, TableRefusal
from bot.table.table import Person, Table
from storage.tables.changes import Change
from storage.tables.notices import Notice, NoticeKind
from storage.tables.records import Status

MOST_GUESTS = 10


class Arrangement(NamedTuple):
    """What is `None` stays as it is."""

    players: int | None = None
    """0 is any number."""
    closed: bool | None = None
    guest: int | None = None
    """A user to invite."""
    unwanted: int | None = None
    """A user to send away, who cannot join again unless invited."""
    hushed: tuple[int, ...] = ()
    """The guest, if they are not to be notified."""


def arrange(table: Table, person: Person, wanted: Arrangement) -> Change:
    check_in_charge(table, person, TableReason.CREATOR_SETS_SEATS)
    table.check_on_a_server()
    after = table
    if wanted.unwanted is not None:
        after = _without(after, person, wanted.unwanted)
    if wanted.guest is not None:
        after = _inviting(after, wanted.guest)
        after = with_terms(after, hushed=(*after.record.terms.hushed, *wanted.hushed))
    if wanted.players is not None:
        after = _sized(after, wanted.players or None)
    if wanted.closed is not None:
        after = with_terms(after, closed=wanted.closed)
    return announced(table, person, Change(after.record), Notice(NoticeKind.LOBBY_ORDERED))


def expel(table: Table, user_id: int) -> Change:
    """Take somebody who is barred from the club out of a lobby that is still gathering."""
    seat = table.find_seat(user_id)
    if seat is None or table.status is not Status.LOBBY or table.record.terms.starts_itself:
        return Change(table.record)
    return without_seat(without_guest(table, user_id), seat)


def _without(table: Table, person: Person, user_id: int) -> Table:
    seat = table.find_seat(user_id)
    if user_id == person.id or (seat is None and user_id not in table.record.terms.invited):
        raise TableRefusal(TableReason.NOT_IN_LOBBY)
    table = without_guest(table, user_id)
    table = with_terms(table, barred=(*table.record.terms.barred, user_id))
    return table if seat is None else Table(without_seat(table, seat).table, table.game, table.now)


def _inviting(table: Table, user_id: int) -> Table:
    if table.find_seat(user_id) is not None:
        raise TableRefusal(TableReason.HEIR_SEATED)
    table = without_guest(table, user_id)
    if len(awaited_guests(table)) >= MOST_GUESTS:
        raise TableRefusal(TableReason.TOO_MANY_INVITED, limit=MOST_GUESTS)
    return with_terms(table, invited=(*table.record.terms.invited, user_id))


def _sized(table: Table, players: int | None) -> Table:
    check_size(table.game, table.settings, players)
    if players is not None and players < len(table.seats):
        raise TableRefusal(TableReason.TOO_MANY_SEATED, limit=players, seated=len(table.seats))
    return with_terms(table, players=players)
