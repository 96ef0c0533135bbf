"""The Share button: a game's recap and its replay, for all in a channel to see."""

import asyncio
from enum import Enum, auto

from bot.chat.features.past import recap
from bot.chat.messages import permissions, wording
from bot.chat.messages.reply import Reply
from bot.chat.posts.troubles import PASSING_TROUBLES, remedy
from bot.chat.routes import Path
from bot.chat.services import Services
from bot.chat.widgets import CONTENT_LENGTH, Message
from bot.table.outbox import Undelivered
from bot.table.table import Table
from render.language.current import speaking
from render.language.words import tr
from rules.core.refusal import Refusal
from rules.core.text.phrases import joined, phrase
from storage.club.shares import Share


class ShareReason(Enum):
    NOWHERE = auto()
    MAY_NOT_POST = auto()
    TOO_MANY = auto()
    UNDELIVERED = auto()


async def share(services: Services, reply: Reply, table: Table, steps: Path = ()) -> None:
    """A game is shared once, as its sharer saw it, and in its table's language."""
    table.check_started()
    if table.record.is_direct:
        raise Refusal(ShareReason.NOWHERE, phrase("Only a game on a server can be shared."))
    await reply.hold_for_long()
    shares = services.shares
    if (post := shares.of(table.id)) is None:
        channel_id = _channel_for(reply, table)
        async with shares.locks[channel_id], shares.locks["table", table.id]:
            if (post := shares.of(table.id)) is None:
                post = await _post(services, reply, table, channel_id)
                await reply.tell(Message(tr("Shared: {link}", link=_link(table, post))))
                return
    await reply.tell(Message(tr("This game is shared already: {link}", link=_link(table, post))))


def _channel_for(reply: Reply, table: Table) -> int:
    """Those who follow a game's own thread have seen it, so the channel above comes first."""
    if table.has_own_thread and permissions.both_may_post(reply.member, reply.parent_id):
        return reply.parent_id
    if not reply.may_post:
        raise Refusal(ShareReason.MAY_NOT_POST, phrase("You may not post here, so cannot share."))
    reply.check_channel()
    return table.record.channel_id


async def _post(services: Services, reply: Reply, table: Table, channel_id: int) -> Share:
    if opening := services.shares.next_opening(channel_id):
        message = phrase(
            # Translators: Discord shows {when} as "in 5 minutes".
            "Several games have just been shared in that channel. Try again {when}.",
            when=f"<t:{round(opening)}:R>",
        )
        raise Refusal(ShareReason.TOO_MANY, message)
    seat, elsewhere = table.find_seat(reply.person.id), channel_id != table.record.channel_id
    with speaking(table.language):
        byline = tr("Shared by {player}", player=wording.bold(reply.person.name))
        byline = f"-# {byline} · <#{table.record.channel_id}>" if elsewhere else f"-# {byline}"
        summary = await recap.summary(services, table, seat, CONTENT_LENGTH - len(byline) - 1)
        film = await recap.film(services, table, seat, reply.upload_limit)
    if (now := await services.tables.by_id(table.id)).record.revision != table.record.revision:
        # Somebody may have had their name deleted meanwhile.
        return await _post(services, reply, now, channel_id)
    post = Message(f"{summary.content}\n{byline}", pictures=[film, *summary.pictures])
    try:
        async with services.renderer.sending, asyncio.timeout(recap.UPLOAD_SECONDS):
            sent = await services.channels.send(channel_id, post, f"share-{table.id}")
    except Undelivered as error:
        cause = remedy(error.trouble, in_a_thread=reply.in_a_thread and not elsewhere)
        if error.trouble in PASSING_TROUBLES:
            cause = phrase("Discord is having trouble. Try again in a few minutes.")
        told = joined([phrase("It could not be shared."), cause], " ")
        raise Refusal(ShareReason.UNDELIVERED, told) from error
    return await services.shares.note(table.id, Share(channel_id, sent))


def _link(table: Table, post: Share) -> str:
    return wording.link(table.record.guild_id, post.channel_id, post.message_id)
