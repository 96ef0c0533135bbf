"""A player's way through a panel to a move, by button or by slash command."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from bot.chat import lobby, prompts, wording
from bot.chat.address import Path
from bot.chat.controls import Desk, Panel
from bot.chat.host import Host
from bot.chat.reply import Reply
from bot.chat.widgets import Message
from bot.table import play
from bot.table.service import Changed
from bot.table.table import Table, TableReason
from rules.core.game import Seat
from rules.core.refusal import Reason, Refusal
from storage.records import Status

_ROOM = 1900


async def open_panel(host: Host, reply: Reply, table: Table, steps: Path = ()) -> None:
    if table.status is Status.LOBBY:
        await reply.tell(lobby.lobby_message(table))
        return
    table.check_running()
    await _show_root(host, reply, table, table.seat_of(reply.person.id))


async def click(host: Host, reply: Reply, table: Table, steps: Path) -> None:
    """Go one step further through a panel."""
    table.check_running()
    seat, (owner, ticket), path = table.seat_of(reply.person.id), map(int, steps[:2]), steps[2:]
    try:
        if owner != seat and seat not in table.awaited:
            raise Refusal(Reason.NOT_YOUR_TURN, f"It is not your turn. {prompts.waiting(table)}")
        if owner != seat:
            raise Refusal(TableReason.STALE, "That button was meant for another player.")
        table.check_ticket(seat, ticket)
        in_public = reply.in_public
        if not in_public:
            await reply.hold()
        # A public message is only ever given what the public may know.
        desk = prompts.desk(table, seat, table.view(None)) if in_public else None
        reached = await _follow(host, table, desk or await _desk(host, table, seat), path)
        if in_public and isinstance(reached, Panel):
            await reply.reprompt(prompts.panel_message(table, seat, reached))
        else:
            await _arrive(host, reply, table, seat, reached)
    except Refusal as refusal:
        if refusal.reason is Reason.NOT_YOUR_TURN:
            raise
        table = await host.tables.by_id(table.id)
        table.check_running()
        await _show_root(host, reply, table, seat, [str(refusal)])


async def command(host: Host, reply: Reply, table: Table, read: Callable[[Desk[Any]], Any]) -> None:
    seat = table.seat_of(reply.person.id)
    await reply.hold()
    reached = await asyncio.to_thread(read, await _desk(host, table, seat))
    await _arrive(host, reply, table, seat, reached)


async def _follow(host: Host, table: Table, desk: Desk[Any], path: Path) -> Any:
    # In a worker thread, since a panel may work out odds.
    return await asyncio.to_thread(host.kit(table).controls.follow, desk, path)


async def _arrive(host: Host, reply: Reply, table: Table, seat: Seat, reached: Any) -> None:
    if isinstance(reached, Panel):
        await _show(reply, table, seat, reached)
        return
    await reply.hold()
    ticket = table.seats[seat].ticket
    changed = await host.tables.change(table.id, play.act, reply.person, reached, ticket)
    table = changed.table
    try:
        if not reply.in_public:
            await _confirm(host, reply, changed, seat)
    finally:
        if changed.change.posts:
            await host.deliver(reply, table)
        else:
            await _renew_live_prompt(host, reply, changed)


async def _confirm(host: Host, reply: Reply, changed: Changed, seat: Seat) -> None:
    table = changed.table
    if changed.change.posts:
        await reply.show(Message("Done. The game goes on below."))
        return
    events = table.witnessed(changed.change.entries, seat)
    lines = host.kit(table).artist.narrate(table.view(seat), events, wording.names(table))
    await _show_root(host, reply, table, seat, lines, events)


async def _renew_live_prompt(host: Host, reply: Reply, changed: Changed) -> None:
    table, kit = changed.table, host.kit(changed.table)
    if table.awaited == changed.before.awaited and prompts.public_seat(kit, table) is None:
        return
    table = await host.tables.by_id(table.id)
    if table.record.reported != changed.table.record.reported:
        return
    unreported = await host.tables.events(table, table.record.reported, None)
    prompt = prompts.live_prompt(kit, table, unreported)
    if reply.in_public:
        await reply.reprompt(prompt)
    else:
        await host.postbox.reprompt(table, prompt)


async def _desk(host: Host, table: Table, seat: Seat, latest: Sequence[Any] = ()) -> Desk[Any]:
    news = await host.tables.events(table, table.seats[seat].briefed, seat)
    return replace(prompts.desk(table, seat, table.view(seat), news), latest=latest)


async def _show_root(
    host: Host,
    reply: Reply,
    table: Table,
    seat: Seat,
    lines: Sequence[str] = (),
    latest: Sequence[Any] = (),
) -> None:
    await reply.hold()
    panel = await _follow(host, table, await _desk(host, table, seat, latest), ())
    if seat not in table.awaited:
        lines = [*lines, prompts.waiting(table)]
    await _show(reply, table, seat, panel, lines)


async def _show(
    reply: Reply, table: Table, seat: Seat, panel: Panel, lines: Sequence[str] = ()
) -> None:
    content = "\n".join(wording.within(lines, _ROOM))
    message = replace(prompts.panel_message(table, seat, panel), content=content)
    if panel.picture is not None:
        message = replace(message, pictures=[await asyncio.to_thread(panel.picture)])
    await reply.show(message)
