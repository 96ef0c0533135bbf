"""What only a moderator can do to a game's result."""

from collections.abc import Collection

from msgspec.structs import replace

from bot.table.changes import endings
from bot.table.changes.placings import unrated
from bot.table.changes.recording import aside
from bot.table.refusals import TableReason, TableRefusal
from bot.table.table import Person, Table
from rules.core.game import Seat
from storage.tables.changes import Change
from storage.tables.notices import Notice, NoticeKind
from storage.tables.records import Status


def check_moderator(person: Person) -> None:
    if not person.moderator:
        raise TableRefusal(TableReason.MODERATORS_ONLY)


def check_winners(table: Table, winners: Collection[Seat]) -> None:
    if not set(winners) <= set(table.in_play):
        raise TableRefusal(TableReason.SEAT_IS_OUT)


def award(table: Table, person: Person, winners: Collection[Seat]) -> Change:
    """End a game with these winners, or as a draw. One who plays in it gains no rating by that."""
    check_moderator(person)
    table.check_running()
    check_winners(table, winners)
    if person.id in table.record.user_ids:
        table = unrated(table)
    return endings.rule(table, winners, Status.AWARDED, table.find_seat(person.id))


def strike(table: Table, person: Person, *, has_result: bool) -> Change:
    """Take a game out of the ratings, or keep a running one from entering them."""
    check_moderator(person)
    table.check_started()
    if not any(seat.is_rated for seat in table.seats) or (table.is_over and not has_result):
        raise TableRefusal(TableReason.NOT_RATED)
    return replace(aside(unrated(table), Notice(NoticeKind.STRUCK)), struck=True)


def strike_among_many(table: Table) -> Change:
    """Strike a game with all of a player's others. Only a running one gets a post of its own."""
    if table.is_over:
        return Change(unrated(table).record, struck=True)
    return replace(aside(unrated(table), Notice(NoticeKind.STRUCK)), struck=True)
