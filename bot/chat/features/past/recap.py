"""A finished game: its summary and turning points, its chart and its replay."""

import asyncio
from bisect import bisect_left
from collections.abc import Collection, Sequence
from functools import partial

from bot.chat.address import Address, Verb
from bot.chat.messages import wording
from bot.chat.messages.reply import Reply
from bot.chat.posts import turn_post
from bot.chat.routes import Path
from bot.chat.services import Services
from bot.chat.widgets import CONTENT_LENGTH, Button, Message
from bot.table.chronicle import Calendar, Happening
from bot.table.names import shown_name
from bot.table.table import Table
from bot.workers.pool import Work
from render.language.numbers import duration
from render.language.words import tr, tr_n
from render.picture import Picture
from render.recap.chart import score_chart
from render.recap.replay import MOST_FRAMES, frame, replay, sampled
from rules.core.game import Seat
from storage.tables.records import Status

UPLOAD_SECONDS = 60


async def recap(services: Services, reply: Reply, table: Table, steps: Path = ()) -> None:
    table.check_started()
    await reply.hold()
    seat = table.find_seat(reply.person.id)
    await reply.tell(await summary(services, table, seat))
    moving = await film(services, table, seat, reply.upload_limit)
    rows = [[Button(tr("Share"), Address(table.id, Verb.SHARE))]] if table.record.guild_id else []
    async with services.renderer.sending, asyncio.timeout(UPLOAD_SECONDS):
        await reply.tell(Message(rows=rows, pictures=[moving]))


async def summary(
    services: Services, table: Table, seat: Seat | None, length: int = CONTENT_LENGTH
) -> Message:
    """Return the words and the chart, or raise a `Refusal` if the game is still running."""
    archive = services.archive
    chronicle = await archive.chronicle(table, seat, services.kit(table).artist, wording.bold)
    ends, resignations = await archive.turn_ends(table), await archive.resignations(table)
    rolls = tr_n("{count} roll", "{count} rolls", table.record.rolled)
    took = duration(await archive.duration(table))
    lines = [
        f"## {table.variant.title}",
        turn_post.result(table),
        f"{chronicle.calendar.rounds[-1].length} · {rolls} · {took}",
        *wording.within(list(map(_dated, chronicle.comings_and_goings)), CONTENT_LENGTH // 2),
    ]
    # Where a resignation ended it, the score decided nothing.
    if table.record.moves - 1 not in resignations:
        scores = await archive.scores(table, ends[-1])
        lines.append(_score_line(table, scores, resignations.values()))
    if points := [f"- {_dated(point)}." for point in chronicle.turning_points]:
        room = length - sum(len(line) + 1 for line in lines)
        lines += wording.within([f"### {tr('Turning points')}", *points], room)
    draw = partial(_chart, services, table, chronicle.calendar, ends)
    chart = await services.renderer.once((*_key(table), "chart"), draw)
    return Message("\n".join(lines), pictures=[chart])


async def film(services: Services, table: Table, seat: Seat | None, most_bytes: int) -> Picture:
    make = partial(_film, services, table, seat, most_bytes)
    return await services.renderer.once((*_key(table), seat, most_bytes), make)


def _key(table: Table) -> tuple[int, int]:
    """The revision goes up when a player's name is deleted."""
    return table.id, table.record.revision


def _dated(happening: Happening) -> str:
    until = f" – {happening.until.label}" if happening.until else ""
    return f"{happening.round.label}{until}: {happening.text}"


def _score_line(table: Table, scores: Sequence[int], resigned: Collection[Seat]) -> str:
    """Whoever resigned has no part in what was scored afterwards."""
    each = ", ".join(
        f"{wording.bold_names(table, [seat])} {score}"
        for seat, score in enumerate(scores)
        if seat not in resigned
    )
    measure = table.game.scored_in(table.settings)
    if table.status is Status.FINISHED:
        return tr("Final score: {scores} ({measure}).", scores=each, measure=measure)
    return tr("Score when play stopped: {scores} ({measure}).", scores=each, measure=measure)


async def _chart(
    services: Services, table: Table, calendar: Calendar, ends: Sequence[int]
) -> Picture:
    """A round's scores are those of the turn with which it ended."""
    closing = [ends[bisect_left(ends, move)] for move in calendar.first_moves[1:]] + [ends[-1]]
    shown = sampled(list(zip(calendar.rounds, closing, strict=True)), MOST_FRAMES)
    by_round = {round_: await services.archive.scores(table, end) for round_, end in shown}
    names = [
        " / ".join([*(shown_name(holder, table.game) for holder in seat.earlier), name])
        for seat, name in zip(table.seats, table.names, strict=True)
    ]
    chart = partial(score_chart, str(table.game.scored_in(table.settings)), by_round, names)
    return await services.workers.run(Work.HEAVY, chart)


async def _film(services: Services, table: Table, seat: Seat | None, most_bytes: int) -> Picture:
    ends = await services.archive.turn_ends(table)
    draw, frames = services.kit(table).artist.draw, []
    async with services.renderer.filming:
        for end in sampled(ends, MOST_FRAMES):
            turn = await services.archive.turn(table, end, seat)
            drawing = partial(draw, turn.table.view(seat), turn.events, turn.names)
            frames.append(await services.workers.run(Work.HEAVY, partial(frame, drawing)))
        return await services.workers.run(Work.HEAVY, partial(replay, frames, most_bytes))
