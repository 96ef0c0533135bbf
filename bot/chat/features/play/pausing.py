"""Stopping and restarting a game's clocks."""

from collections.abc import Callable

from bot.chat.messages.reply import Reply
from bot.chat.routes import Path
from bot.chat.services import Services
from bot.chat.widgets import Message
from bot.table.changes import presence
from bot.table.table import Person, Table
from render.language.words import tr
from storage.tables.changes import Change


async def pause(services: Services, reply: Reply, table: Table, steps: Path = ()) -> None:
    await _change(services, reply, table, presence.pause)


async def resume(services: Services, reply: Reply, table: Table, steps: Path = ()) -> None:
    await _change(services, reply, table, presence.resume)


async def _change(
    services: Services, reply: Reply, table: Table, decide: Callable[[Table, Person], Change]
) -> None:
    await reply.hold()
    changed = await services.tables.change(table.id, decide, reply.person)
    try:
        await services.confirm(reply, changed, Message(tr("Done.")))
    finally:
        await services.outbox.refresh(table.id)
