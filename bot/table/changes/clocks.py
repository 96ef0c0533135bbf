"""Changing how much time there is: a gift of it, more days off, and a new time for each turn."""

from bot.table.changes import time_off, timing
from bot.table.changes.recording import aside
from bot.table.deadlines import accounts, schedule
from bot.table.deadlines.clock import DAY
from bot.table.refusals import TableReason, TableRefusal
from bot.table.table import Person, Table
from rules.core.game import Seat
from storage.tables.changes import Change
from storage.tables.notices import Notice, NoticeKind

GRANT = 7 * DAY
"""The time off that one vote adds."""
PATIENCE = 7 * DAY
"""Once one turn of a binding game with no deadline has taken so long, a clock can be started."""
STARTED_PACE = "3d"


def gift(table: Table) -> int:
    """Return the seconds that one gift adds to a turn."""
    return min(accounts.time_limit(table.record) or 0, DAY)


def recipients(table: Table, giver: Seat | None) -> list[Seat]:
    """Return the other people who are up against a deadline."""
    people = (n for n in table.awaited if table.seats[n].user_id is not None and n != giver)
    return list(people) if gift(table) else []


def given(table: Table) -> int:
    """Return the seconds given in this turn, which a button quotes so as to give only once."""
    return round(sum(table.seats[seat].account.given for seat in table.awaited))


def gift_is_paid_for(table: Table, giver: Seat | None) -> bool:
    """Whether a gift would keep others waiting too, and so comes out of its giver's time off."""
    others = set(table.people_present) - {giver}
    return table.binding and giver is not None and (table.in_league or len(others) > 1)


def give_time(table: Table, person: Person, given_so_far: int) -> Change:
    table.check_running()
    playing = not person.moderator or table.find_seat(person.id) is not None
    giver = table.seat_in_play(person.id) if playing else None
    if given_so_far != given(table) or not (seats := recipients(table, giver)):
        raise TableRefusal(TableReason.STALE_CHOICE)
    if giver is not None and gift_is_paid_for(table, giver):
        time_off.check_time_off(table, giver, gift(table))
        table = time_off.paying_for_sleep(table, giver, seats)
        table = table.with_account(
            giver, time_off=table.seats[giver].account.time_off + gift(table)
        )
    for seat in seats:
        table = table.with_account(seat, given=table.seats[seat].account.given + gift(table))
    return aside(table, Notice(NoticeKind.TIME_GIVEN, tuple(seats)))


def grant_time_off(table: Table, seat: Seat) -> Change:
    table = table.with_account(seat, granted=table.seats[seat].account.granted + GRANT)
    return aside(table, Notice(NoticeKind.TIME_OFF_GRANTED, (seat,)))


def overdue(table: Table) -> list[Seat]:
    """Return the seats whose silence lets anybody else start a clock."""
    if not table.binding or accounts.time_limit(table.record) is not None:
        return []
    return [
        number
        for number, seat in enumerate(table.seats)
        if schedule.is_on_the_clock(table.record, seat) and seat.account.waited >= PATIENCE
    ]


def start_clock(table: Table, person: Person) -> Change:
    table.check_running()
    if not set(overdue(table)) - {table.seat_in_play(person.id)}:
        raise TableRefusal(TableReason.STALE_CHOICE)
    return set_pace(table, STARTED_PACE, NoticeKind.CLOCK_STARTED)


def set_pace(table: Table, time: str, news: NoticeKind) -> Change:
    """Whoever is up gets the whole of the new time, and is told so."""
    table = timing.renew(table).amended(settings=table.record.settings | {"time": time})
    return aside(table, Notice(news, settings={"time": time}), table.awaited)
