"""A post's whole story, with the pictures of its battles, as one person may know it."""

import asyncio

from bot.chat import wording
from bot.chat.address import Path
from bot.chat.host import Host
from bot.chat.reply import Reply
from bot.chat.widgets import CONTENT_LENGTH, Message, in_rows
from bot.table.table import Table

_PICTURES_A_MESSAGE = 10


async def show(host: Host, reply: Reply, table: Table, steps: Path) -> None:
    """The one step is the number of the move after the post's last."""
    await reply.hold()
    seat, artist = table.find_seat(reply.person.id), host.kit(table).artist
    events = await host.tables.reported_events(table, int(steps[0]), seat)
    lines = artist.narrate(table.view(seat), events, wording.names(table))
    for page in wording.in_pages(lines or ["Nothing happened that you could see."], CONTENT_LENGTH):
        await reply.tell(Message(page))
    drawings = artist.illustrate(events, wording.given_names(table))
    for some in in_rows(drawings, len(drawings) + 1, _PICTURES_A_MESSAGE):
        await reply.tell(Message(pictures=[await asyncio.to_thread(draw) for draw in some]))
