"""Building a seat's private panel, and showing it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from bot.chat.controls import Desk, Panel, Reached
from bot.chat.features.play.news import News
from bot.chat.messages import wording
from bot.chat.messages.reply import Reply
from bot.chat.posts import prompts
from bot.chat.routes import Path, unknown_button
from bot.chat.services import Services
from bot.chat.widgets import LAID_OUT_LENGTH, Message, Tone
from bot.table.changes import undo
from bot.table.deadlines import accounts, pace
from bot.table.table import Table
from render.language.words import tr
from rules.core.game import Seat
from rules.core.questions import Unanswered

T = TypeVar("T")

_ROOM = 1900
_CAPTION = 320
"""A longer story stays above the picture, which it would push off a phone."""


async def private_desk(
    services: Services, reply: Reply, table: Table, seat: Seat, latest: Sequence[Any] = ()
) -> Desk[Any]:
    if not services.archive.is_recent(table, briefed := table.seats[seat].briefed):
        await reply.hold()
    entries = await services.archive.entries(table, briefed)
    desk = prompts.desk(
        table, seat, table.view(seat), News(partial(table.witnessed, entries, seat))
    )
    return replace(desk, latest=latest, undoable=undo.may_undo(table, seat, entries))


async def follow(
    services: Services, reply: Reply, table: Table, desk: Desk[Any], path: Path
) -> Reached:
    follow = partial(services.kit(table).controls.follow, desk, path)
    return await built(services, reply, table, follow)


async def built(services: Services, reply: Reply, table: Table, build: Callable[[], T]) -> T:
    """Build a game's panel: at once if it can be, and else after acknowledging."""
    if services.kit(table).controls.quick:
        with suppress(Unanswered):
            return services.reckoner.at_once(build)
    await reply.hold()
    return await services.reckoner.for_show(build)


async def show_root(
    services: Services,
    reply: Reply,
    table: Table,
    seat: Seat,
    lines: Sequence[str] = (),
    latest: Sequence[Any] = (),
    path: Path = (),
) -> None:
    desk = await private_desk(services, reply, table, seat, latest)
    if seat not in table.awaited:
        lines = [*lines, prompts.waiting(table)]
    if not isinstance(panel := await follow(services, reply, table, desk, path), Panel):
        raise unknown_button()
    await show(services, reply, table, desk, panel, lines)


async def take_seat(services: Services, reply: Reply, table: Table) -> None:
    """Say what a person is playing, against whom and where, over their first panel."""
    seat = table.seat_of(reply.person.id)
    others = wording.bold_names(table, (n for n in range(len(table.seats)) if n != seat))
    line = tr("**{game}** against {players}.", game=table.variant.title, players=others)
    if table.record.channel_id != reply.channel_id:
        line += " " + tr("Its posts are in {thread}.", thread=f"<#{table.record.channel_id}>")
    if reply.channel_id not in (table.record.channel_id, table.record.parent_id):
        await reply.tell(Message(line))
        return
    facts = [
        *([tr("Rated")] if table.seats[seat].is_rated else []),
        pace.label(table.settings["time"]),
    ]
    if reserve := accounts.reserve_left(table.record, table.seats[seat].account):
        facts.append(tr("{time} in reserve for the whole game", time=wording.time_left(reserve)))
    stakes = ["-# " + " · ".join(map(str, facts))] if table.binding else []
    await show_root(services, reply, table, seat, [line, *stakes])


async def show(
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
    story = "\n".join(wording.abridged(lines, room))
    message = replace(message, content=story, captioned=len(story) <= _CAPTION)
    if panel.picture is not None:
        await reply.hold()
        message = replace(message, pictures=[await services.renderer.for_panel(panel.picture)])
    await reply.show(message)
