"""A game as a whole: its luck, its chart and replay, and its export."""

import asyncio
import gzip
from collections.abc import Sequence
from functools import partial
from typing import Any

from bot.chat import posts, wording
from bot.chat.address import Path
from bot.chat.host import Host
from bot.chat.reply import Reply
from bot.chat.widgets import File, Message
from bot.table import exporting
from bot.table.archive import Turn
from bot.table.clock import DAY, HOUR, MINUTE
from bot.table.table import Table, TableReason
from render.chart import score_chart
from render.picture import Picture
from render.replay import MOST_FRAMES, replay, sampled
from rules.core.luck import summed
from rules.core.refusal import Refusal
from storage.records import Status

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


async def recap(host: Host, reply: Reply, table: Table, steps: Path = ()) -> None:
    table.check_started()
    if table.status is Status.RUNNING:
        raise Refusal(TableReason.ALREADY_STARTED, "A recap comes at the end. Try `/game history`.")
    await reply.hold()
    seat, ends = table.find_seat(reply.person.id), await host.archive.turn_ends(table)
    numbers = sampled(range(1, len(ends) + 1), MOST_FRAMES)
    turns = [await host.archive.turn(table, ends[number - 1], seat) for number in numbers]
    scores = zip(wording.names(table), table.game.scores(table.state), strict=True)
    lines = [
        f"## {table.billing.title}",
        posts.result(table),
        f"{len(ends)} turns and {table.record.rolled} rolls, in "
        f"{_span(await host.archive.duration(table))}.",
        "Final score: " + ", ".join(f"**{name}** {score}" for name, score in scores) + ".",
    ]
    chart = await asyncio.to_thread(_chart, turns, numbers)
    await reply.tell(Message("\n".join(lines), pictures=[chart]))
    draw, names = host.kit(table).artist.draw, wording.given_names(table)
    frames = [
        await host.easel.draw(partial(draw, t.table.view(seat), t.events, names)) for t in turns
    ]
    film = await asyncio.to_thread(replay, frames, reply.upload_limit)
    await reply.tell(Message(pictures=[film]))


def _chart(turns: Sequence[Turn], numbers: Sequence[int]) -> Picture:
    """The game is over, so no score is a secret any more."""
    scores = [turn.table.game.scores(turn.table.state) for turn in turns]
    return score_chart(
        "Score", dict(zip(numbers, scores, strict=True)), wording.given_names(turns[-1].table)
    )


def _span(seconds: float) -> str:
    for unit, name in ((DAY, "days"), (HOUR, "hours"), (MINUTE, "minutes")):
        if seconds >= 2 * unit:
            return f"{round(seconds / unit)} {name}"
    return "under two minutes"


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
