"""A player's way through a panel to a move, by button or by slash command."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from msgspec import Struct

from bot.chat.address import Address, OnPanel, Verb
from bot.chat.controls import Desk, Panel, Reached, Talk
from bot.chat.features.play import panels, talks
from bot.chat.features.play.telling import Answer, for_the_mover, telling
from bot.chat.messages import wording
from bot.chat.messages.refusals import ChatReason, worded
from bot.chat.messages.reply import Reply
from bot.chat.posts import missions, prompts, turn_post
from bot.chat.posts.lobby_message import lobby_message
from bot.chat.routes import Finish, Path
from bot.chat.services import Services, tell_of_delay
from bot.chat.widgets import Button, Message, Tone
from bot.table.changes import moves, presence, undo
from bot.table.service import Changed
from bot.table.table import Table
from render.language.current import speaking
from render.language.words import tr
from rules.core.game import Seat
from rules.core.refusal import Reason, Refusal
from rules.core.text.phrases import phrase
from storage.tables.records import Status

_ROOM = 1500


async def open_panel(services: Services, reply: Reply, table: Table, steps: Path = ()) -> None:
    if table.status is Status.LOBBY:
        await reply.tell(lobby_message(table))
        return
    table.check_running()
    seat = table.seat_of(reply.person.id)
    if not presence.is_absent(table, seat):
        await panels.show_root(services, reply, table, seat, path=steps)
        return
    await reply.hold()
    changed = await services.tables.change(table.id, presence.come_back, reply.person)
    changed = await services.thinker.catch_up(changed)
    try:
        await panels.show_root(services, reply, changed.table, seat, [tr("Welcome back.")])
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
            raise prompts.not_your_turn(table)
        if owner != seat:
            raise Refusal(
                ChatReason.OTHERS_BUTTON, phrase("That button was meant for another player.")
            )
        table.check_ticket(seat, ticket)
        if reply.in_public:
            await _click_in_public(services, reply, table, seat, path)
        else:
            desk = await panels.private_desk(services, reply, table, seat)
            reached = await panels.follow(services, reply, table, desk, path)
            await _arrive(services, reply, table, desk, reached)
    except Refusal as refusal:
        if refusal.reason is Reason.NOT_YOUR_TURN:
            raise
        table = await services.tables.by_id(table.id)
        table.check_running()
        await panels.show_root(services, reply, table, seat, [worded(refusal)])


async def _click_in_public(
    services: Services, reply: Reply, table: Table, seat: Seat, path: Path
) -> None:
    """A public message is given only what the public may know, in the table's language."""
    with speaking(table.language):
        desk = prompts.desk(table, seat, table.view(None))
        reached = await panels.follow(services, reply, table, desk, path)
        if isinstance(reached, Panel):
            await reply.reprompt(prompts.panel_message(table, seat, reached))
            return
    await _arrive(services, reply, table, desk, reached)


async def command(
    services: Services, reply: Reply, table: Table, read: Callable[[Desk[Any]], Reached]
) -> None:
    seat = table.seat_of(reply.person.id)
    await reply.hold()
    desk = await panels.private_desk(services, reply, table, seat)
    await _arrive(
        services, reply, table, desk, await services.reckoner.for_show(partial(read, desk))
    )


async def _arrive(
    services: Services, reply: Reply, table: Table, desk: Desk[Any], reached: Reached
) -> None:
    if isinstance(reached, Panel):
        await panels.show(services, reply, table, desk, reached)
        return
    await reply.hold()
    if isinstance(reached, Talk):
        await talks.open_talk(services, reply, table, {desk.seat, *reached.seats})
    else:
        await play(services, reply, table, desk.seat, reached)


async def play(services: Services, reply: Reply, table: Table, seat: Seat, action: Struct) -> None:
    """Make a move that was chosen at this table, unless its seat has been asked anew since."""
    ticket = table.seats[seat].ticket
    changed = await services.tables.change(table.id, moves.act, reply.person, action, ticket)
    await follow_up(services, reply, changed, seat)


async def follow_up(
    services: Services, reply: Reply, changed: Changed, seat: Seat, said: str = ""
) -> None:
    """Answer the player whose request has changed the game, and tell the channel meanwhile.

    `said` stands in place of the move's story.
    """
    changed = await services.thinker.catch_up(changed)
    table, kit = changed.table, services.kit(changed.table)
    afar = table.record.channel_id != reply.channel_id
    answer, delivers, renews_prompt = telling(
        kit, changed, in_public=reply.in_public, from_afar=afar
    )
    deliver = partial(services.outbox.deliver, table.id, recount=changed.recounts)
    posting = asyncio.create_task(deliver()) if delivers else None
    try:
        match answer:
            case Answer.THINKING | Answer.RECEIPT if afar:
                await reply.show(await _from_afar(services, changed, seat))
            case Answer.THINKING:
                await reply.show(Message(f"{said or tr('Done.')} {prompts.THINKING}"))
            case Answer.RECEIPT:
                await _give_receipt(services, reply, changed, seat, said)
            case Answer.PANEL:
                lines = [said] if said else for_the_mover(kit, changed, seat, from_afar=afar)
                latest = table.witnessed(changed.change.entries, seat)
                await panels.show_root(services, reply, table, seat, lines, latest)
    finally:
        if posting is not None:
            await tell_of_delay(reply, await posting)
        if renews_prompt:
            await _renew_prompt(services, reply, table)


async def _from_afar(services: Services, changed: Changed, seat: Seat) -> Message:
    """Stand in for the post that a panel outside the game's thread does not see."""
    table, kit = changed.table, services.kit(changed.table)
    lines = wording.abridged(for_the_mover(kit, changed, seat, from_afar=True), _ROOM)
    where = tr("Its posts are in {thread}.", thread=f"<#{table.record.channel_id}>")
    if table.status is Status.RUNNING:
        again = Button(tr("Take turn"), Address(table.id, Verb.TURN), Tone.LEAD)
        return Message("\n".join(lines), prompts.waiting(table), [[again]], footnote=where)
    latest = table.witnessed(changed.change.entries, seat)
    draw = partial(kit.artist.draw, table.view(seat), latest, table.names)
    rows = [*missions.onward(table), turn_post.afterwards(table)]
    pictures = [await services.renderer.for_panel(draw)]
    return Message(
        "\n".join(lines),
        "\n".join([turn_post.result(table), *missions.closing(table)]).strip(),
        rows,
        pictures,
        footnote=where,
    )


async def _give_receipt(
    services: Services, reply: Reply, changed: Changed, seat: Seat, said: str
) -> None:
    """Leave the mover what the game offers for the wait, or else an Undo, or else nothing."""
    table = changed.table
    running = table.status is Status.RUNNING
    undoable = running and undo.may_undo(table, seat, changed.change.entries)
    if running and not said and seat not in table.awaited:
        desk = prompts.desk(table, seat, table.view(seat))
        meanwhile = partial(services.kit(table).controls.meanwhile, desk)
        if offer := await panels.built(services, reply, table, meanwhile):
            desk = replace(desk, undoable=undoable)
            await panels.show(services, reply, table, desk, offer, [tr("Done.")])
            return
    rows = [[prompts.undo_button(table, seat)]] if undoable else []
    done = Message(said or tr("Done. The game goes on below."), rows=rows)
    await (reply.show(done) if said or undoable else reply.dismiss(done))


async def _renew_prompt(services: Services, reply: Reply, changed: Table) -> None:
    """Bring the newest post's prompt up to date, unless a newer post has done so."""
    if not reply.in_public:
        await services.outbox.refresh(changed.id)
        return
    table = await services.tables.by_id(changed.id)
    if table.record.reported == changed.record.reported and table.status is Status.RUNNING:
        unreported = await services.archive.events(table, table.record.reported, None)
        await reply.reprompt(prompts.live_prompt(services.kit(table), table, unreported))
