"""Stopping and restarting a game's clocks."""

from collections.abc import Callable

from bot.chat import turns
from bot.chat.address import Path
from bot.chat.host import Host
from bot.chat.reply import Reply
from bot.chat.widgets import Message
from bot.table import presence
from bot.table.table import Table
from storage.records import Change


async def pause(host: Host, reply: Reply, table: Table, steps: Path = ()) -> None:
    await _change(host, reply, table, presence.pause)


async def resume(host: Host, reply: Reply, table: Table, steps: Path = ()) -> None:
    await _change(host, reply, table, presence.resume)


async def _change(host: Host, reply: Reply, table: Table, decide: Callable[..., Change]) -> None:
    await reply.hold()
    table = (await host.tables.change(table.id, decide, reply.person)).table
    await reply.show(Message("Done."))
    await host.deliver(reply, table)
    await turns.renew_live_prompt(host, table)
