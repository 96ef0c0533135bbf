"""The picture of a lobby's map. It joins the lobby's message afterwards, so no click waits."""

import asyncio
import logging
from collections.abc import Sequence
from functools import partial

from bot.chat.messages import wording
from bot.chat.messages.refusals import ChatReason
from bot.chat.messages.reply import Reply
from bot.chat.services import Services
from bot.chat.widgets import CONTENT_LENGTH, Message
from bot.table.preview import Preview, preview_of
from bot.table.refusals import TableReason, TableRefusal
from bot.table.service import Changed
from bot.table.table import Table
from bot.workers.pool import Stopped
from render.artist import AnyArtist
from render.language.current import speaking
from render.picture import Picture
from rules.core.refusal import Refusal
from rules.core.text.phrases import phrase

_log = logging.getLogger(__name__)


def is_outdated(changed: Changed) -> bool:
    """If so, the picture goes with the very edit that tells of the change."""
    return preview_of(changed.before) != preview_of(changed.table)


async def renew(services: Services, changed: Changed) -> None:
    if is_outdated(changed):
        await attach(services, changed.table)


async def attach(services: Services, table: Table) -> None:
    """Call this without the lobby's lock. If the map changes meanwhile, that change attaches."""
    if (preview := preview_of(table)) is None:
        return
    try:
        with speaking(table.language):
            drawing = partial(draw, services.kit(table).artist, preview)
            picture = await services.renderer.for_panel(drawing)
    except Stopped:
        raise
    except Exception:
        _log.exception("game %d: its lobby's map could not be drawn", table.id)
        return
    async with services.lobby_locks[table.record.channel_id]:
        table = await services.tables.by_id(table.id)
        if preview_of(table) == preview:
            await services.sender.illustrate_lobby(table, picture)


def draw(artist: AnyArtist, preview: Preview, names: Sequence[str] = ()) -> Picture:
    return artist.draw_ground(preview.view(), names or preview.names)


async def tell_picture(services: Services, reply: Reply, table: Table) -> None:
    drawing = partial(draw, services.kit(table).artist, _shown(table))
    await reply.hold()
    await reply.tell(Message(pictures=[await services.renderer.on_request(drawing)]))


async def tell_text(services: Services, reply: Reply, table: Table) -> None:
    preview = _shown(table)
    await reply.hold()
    view = await asyncio.to_thread(preview.view)
    lines = services.kit(table).artist.describe_ground(view, preview.names)
    for page in wording.in_pages(lines, CONTENT_LENGTH):
        await reply.tell(Message(page))


def _shown(table: Table) -> Preview:
    maps = table.game.maps
    if maps is not None and maps.is_hidden(table.settings):
        raise Refusal(
            ChatReason.MAP_HIDDEN, phrase("Fog hides the map. You see your part at the start.")
        )
    if (preview := preview_of(table)) is None:
        raise TableRefusal(TableReason.NOT_STARTED)
    return preview
