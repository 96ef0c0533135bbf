"""Each seat's account of time: what it is charged, and what it has left.

A table's accounts are counted whenever it is read, so a change only says what happens from now on.
"""

from math import inf

from msgspec.structs import replace

from bot.table.deadlines import pace
from bot.table.deadlines.clock import DAY
from storage.tables.accounts import Account
from storage.tables.records import Status, TableRecord

TIME_OFF, LEAGUE_TIME_OFF = 14 * DAY, 7 * DAY
"""For how long in all one player may stop the clocks of a binding game."""
LONGEST_RESERVE = 3 * DAY


def time_limit(table: TableRecord) -> int | None:
    return pace.seconds(table.settings.get("time", pace.OFF))


def is_ticking(table: TableRecord) -> bool:
    return table.status is Status.RUNNING and table.pause is None and table.thinking is None


def counted(table: TableRecord, now: float) -> TableRecord:
    """Charge the time since the last count, during which the table has been as it is."""
    if table.status is not Status.RUNNING:
        return replace(table, counted_at=now)
    passed, ticking = max(0, now - table.counted_at), is_ticking(table)
    seats = list(table.seats)
    for number, seat in enumerate(seats):
        account, off, run = seat.account, 0.0, 0.0
        if table.pause is not None and table.pause.seat == number:
            off = min(passed, time_off_left(table, account))
        elif ticking and account.up:
            off = min(passed, absence_left(table, account))
            run = passed - off
        if off or run:
            account = replace(account, waited=account.waited + run, time_off=account.time_off + off)
            seats[number] = replace(seat, account=account)
    return replace(table, seats=tuple(seats), counted_at=now)


def time_off_left(table: TableRecord, account: Account) -> float:
    if not table.terms.binding:
        return inf
    allowed = TIME_OFF if table.league_id is None else LEAGUE_TIME_OFF
    return max(0, allowed + account.granted - account.time_off)


def absence_left(table: TableRecord, account: Account) -> float:
    """Return for how much longer `/away` would stop a seat's clock."""
    if not table.terms.absences:
        return 0
    return max(0, min(account.away_until - table.counted_at, time_off_left(table, account)))


def _reserve(limit: int, account: Account) -> float:
    """Return what earlier turns have left of the reserve, which is one more turn's time."""
    return max(0, min(limit, LONGEST_RESERVE) - account.reserve_spent)


def reserve_left(table: TableRecord, account: Account) -> float:
    if (limit := time_limit(table)) is None:
        return 0
    overrun = 0 if account.fighting else max(0, account.waited - limit - account.given)
    return max(0, _reserve(limit, account) - overrun)


def is_in_reserve(table: TableRecord, account: Account) -> bool:
    """Whether a turn's own time is used up, and its reserve is not."""
    overrun = account.waited >= (time_limit(table) or inf) + account.given
    return overrun and not account.fighting and reserve_left(table, account) > 0


def allowance(table: TableRecord, account: Account) -> float:
    """Return for how long in all the seat's clock may run in this turn."""
    if (limit := time_limit(table)) is None:
        return inf
    if account.fighting:
        own = _for_battles(table, limit, account) + _in_battles(account) - account.fought
    else:
        own = limit + _reserve(limit, account)
    return own + account.given + account.slept


def _in_battles(account: Account) -> float:
    return account.fought + (max(0, account.waited - account.given) if account.fighting else 0)


def _for_battles(table: TableRecord, limit: int, account: Account) -> float:
    """A round's battles share one turn's time, of which no person can use up the others' half."""
    people = sum(seat.user_id is not None and not seat.out_at for seat in table.seats)
    shared = limit - sum(_in_battles(seat.account) for seat in table.seats)
    return min(shared, limit / min(2, people or 1) - _in_battles(account))


def out_of_battle_time(table: TableRecord) -> list[int]:
    """Return the seats whose battles the computer finishes for the rest of the round."""
    if (limit := time_limit(table)) is None:
        return []

    def left(account: Account) -> float:
        if account.up and account.fighting:
            return allowance(table, account) - account.waited
        return _for_battles(table, limit, account)

    return [number for number, seat in enumerate(table.seats) if left(seat.account) <= 0]


def renewed(table: TableRecord, account: Account) -> Account:
    """Close a turn, with what it took of the reserve, and begin another."""
    spent = reserve_left(table, replace(account, waited=0)) - reserve_left(table, account)
    return replace(
        restarted(account),
        given=0,
        requests=0,
        fought=_in_battles(account),
        waited_before=min(account.waited, time_limit(table) or inf),
        earlier=account.earlier + account.waited,
        reserve_spent=account.reserve_spent + spent,
    )


def restarted(account: Account) -> Account:
    """Begin the same turn again, and charge nothing for it so far."""
    return replace(account, waited=0, slept=0, reminders=0, snooze=0)
