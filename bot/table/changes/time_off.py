"""Stopping the clocks: being away, and pauses."""

from bot.table.changes import pestering, presence
from bot.table.changes.recording import aside, record
from bot.table.deadlines import accounts
from bot.table.deadlines.clock import DAY
from bot.table.refusals import TableReason, TableRefusal
from bot.table.table import Person, Table
from rules.core.game import Seat
from storage.tables.changes import Change
from storage.tables.notices import Notice, NoticeKind
from storage.tables.records import Pause, Status

LONGEST_AWAY = 30


def go_away(table: Table, person: Person, days: int, computer: bool) -> Change:
    """Stop a person's clock for some days, or have the computer hold their seat. 0 ends both.

    The computer never plays a binding game for somebody.
    """
    seat = table.find_seat(person.id)
    if seat is None or table.is_over:
        return Change(table.record)
    until, computer = table.now.up + days * DAY if days else 0, computer and not table.binding
    table = table.with_account(seat, away_until=until)
    running = table.status is Status.RUNNING and seat in table.in_play
    if not running or (days and computer and table.seats[seat].held):
        return Change(table.record)
    if not days:
        return presence.come_back(table, person)
    if computer and set(table.people_present) - {seat}:
        table = table.with_seat(seat, held=True, misses=0)
        return record(table, (), seat, Notice(NoticeKind.HELD, (seat,)))
    if presence.is_absent(table, seat) or not table.binding:
        # The game now waits for them, so it need not sleep. Their own clock stands.
        table = presence.present(table, seat).with_account(seat, away_until=until)
    if accounts.absence_left(table.record, table.seats[seat].account):
        table = paying_for_sleep(table, seat, [seat])
    return Change(table.record)


def paying_for_sleep(table: Table, payer: Seat, stopped: list[Seat]) -> Table:
    """Time off can move a deadline into the next night too, so the night before then counts as it.

    Otherwise an hour off would buy all of a night, again and again.
    """
    slept = max(table.seats[seat].account.slept for seat in stopped)
    for seat in stopped:
        account = table.seats[seat].account
        table = table.with_account(seat, waited=account.waited - account.slept, slept=0)
    return table.with_account(payer, time_off=table.seats[payer].account.time_off + slept)


def pause(table: Table, person: Person) -> Change:
    """A moderator who is not playing can stop any game's clocks, for as long as need be."""
    seat = _pauser(table, person)
    if table.record.pause is not None:
        raise TableRefusal(TableReason.ALREADY_PAUSED)
    payer = seat[0] if seat and table.binding else None
    if payer is not None:
        if not table.record.terms.pauses:
            raise TableRefusal(TableReason.LEAGUE_BARS_PAUSES)
        check_time_off(table, payer)
        table = paying_for_sleep(pestering.counted(table, payer), payer, list(table.awaited))
    return aside(table.amended(pause=Pause(seat=payer)), Notice(NoticeKind.PAUSED, seat))


def check_time_off(table: Table, seat: Seat, seconds: float = 1) -> None:
    if accounts.time_off_left(table.record, table.seats[seat].account) < seconds:
        raise TableRefusal(TableReason.TIME_OFF_SPENT)


def resume(table: Table, person: Person) -> Change:
    seat = _pauser(table, person)
    if table.record.pause is None:
        raise TableRefusal(TableReason.NOT_PAUSED)
    if not (table.people_present or table.deserted):
        if not seat:
            raise TableRefusal(TableReason.ASLEEP)
        table = presence.present(table, seat[0])
    called = (n for n in table.awaited if n not in seat)
    return aside(unpaused(table), Notice(NoticeKind.RESUMED, seat), called)


def unpaused(table: Table) -> Table:
    return presence.woken(table).amended(pause=None)


def _pauser(table: Table, person: Person) -> tuple[Seat, ...]:
    """Return the person's seat, or none for a moderator who is not playing."""
    table.check_running()
    if person.moderator and table.find_seat(person.id) is None:
        return ()
    return (table.seat_in_play(person.id),)
