"""Who is there: reminders, missed deadlines, being away, and pauses."""

from collections.abc import Mapping

from bot.table.changes.forfeits import forfeit
from bot.table.changes.recording import aside, record
from bot.table.changes.refereeing import referee_of, state_of
from bot.table.deadlines import schedule
from bot.table.deadlines.clock import DAY
from bot.table.refusals import TableReason, TableRefusal
from bot.table.table import Person, Table
from rules.core.game import Seat
from storage.people.people import QuietHours
from storage.tables.changes import Change, Post
from storage.tables.notices import Notice, NoticeKind
from storage.tables.records import Pause, Status, Thinking

MISSES = 3
"""After so many in a row, the computer holds the seat."""
LONGEST_AWAY = 30


def wake(table: Table, quiet: Mapping[int, QuietHours | None]) -> Change:
    """Do the first thing that is due. `quiet` has the hours of everybody who is waited for."""
    now, old = table.now.up, table.record

    def is_due(time: float | None) -> bool:
        return time is not None and time <= now

    if is_due(schedule.end_of_pause(old)):
        assert old.pause is not None
        assert old.pause.seat is not None
        notice = Notice(NoticeKind.TIME_OFF_SPENT, (old.pause.seat,))
        return aside(_unpaused(table), notice, table.awaited)
    if back := [n for n, seat in enumerate(old.seats) if is_due(schedule.homecoming(old, seat))]:
        table, notice = present(table, back[0]), Notice(NoticeKind.BACK, (back[0],))
        up = back[0] in table.awaited and table.record.thinking is None
        return aside(table, notice, back[:1] if up else ())
    if late := [n for n, seat in enumerate(old.seats) if is_due(schedule.deadline(old, seat))]:
        return _miss(table, late)
    reminded = []
    for number, seat in enumerate(old.seats):
        if seat.user_id is not None and is_due(schedule.reminder(old, seat)):
            if wait := schedule.quiet_for(quiet.get(seat.user_id), table.now.wall(now)):
                table = table.with_seat(number, snooze=now + wait)
            else:
                table = table.with_seat(number, reminders=seat.reminders + 1)
                reminded.append(number)
    if not reminded:
        return Change(table.record)
    notice = Notice(NoticeKind.REMINDER, tuple(reminded))
    post = Post(old.status, old.snapshot, old.reported, old.reported, notice.seats, notice)
    return Change(table.record, posts=(post,))


def _miss(table: Table, late: list[Seat]) -> Change:
    for seat in late:
        table = table.with_seat(seat, misses=table.seats[seat].misses + 1)
    gone = tuple(seat for seat in late if table.seats[seat].misses >= MISSES)
    if table.in_league and (absent := {*gone, *(n for n in late if not table.seats[n].showed_up)}):
        for seat in set(late) - absent:
            # Their turn is made at the next waking, which counts the miss.
            table = table.with_seat(seat, misses=table.seats[seat].misses - 1)
        return forfeit(table, absent, NoticeKind.FORFEITED)
    if not set(table.people_present) - set(gone):
        dormant = table.amended(pause=Pause(table.now.up, dormant=True))
        return aside(dormant, Notice(NoticeKind.DORMANT), gone)
    for seat in gone:
        table = table.with_seat(seat, held=True, away=0)
    notice = Notice(NoticeKind.HELD, gone) if gone else Notice(NoticeKind.MISSED, tuple(late))
    return record(table, (), notice=notice, late=late)


def restart_clocks(table: Table) -> Change:
    """Nobody's time runs out on a turn of which they could not be told."""
    waited_for = (n for n, seat in enumerate(table.seats) if seat.since is not None)
    for number in waited_for:
        table = table.with_seat(number, since=max(table.now.up, table.seats[number].away))
    return Change(table.record)


def cut_off(table: Table) -> Change:
    """Owe a post to a channel that is closed to play. The clocks stand until it has gone out."""
    old = table.record
    if schedule.next_deadline(old) is None:
        return Change(old)
    notice = Notice(NoticeKind.CUT_OFF)
    post = Post(old.status, old.snapshot, old.reported, old.reported, table.awaited, notice)
    return Change(restart_clocks(table).table, posts=(post,))


def is_absent(table: Table, seat: Seat) -> bool:
    return table.seats[seat].held or (table.asleep and seat in table.in_play)


def present(table: Table, seat: Seat) -> Table:
    """Return the table with a seat's player back at it."""
    if seat not in table.in_play:
        return table.with_seat(seat, held=False, misses=0, away=0)
    if table.asleep:
        table = Table(restart_clocks(table).table, table.game, table.now).amended(pause=None)
    if table.seats[seat].held:
        return _awake(table.with_seat(seat, held=False, misses=0, away=0))
    return table.with_seat(seat, misses=0) if table.seats[seat].misses else table


def _awake(table: Table) -> Table:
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


def go_away(table: Table, person: Person, days: int, computer: bool) -> Change:
    """Stop a person's clock for some days, or have the computer hold their seat. 0 ends both."""
    seat = table.find_seat(person.id)
    if seat is None or table.is_over:
        return Change(table.record)
    if table.in_league:
        return _take_time_off(table, seat, days)
    running = table.status is Status.RUNNING and seat in table.in_play
    now, old = table.now.up, table.seats[seat]
    until = now + days * DAY
    # The clock is put forward by just the time that is spent away.
    since = None if old.since is None else old.since + until - max(now, old.away)
    table = table.with_seat(seat, away=until if days else 0, since=since)
    if not running or (days and old.held and computer):
        return Change(table.record)
    if not days:
        return come_back(table, person)
    if not (computer and set(table.people_present) - {seat}):
        # The game now waits for them, so it need not sleep. Their own clock stands.
        return Change(present(table, seat).with_seat(seat, away=until).record)
    table = table.with_seat(seat, held=True, misses=0)
    return record(table, (), seat, Notice(NoticeKind.HELD, (seat,)))


def _take_time_off(table: Table, number: Seat, days: int) -> Change:
    """The computer never plays a league's game for somebody. Days that are not used come back."""
    seat, now = table.seats[number], table.now.up
    unused = max(0, seat.away - now)
    spent = seat.time_off - unused
    taken = min(days * DAY, schedule.TIME_OFF - spent) if table.record.terms.absences else 0
    since = None if seat.since is None else seat.since + taken - unused
    away = now + taken if taken else 0
    return Change(table.with_seat(number, away=away, since=since, time_off=spent + taken).record)


def pause(table: Table, person: Person) -> Change:
    """A moderator who is not playing can stop any game's clocks, for as long as need be."""
    seat = _pauser(table, person)
    if table.record.pause is not None:
        raise TableRefusal(TableReason.ALREADY_PAUSED)
    charged = seat[0] if seat and table.in_league else None
    if charged is not None and not table.record.terms.pauses:
        raise TableRefusal(TableReason.LEAGUE_BARS_PAUSES)
    if charged is not None and table.seats[charged].time_off >= schedule.TIME_OFF:
        raise TableRefusal(TableReason.TIME_OFF_SPENT, limit=schedule.TIME_OFF // DAY)
    paused = table.amended(pause=Pause(table.now.up, seat=charged))
    return aside(paused, Notice(NoticeKind.PAUSED, seat))


def resume(table: Table, person: Person) -> Change:
    seat = _pauser(table, person)
    if table.record.pause is None:
        raise TableRefusal(TableReason.NOT_PAUSED)
    if not (table.people_present or table.deserted):
        if not seat:
            raise TableRefusal(TableReason.ASLEEP)
        table = present(table, seat[0])
    called = (n for n in table.awaited if n not in seat)
    return aside(_unpaused(table), Notice(NoticeKind.RESUMED, seat), called)


def _unpaused(table: Table) -> Table:
    """Everybody has the time left that they had at the pause."""
    if (paused := table.record.pause) is None:
        return table
    now = table.now.up
    for number, seat in enumerate(table.seats):
        if seat.since is not None:
            since = now if paused.dormant else seat.since + now - paused.since
            table = table.with_seat(number, since=since)
        if number == paused.seat:
            spent = min(schedule.TIME_OFF, seat.time_off + now - paused.since)
            table = table.with_seat(number, time_off=spent)
    return table.amended(pause=None)


def _pauser(table: Table, person: Person) -> tuple[Seat, ...]:
    """Return the person's seat, or none for a moderator who is not playing."""
    table.check_running()
    if person.moderator and table.find_seat(person.id) is None:
        return ()
    return (table.seat_in_play(person.id),)
