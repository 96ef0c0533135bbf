"""What a lobby's buttons and commands do."""

import logging
from collections.abc import Callable
from dataclasses import replace
from typing import Concatenate

from bot.chat.address import OptionValue, SeatsMenu
from bot.chat.features.lobby import admission, clearing, lobby_changes, lobby_map, missions, opening
from bot.chat.messages.refusals import ChatReason
from bot.chat.messages.reply import Reply
from bot.chat.posts.lobby_message import lobby_message, posted_lobby
from bot.chat.posts.prompts import THINKING
from bot.chat.routes import Path
from bot.chat.services import Services
from bot.chat.widgets import Message
from bot.table.changes import moves, seating, terms
from bot.table.names import computer_tag, rival_of
from bot.table.outbox import Undelivered
from bot.table.service import Changed, Request
from bot.table.table import Person, Table
from render.language.words import tr
from rules.core.refusal import Refusal
from rules.core.text.phrases import phrase
from storage.tables.changes import Change
from storage.tables.records import Status
from storage.tables.seats import SeatRecord, Terms

_log = logging.getLogger(__name__)


async def rematch(services: Services, reply: Reply, table: Table, steps: Path = ()) -> None:
    await reply.hold()
    if table.status in (Status.LOBBY, Status.RUNNING) and not table.deserted:
        raise Refusal(ChatReason.NOT_OVER, phrase("A rematch comes after the end of this game."))
    asker = table.seat_of(reply.person.id)
    if table.mission is not None:
        await missions.start(services, reply, table.mission.id)
        return
    latest = await services.tables.in_channel(table.record.channel_id)
    if latest.status is Status.LOBBY and latest.game is table.game:
        if table.record.channel_id != reply.channel_id:
            await enter(services, reply, latest)
            return
        changed = await _join_from_outside(services, reply, latest)
        await reply.tell(Message(tr("You have joined the lobby below.")))
        await lobby_map.renew(services, changed)
        return
    others = [seat for number, seat in enumerate(table.seats) if number != asker]
    settings = table.settings
    if table.tutorial is not None:
        settings = {
            **services.clubs.offering(reply.guild_id, table.tutorial).settings,
            "level": settings["level"],
        }
    computers = [
        SeatRecord(None, computer_tag(n, rival_of(seat)), seat.computer)
        for n, seat in enumerate((seat for seat in others if seat.computer), 1)
    ]
    invited = tuple(seat.user_id for seat in others if seat.user_id is not None)
    again = Terms(closed=table.record.terms.closed or bool(invited), invited=invited)
    await opening.open_table(
        services, reply, opening.NewTable(table.game, settings, again, computers)
    )


async def join(services: Services, reply: Reply, table: Table, steps: Path = ()) -> None:
    await reply.hold()
    await _check_may_join(services, reply)
    shunned = services.company.is_shunned(table, reply.person.id)
    await change(services, reply, table, seating.join, shunned)
    await add_to_thread(services, table, reply.person.id)


async def enter(services: Services, reply: Reply, table: Table, steps: Path = ()) -> None:
    """Join from the lobby's card, or from a list."""
    await reply.hold()
    changed = await _join_from_outside(services, reply, table)
    table = changed.table
    await add_to_thread(services, table, reply.person.id)
    text = tr("You have joined the lobby.")
    if table.record.channel_id:
        text = tr(
            "You have joined the lobby in {channel}.", channel=f"<#{table.record.channel_id}>"
        )
    if len(table.seats) >= terms.most_seats(table):
        text += " " + tr("Everybody is there: go and press **Start**.")
    await reply.tell(Message(text))
    await lobby_map.renew(services, changed)


async def add_to_thread(services: Services, table: Table, user_id: int) -> None:
    """Add somebody to a table's thread if Discord allows. It is public, so failing costs little."""
    if table.has_own_thread:
        try:
            await services.channels.add_member(table.record.channel_id, user_id)
        except Undelivered as error:
            _log.warning("game %d: somebody was not added to its thread: %s", table.id, error)


async def _join_from_outside(services: Services, reply: Reply, table: Table) -> Changed:
    await _check_may_join(services, reply)
    shunned = services.company.is_shunned(table, reply.person.id)
    return await lobby_changes.make(services, table, seating.join, reply.person, shunned)


async def _check_may_join(services: Services, reply: Reply) -> None:
    services.company.check_not_barred(reply.guild_id, reply.person.id)
    await clearing.under_limits(services, reply, opening=False)
    await services.tables.check_room_for(reply.person.id)


async def add_computer(services: Services, reply: Reply, table: Table, steps: Path = ()) -> None:
    await change(services, reply, table, seating.add_computer)


async def remove_computer(services: Services, reply: Reply, table: Table, steps: Path = ()) -> None:
    await change(services, reply, table, seating.remove_computer)


async def set_option(services: Services, reply: Reply, table: Table, steps: Path) -> None:
    if SeatsMenu.find(steps):
        await admission.seats(services, reply, table)
        return
    chosen = OptionValue.read(steps)
    await change(services, reply, table, seating.set_options, {chosen.option: chosen.value})


async def start(services: Services, reply: Reply, table: Table, steps: Path = ()) -> None:
    await reply.hold()
    await clearing.check_thread(services, reply)
    async with services.lobby_locks[table.record.channel_id]:
        changed = await services.tables.change(table.id, moves.start, reply.person)
        try:
            await services.tables.set_live_message(table.id, None)
            await _renew(services, reply, changed)
        finally:
            await services.publish(reply, changed)
    if not (await services.tables.by_id(table.id)).record.reported:
        await reply.tell(Message(f"{tr('The game has begun.')} {THINKING}"))


async def change(
    services: Services,
    reply: Reply,
    table: Table,
    decide: Callable[Concatenate[Table, Person, Request], Change],
    /,
    *request: Request.args,
    **named: Request.kwargs,
) -> None:
    await reply.hold()
    async with services.lobby_locks[table.record.channel_id]:
        changed = await services.tables.change(table.id, decide, reply.person, *request, **named)
        await _renew(services, reply, changed)
    if changed.posts:
        await services.publish(reply, changed)
    await lobby_map.renew(services, changed)


async def _renew(services: Services, reply: Reply, changed: Changed) -> None:
    if reply.in_public:
        keep_map = not lobby_map.is_outdated(changed)
        await reply.rewrite(posted_lobby(changed.table), keep_files=keep_map)
        return
    await lobby_changes.show_in_place(services, changed)
    message = lobby_message(changed.table)
    await reply.show(
        message if reply.message_id else replace(message, content=tr("Done."), rows=())
    )
