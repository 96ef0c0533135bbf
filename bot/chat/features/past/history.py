"""Earlier turns, as one person was allowed to see them."""

from bisect import bisect_right
from collections.abc import Callable
from functools import partial

from bot.chat.address import Address, PostEnding, ReportPage, TurnBefore, TurnNumbered, VerbRoute
from bot.chat.features.play import undo
from bot.chat.messages import wording
from bot.chat.messages.reply import Reply
from bot.chat.posts import prompts, story
from bot.chat.routes import Path
from bot.chat.services import Services
from bot.chat.widgets import CONTENT_LENGTH, Button, Message, Row, in_rows
from bot.table.table import Table
from render.language.words import tr, tr_c
from rules.core.refusal import Reason, Refusal
from rules.core.text.phrases import joined, phrase

_PICTURES_A_PAGE = 4
_NOTHING = phrase("Nothing happened that you could see.")


async def report(services: Services, reply: Reply, table: Table, steps: Path) -> None:
    """Tell a post's whole story, a page at a time. Its pictures begin with the last of its text."""
    await reply.hold()
    turned = ReportPage.find(steps)
    end = turned.end if turned else PostEnding.read(steps).end
    seat, artist = table.find_seat(reply.person.id), services.kit(table).artist
    turn = await services.archive.turn(table, end, seat)
    told = story.opening, story.narrated, story.movements
    lines = [line for tell in told for line in tell(artist, turn, seat)]
    *texts, last_text = wording.in_pages(
        [*(lines or [str(_NOTHING)]), *story.stand_ins(turn)], CONTENT_LENGTH
    )
    drawings = [d for part in turn.chapters for d in artist.illustrate(part.events, part.names)]
    first, *galleries = in_rows(drawings, len(drawings) + 1, _PICTURES_A_PAGE) or [()]
    pages = [*((text, ()) for text in texts), (last_text, first), *(("", g) for g in galleries)]
    number = max(1, min(turned.page if turned else 1, len(pages)))
    text, gallery = pages[number - 1]
    message = Message(
        text,
        prompt=tr("Page {page} of {pages}", page=number, pages=len(pages))
        if len(pages) > 1
        else "",
        rows=_paging(table, number, len(pages), partial(ReportPage, end)),
        pictures=[await services.renderer.on_request(drawing) for drawing in gallery],
    )
    await (reply.show(message) if turned else reply.tell(message))


def _paging(
    table: Table, number: int, last: int, route: Callable[[int], VerbRoute]
) -> list[Row[Address]]:
    leaps = {
        tr_c("page", "First"): 1,
        tr_c("page", "Previous"): number - 1,
        tr_c("page", "Next"): number + 1,
        tr_c("page", "Last"): last,
    }
    buttons = [
        Button(label, Address.of(table.id, route(to)))
        for label, to in leaps.items()
        if to != number and 1 <= to <= last
    ]
    return [buttons] if buttons else []


async def page(services: Services, reply: Reply, table: Table, steps: Path = ()) -> None:
    """With no steps, it is the last turn."""
    await reply.hold()
    if not (ends := await services.archive.turn_ends(table)):
        raise Refusal(
            Reason.NOT_NOW, joined([phrase("No turn has been played yet."), prompts.THINKING], " ")
        )
    number = len(ends)
    if steps:
        before = TurnBefore.find(steps)
        wanted = bisect_right(ends, before.move) if before else TurnNumbered.read(steps).turn
        number = max(1, min(number, wanted))
    seat, artist = table.find_seat(reply.person.id), services.kit(table).artist
    turn = await services.archive.turn(table, ends[number - 1], seat)
    picture = await services.renderer.on_request(
        partial(artist.draw_post, turn.table.view(seat), turn.events, turn.names)
    )
    opening, lines = story.opening(artist, turn, seat), story.narrated(artist, turn, seat)
    if not (opening or lines):
        lines = story.movements(artist, turn, seat) or [str(_NOTHING)]
    title = tr("Turn {turn} of {turns}", turn=number, turns=len(ends))
    heading = "\n".join([f"### {title}", *opening, *story.stand_ins(turn)])
    content = "\n".join([heading, *wording.abridged(lines, CONTENT_LENGTH - len(heading))])
    end = turn.post.end_move
    extras = [Button(tr_c("the whole story", "Report"), Address.of(table.id, PostEnding(end)))]
    extras += await undo.rewind_buttons(services, reply, table, end)
    rows = [*_paging(table, number, len(ends), TurnNumbered), extras]
    await reply.show(Message(content, rows=rows, pictures=[picture]))
