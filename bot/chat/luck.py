"""`/luck`: each player's rolls against what was to be expected."""

import asyncio
from collections.abc import Sequence
from typing import Any

from bot.chat import wording
from bot.chat.address import Path
from bot.chat.host import Host
from bot.chat.reply import Reply
from bot.chat.widgets import Message
from bot.table.table import Table
from rules.core.luck import summed

_ROOM = 3800


async def luck(host: Host, reply: Reply, table: Table, steps: Path = ()) -> None:
    table.check_started()
    await reply.hold()
    entries, seat = await host.archive.entries(table), table.find_seat(reply.person.id)
    lines = await asyncio.to_thread(lambda: _luck_lines(table, table.witnessed(entries, seat)))
    note = "Only rolls that you could see are counted. Under 5% or over 95% is rare, but happens."
    await reply.tell(Message(prompt="\n".join(["## Luck", *lines]), footnote=note))


def _luck_lines(table: Table, events: Sequence[Any]) -> list[str]:
    lines = [
        f"{wording.bold_names(table, [seat])}, {measure}: **{rolls.got}** from {rolls.rolls} "
        f"rolls; {rolls.expected:.1f} expected. Luckier than {rolls.percentile:.0%} of games."
        for (seat, measure), rolls in summed(table.game.luck(events)).items()
    ]
    return wording.within(lines, _ROOM) or ["Nobody has rolled yet."]
