"""A game as a file."""

import asyncio
import gzip

from bot.chat.address import Path
from bot.chat.host import Host
from bot.chat.reply import Reply
from bot.chat.widgets import File, Message
from bot.table import exporting
from bot.table.table import Table
from storage.records import Status


async def export(host: Host, reply: Reply, table: Table, steps: Path = ()) -> None:
    table.check_started()
    await reply.hold()
    entries = await host.archive.entries(table)
    data = await asyncio.to_thread(lambda: exporting.write(exporting.export_of(table, entries)))
    file = File(f"warpost-{table.billing.id}-{table.id}.json", data)
    if len(data) > reply.upload_limit:
        file = File(f"{file.name}.gz", await asyncio.to_thread(gzip.compress, data))
    text = (
        "The game is still running, so this holds only what is public: no seed and no moves."
        if table.status is Status.RUNNING
        else f"`warpost verify {file.name}` replays it and checks every roll, with no Discord."
    )
    await reply.tell(Message(text, files=[file]))
