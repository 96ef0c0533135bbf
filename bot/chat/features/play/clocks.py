"""A game's clocks: what each player has left, and stopping, starting and adding to them."""

from collections.abc import Callable
from functools import partial

from bot.chat.address import Address, GiveTime, Sure, Verb
from bot.chat.messages import wording
from bot.chat.messages.confirming import asking
from bot.chat.messages.reply import Reply
from bot.chat.routes import Path
from bot.chat.services import Services
from bot.chat.widgets import Button, Message, Tone
from bot.table.changes import clocks, time_off
from bot.table.deadlines import accounts
from bot.table.deadlines.clock import MINUTE
from bot.table.table import Person, Table
from render.language.numbers import duration
from render.language.words import tr
from rules.core.game import Seat
from storage.tables.changes import Change


def time_left(table: Table, seat: Seat) -> list[str]:
    """Label what a seat has left of its reserve, and of its days off where those are limited."""
    record, account, labels = table.record, table.seats[seat].account, []
    if accounts.time_limit(record) is not None:
        left = accounts.reserve_left(record, account)
        in_reserve = tr("{time} in reserve", time=wording.time_left(left))
        labels.append(in_reserve if left >= MINUTE else tr("no reserve"))
    if _has_days_off(table):
        left = accounts.time_off_left(record, account)
        labels.append(
            tr("{time} off", time=wording.time_left(left)) if left >= MINUTE else tr("no time off")
        )
    return labels


def _has_days_off(table: Table) -> bool:
    return table.binding and (table.record.terms.absences or table.record.terms.pauses)


def buttons(table: Table, seat: Seat | None) -> list[Button[Address]]:
    """Return what a player, or with `None` a moderator, can do about the time just now."""
    found = []
    if clocks.recipients(table, seat):
        found.append(Button(tr("Give time"), Address.of(table.id, GiveTime(clocks.given(table)))))
    if seat is None:
        return found
    if set(clocks.overdue(table)) - {seat}:
        found.append(Button(tr("Start a clock"), Address(table.id, Verb.START_CLOCK), Tone.LEAD))
    left = accounts.time_off_left(table.record, table.seats[seat].account)
    if _has_days_off(table) and left < clocks.GRANT:
        found.append(Button(tr("Ask for days off"), Address(table.id, Verb.TIME_OFF)))
    return found


async def pause(services: Services, reply: Reply, table: Table, steps: Path = ()) -> None:
    await _change(services, reply, table, time_off.pause)


async def resume(services: Services, reply: Reply, table: Table, steps: Path = ()) -> None:
    await _change(services, reply, table, time_off.resume)


async def start_clock(services: Services, reply: Reply, table: Table, steps: Path = ()) -> None:
    await _change(services, reply, table, clocks.start_clock)


async def give_time(services: Services, reply: Reply, table: Table, steps: Path) -> None:
    """A gift that costs its giver days off is asked about first."""
    pressed = GiveTime.read(steps)
    give = partial(clocks.give_time, given_so_far=pressed.given)
    give(table, reply.person)
    if pressed.sure or not clocks.gift_is_paid_for(table, table.find_seat(reply.person.id)):
        await _change(services, reply, table, give)
        return
    text = tr(
        "Give {time} more for this turn? Others wait too, so it comes out of your own days off.",
        time=duration(clocks.gift(table)),
    )
    yes = Address.of(table.id, GiveTime(pressed.given, (Sure(),)))
    await reply.show(asking(table.id, text, [Button(tr("Yes, give it"), yes, Tone.COMMIT)]))


async def _change(
    services: Services, reply: Reply, table: Table, decide: Callable[[Table, Person], Change]
) -> None:
    await reply.hold()
    changed = await services.tables.change(table.id, decide, reply.person)
    try:
        await services.confirm(reply, changed, Message(tr("Done.")))
    finally:
        await services.outbox.refresh(table.id)
