"""Looking at a game: its status and its map."""

import asyncio

from bot.chat import lobby, posts, prompts, wording
from bot.chat.address import Address, Path, Verb
from bot.chat.host import Host
from bot.chat.reply import Reply
from bot.chat.widgets import CONTENT_LENGTH, Button, Message, Tone
from bot.table.table import Table
from storage.records import Status


async def status(host: Host, reply: Reply, table: Table, steps: Path = ()) -> None:
    if table.record.snapshot is None:
        await reply.tell(lobby.lobby_message(table))
        return
    running = table.status is Status.RUNNING
    lines = [f"## {table.billing.title}", lobby.settings_line(table)]
    for number, seat in enumerate(table.seats, 1):
        vote = " (would abandon)" if seat.abandons and running else ""
        out = " (out)" if running and number - 1 not in table.in_play else ""
        lines.append(f"{number}. {wording.inert(seat.name)}{out or vote}")
    lines += ["", prompts.waiting(table) if running else posts.result(table)]
    buttons = [Button("Map", Address(table.id, Verb.MAP))]
    if running and table.find_seat(reply.person.id) in table.in_play:
        buttons = [
            Button("Take turn", Address(table.id, Verb.TURN), Tone.LEAD),
            *buttons,
            Button("Resign", Address(table.id, Verb.RESIGN), Tone.DANGER),
            Button("Abandon", Address(table.id, Verb.ABANDON), Tone.DANGER),
        ]
    await reply.tell(Message(prompt="\n".join([*lines, posts.dice_proof(table)]), rows=[buttons]))


async def map_picture(host: Host, reply: Reply, table: Table, steps: Path = ()) -> None:
    """Show the position as this person may see it."""
    view = table.view(table.find_seat(reply.person.id))
    await reply.hold()
    draw, names = host.kit(table).artist.draw, wording.given_names(table)
    as_text = Button("As text", Address(table.id, Verb.MAP_TEXT))
    picture = await asyncio.to_thread(draw, view, (), names)
    await reply.tell(Message(pictures=[picture], rows=[[as_text]]))


async def map_text(host: Host, reply: Reply, table: Table, steps: Path = ()) -> None:
    view = table.view(table.find_seat(reply.person.id))
    lines = host.kit(table).artist.describe(view, wording.names(table))
    for page in wording.in_pages(lines, CONTENT_LENGTH):
        await reply.tell(Message(page))
