"""The club's home, and the errand that keeps its one hub message true and in sight."""

from datetime import UTC, datetime, timedelta
from zlib import crc32

import discord
from msgspec.structs import replace

from bot.chat.club import settings
from bot.chat.door import hub
from bot.chat.hub_routes import HubPage, Page
from bot.chat.messages.permissions import ChannelReason
from bot.chat.messages.reply import Reply
from bot.chat.posts.troubles import remedy, unless_refused
from bot.chat.services import Services
from bot.chat.widgets import Message
from bot.table.outbox import Trouble, Undelivered
from render.language.current import language
from render.language.words import tr
from rules.core.refusal import Refusal
from rules.core.text.phrases import joined, phrase
from storage.club.hubs import Hub
from storage.errands import Errand, Kind

BATCH = timedelta(seconds=10)
"""The least time between two edits of a hub. What comes sooner waits, at most for a sweep."""
PATROL = timedelta(minutes=5)
"""How often a hub is looked for. Without reading messages, a bot hears of no deletion."""
_BETWEEN_LOOKS = timedelta(seconds=4)
"""On average, over all servers. So many hubs are looked for less often, and hold up no turn."""
BURIED = 8
"""Under so many later messages of the bot's own, a hub is posted anew."""


async def make_here(services: Services, reply: Reply) -> None:
    settings.check_organiser(reply)
    if reply.in_a_thread:
        raise Refusal(ChannelReason.NO_THREAD, phrase("The home is a channel, and not a thread."))
    reply.check_channel()
    if obstacle := reply.thread_obstacle:
        message = phrase("Each game from the hub gets a thread.")
        raise Refusal(ChannelReason.NO_THREAD, joined([message, obstacle], " "))
    await reply.hold()
    await settings.allow_games_in(services, reply)
    await services.hubs.set_home(reply.guild_id, reply.channel_id)
    text = tr(
        "This is the club's home. I keep its hub current, and give each game here a thread. "
        "`/club settings reset:Home` takes the hub away."
    )
    if trouble := await services.errands.do(Kind.HUB, reply.guild_id):
        text = f"{tr('The hub could not be posted yet.')} {remedy(trouble, in_a_thread=False)}"
    is_foreign = services.clubs.settings(reply.guild_id).language != language()
    await reply.tell(Message(text, rows=[settings.language_menu()] if is_foreign else []))


async def renew(services: Services, errand: Errand) -> datetime | None:
    if (stored := services.hubs.on_server(errand.guild_id)) is None:
        return None
    now = discord.utils.utcnow()
    if now < (soonest := datetime.fromtimestamp(stored.renewed_at, UTC) + BATCH):
        return soonest
    if stored.posted_in != stored.channel_id:
        stored = await _taken_down(services, stored)
    try:
        if stored.channel_id:
            await _keep_up(services, stored, errand)
            return now + max(PATROL, _BETWEEN_LOOKS * services.hubs.count())
    except Undelivered as error:
        if error.trouble is not Trouble.GONE:
            raise
    await services.hubs.drop(stored)
    return None


async def _keep_up(services: Services, stored: Hub, errand: Errand) -> None:
    message = await hub.for_all(services, stored.guild_id, stored.channel_id)
    shown, channels = crc32(repr(message).encode()), services.channels
    if stored.message_id is not None:
        own = await channels.own_from(stored.channel_id, stored.message_id)
        if stored.message_id in own and len(own) <= BURIED and shown == stored.shown:
            return
        if len(own) > BURIED or not await channels.edit_if_there(
            stored.channel_id, stored.message_id, message
        ):
            stored = await _taken_down(services, stored)
    message_id = stored.message_id or await _post(services, stored, errand, message)
    now = discord.utils.utcnow().timestamp()
    await services.hubs.note_shown(
        replace(
            stored, posted_in=stored.channel_id, message_id=message_id, shown=shown, renewed_at=now
        )
    )


async def _post(services: Services, stored: Hub, errand: Errand, message: Message) -> int:
    """An attempt that was cut short may have left one, which is then taken over."""
    channels, home = services.channels, stored.channel_id
    if (tried := errand.first_tried_at) is not None:
        found = await channels.find(home, [HubPage(Page.MORE).address], tried)
        if found and await channels.edit_if_there(home, found, message):
            return found
    nonce = f"hub-{crc32(repr([stored, discord.utils.utcnow()]).encode())}"
    return await channels.send(home, message, nonce, silent=True)


async def _taken_down(services: Services, stored: Hub) -> Hub:
    if stored.posted_in and stored.message_id:
        with unless_refused():
            await services.channels.delete(stored.posted_in, stored.message_id)
    return replace(stored, message_id=None)
