"""When a seat is reminded, and when its time is up, if the table stays as it is."""

from bot.table.deadlines import accounts, quiet
from bot.table.deadlines.clock import DAY, Moment
from storage.tables.records import Status, TableRecord
from storage.tables.seats import SeatRecord

REMINDERS = (DAY, 3 * DAY, 7 * DAY)
"""By a seat's own clock. With a time limit, the first comes at half of it at the latest."""


def is_on_the_clock(table: TableRecord, seat: SeatRecord) -> bool:
    """In direct messages nobody is, so that the bot writes there only in answer."""
    waited_for = seat.account.up and seat.user_id is not None
    return accounts.is_ticking(table) and waited_for and not table.is_direct


def _when_waited(table: TableRecord, seat: SeatRecord, seconds: float) -> float:
    """Return when a seat's clock will have run for so long in this turn."""
    account = seat.account
    return table.counted_at + accounts.absence_left(table, account) + seconds - account.waited


def end_of_time(table: TableRecord, seat: SeatRecord) -> float | None:
    """Return when a seat's time and its reserve are spent."""
    if accounts.time_limit(table) is None or not is_on_the_clock(table, seat):
        return None
    return _when_waited(table, seat, accounts.allowance(table, seat.account))


def deadline(table: TableRecord, seat: SeatRecord, now: Moment) -> float | None:
    """Return the end of a seat's time, or if that is in its quiet hours, an hour after those."""
    if (end := end_of_time(table, seat)) is None:
        return None
    return end + quiet.put_off_by(seat.account.quiet, now.wall(end))


def next_deadline(table: TableRecord, now: Moment) -> float | None:
    return min(filter(None, (deadline(table, seat, now) for seat in table.seats)), default=None)


def reminder(table: TableRecord, seat: SeatRecord) -> float | None:
    """Whoever has just missed a deadline gets none: the turn's own mention is enough."""
    if not is_on_the_clock(table, seat) or seat.misses:
        return None
    marks = reminder_marks(table, seat)[seat.account.reminders :]
    if not marks:
        return None
    due, end = (
        max(_when_waited(table, seat, marks[0]), seat.account.snooze),
        end_of_time(table, seat),
    )
    return due if end is None or due < end else None


def reminder_marks(table: TableRecord, seat: SeatRecord) -> list[float]:
    """Return what a seat's clock reads at each reminder. The last is where its reserve begins."""
    if (limit := accounts.time_limit(table)) is None:
        return list(REMINDERS)
    marks = (min(REMINDERS[0], limit // 2), *REMINDERS[1:])
    return [*(mark for mark in marks if mark < limit), limit + seat.account.given]


def homecoming(table: TableRecord, seat: SeatRecord) -> float | None:
    """Return when the computer gives back a seat that was lent to it."""
    until = seat.account.away_until
    return until if table.status is Status.RUNNING and seat.held and until else None


def end_of_absence(table: TableRecord, seat: SeatRecord) -> float | None:
    """Return when a seat's clock runs again, and the prompt must stop saying that it is away."""
    left = accounts.absence_left(table, seat.account) if is_on_the_clock(table, seat) else 0
    return table.counted_at + left if left else None


def end_of_pause(table: TableRecord) -> float | None:
    pause = table.pause
    if table.status is not Status.RUNNING or pause is None or pause.seat is None:
        return None
    return table.counted_at + accounts.time_off_left(table, table.seats[pause.seat].account)


def shows_a_time(table: TableRecord) -> bool:
    """Whether a table's prompt names a moment, which an outage would move."""
    away = any(s.account.up and accounts.absence_left(table, s.account) for s in table.seats)
    return away or accounts.time_limit(table) is not None or end_of_pause(table) is not None


def next_wake(table: TableRecord) -> float | None:
    kinds = reminder, end_of_time, homecoming, end_of_absence
    times = [*(when(table, seat) for seat in table.seats for when in kinds), end_of_pause(table)]
    return min((time for time in times if time is not None), default=None)
