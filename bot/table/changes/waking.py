"""What happens to a table because time has passed: reminders, and missed deadlines."""

from collections.abc import Mapping

from bot.table.changes import presence, time_off, timing
from bot.table.changes.forfeits import forfeit
from bot.table.changes.recording import aside, record
from bot.table.deadlines import accounts, quiet, schedule
from bot.table.table import Table
from rules.core.game import Seat
from storage.people.people import QuietHours
from storage.tables.changes import Change, Post
from storage.tables.notices import Notice, NoticeKind
from storage.tables.records import Pause

MISSES = 3
"""After so many in a row, the computer holds the seat, or in a binding game it is forfeited."""
MISSES_IN_ALL = 5
"""So many forfeit a binding game too, or the computer could play most of it for somebody."""


def wake(table: Table, hours: Mapping[int, QuietHours | None]) -> Change:
    """Do the first thing that is due. `hours` are the quiet ones of all who are waited for."""
    old = table.record

    def is_due(time: float | None) -> bool:
        return time is not None and time <= table.now.up

    if old.pause is not None and old.pause.seat is not None and is_due(schedule.end_of_pause(old)):
        notice = Notice(NoticeKind.TIME_OFF_SPENT, (old.pause.seat,))
        return aside(time_off.unpaused(table), notice, table.awaited)
    if back := [n for n, seat in enumerate(old.seats) if is_due(schedule.homecoming(old, seat))]:
        table, notice = presence.present(table, back[0]), Notice(NoticeKind.BACK, (back[0],))
        up = back[0] in table.awaited and table.record.thinking is None
        return aside(table, notice, back[:1] if up else ())
    late, due = [], []
    for number, seat in enumerate(old.seats):
        end, deadline = schedule.end_of_time(old, seat), schedule.deadline(old, seat, table.now)
        if is_due(deadline):
            late.append(number)
        elif end is not None and deadline is not None and is_due(end):
            table = table.with_account(number, slept=seat.account.slept + deadline - end)
        elif is_due(schedule.reminder(old, seat)):
            due.append(number)
    if fighting := tuple(number for number in late if old.seats[number].account.fighting):
        # That is no miss. Any others who are late have their turn made at the next waking.
        return record(table, (), notice=Notice(NoticeKind.BATTLES_FINISHED, fighting))
    return _miss(table, late) if late else _remind(table, due, hours)


def _remind(table: Table, due: list[Seat], hours: Mapping[int, QuietHours | None]) -> Change:
    """One reminder stands for all that have come due."""
    old, now, reminded = table.record, table.now.up, []
    for number in due:
        seat = table.seats[number]
        if wait := quiet.quiet_for(hours.get(seat.user_id or 0), table.now.wall(now)):
            table = table.with_account(number, snooze=now + wait)
            continue
        passed = sum(mark <= seat.account.waited for mark in schedule.reminder_marks(old, seat))
        table = table.with_account(number, reminders=max(passed, seat.account.reminders + 1))
        reminded.append(number)
    if not reminded:
        return Change(table.record)
    notice = Notice(NoticeKind.REMINDER, tuple(reminded))
    post = Post(old.status, old.snapshot, old.reported, old.reported, notice.seats, notice)
    return Change(table.record, posts=(post,))


def is_at_last_miss(table: Table, number: Seat) -> bool:
    """Whether a seat has missed so many deadlines that one more would forfeit the game."""
    seat = table.seats[number]
    often = seat.misses + 1 >= MISSES or seat.account.missed + 1 >= MISSES_IN_ALL
    return table.binding and often and not seat.account.fighting


def _miss(table: Table, late: list[Seat]) -> Change:
    """Of players who have not shown up to a game that started by itself, one miss is enough."""
    gone = tuple(seat for seat in late if table.seats[seat].misses + 1 >= MISSES)
    if table.binding:
        unseen = (
            n for n in late if table.record.terms.starts_itself and not table.seats[n].showed_up
        )
        if absent := {*unseen, *(n for n in late if is_at_last_miss(table, n))}:
            # Any others who are late have their turn made at the next waking.
            return forfeit(table, absent, NoticeKind.FORFEITED)
    for seat in late:
        table = timing.renew(table, [seat]).with_seat(seat, misses=table.seats[seat].misses + 1)
        table = table.with_account(seat, missed=table.seats[seat].account.missed + 1)
    if not set(table.people_present) - set(gone):
        return aside(table.amended(pause=Pause(dormant=True)), Notice(NoticeKind.DORMANT), gone)
    for seat in gone:
        table = table.with_seat(seat, held=True).with_account(seat, away_until=0)
    notice = Notice(NoticeKind.HELD, gone) if gone else Notice(NoticeKind.MISSED, tuple(late))
    return record(table, (), notice=notice, late=late)


def restart_clocks(table: Table) -> Change:
    """Nobody is charged for a turn of which they could not be told, or that they could not take."""
    for number, seat in enumerate(table.seats):
        if seat.account.up:
            table = table.with_seat(number, account=accounts.restarted(seat.account))
    return Change(table.record)


def cut_off(table: Table) -> Change:
    """Owe a post to a channel that is closed to play. The clocks stand until it has gone out."""
    old = table.record
    if schedule.next_deadline(old, table.now) is None:
        return Change(old)
    notice = Notice(NoticeKind.CUT_OFF)
    post = Post(old.status, old.snapshot, old.reported, old.reported, table.awaited, notice)
    return Change(restart_clocks(table).table, posts=(post,))
