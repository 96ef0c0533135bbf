"""When a seat is reminded, and when its time is up."""

from datetime import datetime, timedelta

from bot.table.deadlines import pace
from bot.table.deadlines.clock import DAY
from bot.table.deadlines.time_zones import zone_named
from storage.people.people import QuietHours
from storage.tables.records import Status, TableRecord
from storage.tables.seats import SeatRecord

REMINDERS = (DAY, 3 * DAY, 7 * DAY)
"""From when the seat was asked. With a time limit, the first comes at half of it at the latest."""
TIME_OFF = 7 * DAY
"""For how long in all one player may stop the clocks of a league's game."""


def time_limit(table: TableRecord) -> int | None:
    return pace.seconds(table.settings.get("time", pace.OFF))


def waiting_since(table: TableRecord, seat: SeatRecord) -> float | None:
    """Return when a person's clock began to run, which lies ahead while they are away."""
    ticking = table.status is Status.RUNNING and table.pause is None and table.thinking is None
    return seat.since if ticking and seat.user_id is not None else None


def deadline(table: TableRecord, seat: SeatRecord) -> float | None:
    since, limit = waiting_since(table, seat), time_limit(table)
    return None if since is None or limit is None else since + limit


def next_deadline(table: TableRecord) -> float | None:
    return min(filter(None, (deadline(table, seat) for seat in table.seats)), default=None)


def reminder(table: TableRecord, seat: SeatRecord) -> float | None:
    """Whoever has just missed a deadline gets none: the turn's own mention is enough."""
    since, limit = waiting_since(table, seat), time_limit(table)
    if since is None or seat.misses or seat.reminders >= len(REMINDERS):
        return None
    after = REMINDERS[seat.reminders]
    if limit is not None and not seat.reminders:
        after = min(after, limit // 2)
    due = max(since + after, seat.snooze)
    return due if limit is None or due < since + limit else None


def homecoming(table: TableRecord, seat: SeatRecord) -> float | None:
    """Return when the computer gives back a seat that was lent to it."""
    return seat.away if table.status is Status.RUNNING and seat.held and seat.away else None


def end_of_pause(table: TableRecord) -> float | None:
    pause = table.pause
    if table.status is not Status.RUNNING or pause is None or pause.seat is None:
        return None
    return pause.since + TIME_OFF - table.seats[pause.seat].time_off


def next_wake(table: TableRecord) -> float | None:
    times = [when(table, seat) for seat in table.seats for when in (reminder, deadline, homecoming)]
    times.append(end_of_pause(table))
    return min((time for time in times if time is not None), default=None)


def quiet_for(quiet: QuietHours | None, now: datetime) -> float:
    """Return for how many more seconds a person is not to be reminded."""
    if quiet is None:
        return 0
    local = now.astimezone(zone_named(quiet.zone))
    if (local.hour - quiet.start) % 24 >= (quiet.end - quiet.start) % 24:
        return 0
    end = local.replace(hour=quiet.end, minute=0, second=0, microsecond=0)
    return (end + timedelta(days=local.hour > quiet.end)).timestamp() - now.timestamp()
