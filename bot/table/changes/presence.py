"""Whether a seat's player is at the table, and their return to it."""

from bot.table.changes import timing
from bot.table.changes.recording import aside
from bot.table.changes.refereeing import referee_of, state_of
from bot.table.table import Person, Table
from rules.core.game import Seat
from storage.tables.changes import Change
from storage.tables.notices import Notice, NoticeKind
from storage.tables.records import Thinking


def is_absent(table: Table, seat: Seat) -> bool:
    return table.seats[seat].held or (table.asleep and seat in table.in_play)


def present(table: Table, seat: Seat) -> Table:
    """Return the table with a seat's player back at it."""
    old = table.seats[seat]
    if old.held or seat not in table.in_play:
        table = table.with_seat(seat, held=False, misses=0).with_account(seat, away_until=0)
    elif old.misses:
        table = table.with_seat(seat, misses=0)
    if seat not in table.in_play:
        return table
    return _thinking(woken(table)) if old.held else woken(table)


def woken(table: Table) -> Table:
    """End a sleep, with a whole turn's time for whoever is up."""
    return timing.renew(table).amended(pause=None) if table.asleep else table


def _thinking(table: Table) -> Table:
    """A game may have fallen asleep with the computer to move."""
    pending = table.game.pending(state_of(table))
    if table.record.thinking is None and referee_of(table).awaits_computer(pending):
        return table.amended(thinking=Thinking(asked=table.awaited, began=table.record.moves))
    return table


def come_back(table: Table, person: Person) -> Change:
    table.check_running()
    seat = table.seat_of(person.id)
    if not is_absent(table, seat):
        return Change(table.record)
    return aside(present(table, seat), Notice(NoticeKind.BACK, (seat,)))
