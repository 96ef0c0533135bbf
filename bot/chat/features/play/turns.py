"""A player's way through a panel to a move, by button or by slash command."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from bot.chat.address import OnPanel
from bot.chat.controls import Desk, Panel, Talk
from bot.chat.features.play import talks
from bot.chat.messages import wording
from bot.chat.messages.refusals import ChatReason, worded
from bot.chat.messages.reply import Reply
from bot.chat.posts import prompts
from bot.chat.posts.lobby_message import lobby_message
from bot.chat.routes import Finish, Path, unknown_button
from bot.chat.services import Services, tell_of_delay
from bot.chat.widgets import LAID_OUT_LENGTH, Message, Tone
from bot.table.changes import moves, presence, undo
from bot.table.service import Changed
from bot.table.table import Table
from render.language.current import speaking
from rules.core.game import Seat
from rules.core.questions import Unanswered
from rules.core.refusal import Reason, Refusal
from storage.tables.records import Status

_ROOM = 1900


async def open_panel(services: Services, reply: Reply, table: Table, steps: Path = ()) -> None:
    if table.status is Status.LOBBY:
        await reply.tell(lobby_message(table))
        return
    table.check_running()
    seat = table.seat_of(reply.person.id)
    if not presence.is_absent(table, seat):
        await _show_root(services, reply, table, seat, path=steps)
        return
    await reply.hold()
    changed = await services.tables.change(table.id, presence.come_back, reply.person)
    changed = await services.thinker.catch_up(changed)
    try:
        await _show_root(services, reply, changed.table, seat, ["Welcome back."])
    finally:
        await tell_of_delay(reply, await services.outbox.deliver(table.id))
        await services.outbox.refresh(table.id)


async def click(services: Services, reply: Reply, table: Table, steps: Path) -> None:
    """Go one step further through a panel."""
    table.check_running()
    seat, clicked = table.seat_of(reply.person.id), OnPanel.read(steps)
    owner, ticket, path = clicked.seat, clicked.ticket, clicked.onward
    try:
        if reply.in_public and path == Finish().path:
            table.check_ticket(owner, ticket)
            owner, ticket = seat, table.seats[seat].ticket
        if owner != seat and seat not in table.awaited:
            raise Refusal(Reason.NOT_YOUR_TURN, f"It is not your turn. {prompts.waiting(table)}")
        if owner != seat:
            raise Refusal(ChatReason.OTHERS_BUTTON, "That button was meant for another player.")
        table.check_ticket(seat, ticket)
        if reply.in_public:
            await _click_in_public(services, reply, table, seat, path)
        else:
            desk = await _desk(services, reply, table, seat)
            reached = await _follow(services, reply, table, desk, path)
            await _arrive(services, reply, table, desk, reached)
    except Refusal as refusal:
        if refusal.reason is Reason.NOT_YOUR_TURN:
            raise
        table = await services.tables.by_id(table.id)
        table.check_running()
        await _show_root(services, reply, table, seat, [worded(refusal)])


async def _click_in_public(
    services: Services, reply: Reply, table: Table, seat: Seat, path: Path
) -> None:
    """A public message is given only what the public may know, in the table's language."""
    with speaking(table.language):
        desk = prompts.desk(table, seat, table.view(None))
        reached = await _follow(services, reply, table, desk, path)
        if isinstance(reached, Panel):
            await reply.reprompt(prompts.panel_message(table, seat, reached))
            return
    await _arrive(services, reply, table, desk, reached)


async def command(
    services: Services, reply: Reply, table: Table, read: Callable[[Desk[Any]], Any]
) -> None:
    seat = table.seat_of(reply.person.id)
    await reply.hold()
    desk = await _desk(services, reply, table, seat)
    await _arrive(
        services, reply, table, desk, await services.reckoner.for_show(partial(read, desk))
    )


async def _follow(
    services: Services, reply: Reply, table: Table, desk: Desk[Any], path: Path
) -> Any:
    controls = services.kit(table).controls
    follow = partial(controls.follow, desk, path)
    if controls.quick:
        with suppress(Unanswered):
            return services.reckoner.at_once(follow)
    await reply.hold()
    return await services.reckoner.for_show(follow)


async def _arrive(
    services: Services, reply: Reply, table: Table, desk: Desk[Any], reached: Any
) -> None:
    if isinstance(reached, Panel):
        await _show(services, reply, table, desk, reached)
        return
    await reply.hold()
    if isinstance(reached, Talk):
        await talks.open_talk(services, reply, table, {desk.seat, *reached.seats})
        return
    seat = desk.seat
    ticket = table.seats[seat].ticket
    changed = await services.tables.change(table.id, moves.act, reply.person, reached, ticket)
    await follow_up(services, reply, changed, seat)


async def follow_up(
    services: Services, reply: Reply, changed: Changed, seat: Seat, said: str = ""
) -> None:
    """Answer the player whose request has changed the game, and tell the channel meanwhile."""
    changed = await services.thinker.catch_up(changed)
    outbox, table = services.outbox, changed.table
    delivers = changed.posts or changed.settles
    posting = asyncio.create_task(outbox.deliver(table.id)) if delivers else None
    try:
        if not reply.in_public:
            await _confirm(services, reply, changed, seat, said)
    finally:
        if posting is not None:
            await tell_of_delay(reply, await posting)
        if not changed.posts and table.record.thinking is None:
            await _renew_after(services, reply, changed)


async def _confirm(
    services: Services, reply: Reply, changed: Changed, seat: Seat, said: str
) -> None:
    table, entries = changed.table, changed.change.entries
    if table.record.thinking is not None:
        await reply.show(Message(f"{said or 'Done.'} {prompts.THINKING}"))
        return
    if changed.posts and not _is_unseen_battle(changed):
        undoable = table.status is Status.RUNNING and undo.may_undo(table, seat, entries)
        if not said and (offer := await _meanwhile(services, table, seat)):
            desk = replace(prompts.desk(table, seat, table.view(seat)), undoable=undoable)
            await _show(services, reply, table, desk, offer, ["Done."])
            return
        rows = [[prompts.undo_button(table, seat)]] if undoable else []
        done = Message(said or "Done. The game goes on below.", rows=rows)
        await (reply.show(done) if said or undoable else reply.dismiss(done))
        return
    events = table.witnessed(entries, seat)
    lines = services.kit(table).artist.narrate(table.view(seat), events, wording.names(table))
    await _show_root(services, reply, table, seat, [said] if said else lines, events)


async def _meanwhile(services: Services, table: Table, seat: Seat) -> Panel | None:
    if table.status is not Status.RUNNING or seat in table.awaited:
        return None
    desk = prompts.desk(table, seat, table.view(seat))
    return await services.reckoner.for_show(partial(services.kit(table).controls.meanwhile, desk))


def _is_unseen_battle(changed: Changed) -> bool:
    """Whether the move was in a battle of which the public post will tell nothing."""
    before, table, change = changed
    return before.in_battle and bool(table.awaited) and not table.witnessed(change.entries, None)


async def _renew_after(services: Services, reply: Reply, changed: Changed) -> None:
    before, table = changed.before, changed.table
    same = prompts.waiting(table) == prompts.waiting(before)
    if same and prompts.public_seat(services.kit(table), table) is None:
        return
    if reply.in_public:
        await _renew_clicked(services, reply, table)
    else:
        await services.outbox.refresh(table.id)


async def _renew_clicked(services: Services, reply: Reply, changed: Table) -> None:
    """Bring the newest post's prompt up to date, unless a newer post has done so."""
    table = await services.tables.by_id(changed.id)
    if table.record.reported != changed.record.reported or table.status is not Status.RUNNING:
        return
    unreported = await services.archive.events(table, table.record.reported, None)
    await reply.reprompt(prompts.live_prompt(services.kit(table), table, unreported))


async def _desk(
    services: Services, reply: Reply, table: Table, seat: Seat, latest: Sequence[Any] = ()
) -> Desk[Any]:
    if not services.archive.is_recent(table, briefed := table.seats[seat].briefed):
        await reply.hold()
    entries = await services.archive.entries(table, briefed)
    desk = prompts.desk(table, seat, table.view(seat), table.witnessed(entries, seat))
    return replace(desk, latest=latest, undoable=undo.may_undo(table, seat, entries))


async def _show_root(
    services: Services,
    reply: Reply,
    table: Table,
    seat: Seat,
    lines: Sequence[str] = (),
    latest: Sequence[Any] = (),
    path: Path = (),
) -> None:
    desk = await _desk(services, reply, table, seat, latest)
    if seat not in table.awaited:
        lines = [*lines, prompts.waiting(table)]
    if not isinstance(panel := await _follow(services, reply, table, desk, path), Panel):
        raise unknown_button()
    await _show(services, reply, table, desk, panel, lines)


async def _show(
    services: Services,
    reply: Reply,
    table: Table,
    desk: Desk[Any],
    panel: Panel,
    lines: Sequence[str] = (),
) -> None:
    # Half-way through a choice, an Undo would be taken for Back.
    choosing = not desk.latest and any(button.tone is Tone.BACK for button in panel.footer)
    extras = [prompts.undo_button(table, desk.seat)] if desk.undoable and not choosing else []
    message = prompts.panel_message(table, desk.seat, panel, extras)
    room = min(_ROOM, LAID_OUT_LENGTH - len(message.prompt) - len(message.footnote) - 10)
    message = replace(message, content="\n".join(wording.abridged(lines, room)))
    if panel.picture is not None:
        await reply.hold()
        message = replace(message, pictures=[await services.renderer.for_panel(panel.picture)])
    await reply.show(message)
