"""A finished game: its summary and turning points, its chart and its replay."""

import asyncio
from bisect import bisect
from collections.abc import Mapping, Sequence
from functools import partial

from bot.chat.messages import wording
from bot.chat.messages.reply import Reply
from bot.chat.posts import turn_post
from bot.chat.routes import Path
from bot.chat.services import Services
from bot.chat.widgets import CONTENT_LENGTH, Message
from bot.table.table import Table
from bot.workers.pool import Work
from render.picture import Picture
from render.recap.chart import score_chart
from render.recap.replay import MOST_FRAMES, frame, replay, sampled
from rules.core.game import Seat
from rules.core.text.english import counted, duration
from storage.tables.records import Status

_UPLOAD_SECONDS = 60


async def recap(services: Services, reply: Reply, table: Table, steps: Path = ()) -> None:
    table.check_started()
    await reply.hold()
    seat, ends = table.find_seat(reply.person.id), await services.archive.turn_ends(table)
    turns = dict(sampled(list(enumerate(ends, 1)), MOST_FRAMES))
    resignations = await services.archive.resignations(table)
    took = duration(await services.archive.duration(table))
    rolls = counted(table.record.rolled, "roll", "rolls")
    lines = [
        f"## {table.variant.title}",
        turn_post.result(table),
        f"{counted(len(ends), 'turn', 'turns')} and {rolls}, in {took}.",
        *_comings_and_goings(table, ends, resignations),
    ]
    # Where a resignation ended it, the score decided nothing.
    if table.record.moves - 1 not in resignations:
        lines.append(_score_line(table, await services.archive.scores(table, ends[-1])))
    room = CONTENT_LENGTH - sum(len(line) + 1 for line in lines)
    lines += wording.within(await _turning_points(services, table, seat), room)
    # The revision goes up when a player's name is deleted.
    once, key, limit = services.renderer.once, (table.id, table.record.revision), reply.upload_limit
    chart = await once((*key, "chart"), partial(_chart, services, table, turns))
    await reply.tell(Message("\n".join(lines), pictures=[chart]))
    film = await once((*key, seat, limit), partial(_film, services, table, turns, seat, limit))
    async with services.renderer.sending, asyncio.timeout(_UPLOAD_SECONDS):
        await reply.tell(Message(pictures=[film]))


async def _turning_points(services: Services, table: Table, seat: Seat | None) -> list[str]:
    names = [*table.names, *(holder.name for record in table.seats for holder in record.earlier)]
    written = {name: f"**{wording.inert(name)}**" for name in names}
    found = await services.archive.highlights(table, seat, services.kit(table).artist, written)
    return ["### Turning points", *(f"- Turn {n}: {text}." for n, text in found)] if found else []


def _comings_and_goings(
    table: Table, ends: Sequence[int], resignations: Mapping[int, Seat]
) -> list[str]:
    def name(seat: Seat, move: int) -> str:
        return wording.bold_names(table.as_at(move), [seat])

    told = [(move, f"{name(seat, move)} resigned") for move, seat in resignations.items()]
    told += [
        (h.until, f"{name(seat, h.until)} took over from **{wording.inert(h.name)}**")
        for seat, record in enumerate(table.seats)
        for h in record.earlier
    ]
    lines = [
        f"{what} in turn {min(len(ends), bisect(ends, move) + 1)}." for move, what in sorted(told)
    ]
    return wording.within(lines, CONTENT_LENGTH // 2)


def _score_line(table: Table, scores: Sequence[int]) -> str:
    when = "Final score" if table.status is Status.FINISHED else "Score when play stopped"
    each = (f"**{name}** {n}" for name, n in zip(wording.names(table), scores, strict=True))
    return f"{when}: {', '.join(each)} ({table.game.scored_in(table.settings)})."


async def _chart(services: Services, table: Table, turns: Mapping[int, int]) -> Picture:
    by_turn = {number: await services.archive.scores(table, end) for number, end in turns.items()}
    names = [
        " / ".join([*(holder.name for holder in seat.earlier), name])
        for seat, name in zip(table.seats, table.names, strict=True)
    ]
    chart = partial(score_chart, str(table.game.scored_in(table.settings)), by_turn, names)
    return await services.workers.run(Work.HEAVY, chart)


async def _film(
    services: Services, table: Table, turns: Mapping[int, int], seat: Seat | None, most_bytes: int
) -> Picture:
    draw, frames = services.kit(table).artist.draw, []
    async with services.renderer.filming:
        for end in turns.values():
            turn = await services.archive.turn(table, end, seat)
            drawing = partial(draw, turn.table.view(seat), turn.events, turn.names)
            frames.append(await services.workers.run(Work.HEAVY, partial(frame, drawing)))
        return await services.workers.run(Work.HEAVY, partial(replay, frames, most_bytes))
