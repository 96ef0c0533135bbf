"""Quiet hours, in which nobody is reminded and no deadline runs out."""

from datetime import datetime, timedelta

from msgspec.structs import replace

from bot.table.deadlines.clock import DAY
from bot.table.deadlines.time_zones import is_zone, zone_named
from storage.people.people import QuietHours
from storage.tables.accounts import Account

FIXED_FOR = 7 * DAY
"""A game's deadlines follow a change of quiet hours at most so often."""


def quiet_for(quiet: QuietHours | None, now: datetime) -> float:
    """Return for how many more seconds a person is not to be disturbed."""
    if quiet is None or not is_zone(quiet.zone):
        return 0
    local = now.astimezone(zone_named(quiet.zone))
    if (local.hour - quiet.start) % 24 >= (quiet.end - quiet.start) % 24:
        return 0
    end = local.replace(hour=quiet.end, minute=0, second=0, microsecond=0)
    return (end + timedelta(days=local.hour > quiet.end)).timestamp() - now.timestamp()


def put_off_by(quiet: QuietHours | None, deadline: datetime) -> float:
    """Return the seconds that take a deadline to an hour after the quiet hours that it is in."""
    if quiet is not None and 0 < (quiet.end - quiet.start) % 24 < 23:
        quiet = replace(quiet, end=(quiet.end + 1) % 24)
    return quiet_for(quiet, deadline)


def takes_a_change(account: Account, now: float) -> bool:
    """Only a turn that has yet to begin follows new quiet hours, so no deadline moves."""
    return account.up and not account.waited and now >= account.quiet_fixed_until


def with_hours(account: Account, quiet: QuietHours | None, now: float) -> Account:
    if quiet == account.quiet:
        return account
    return replace(account, quiet=quiet, quiet_fixed_until=now + FIXED_FOR if account.quiet else 0)
