"""The errand that tells a server's channel for results how a game has ended."""

from bot.chat.club.threads import occasion, table_of
from bot.chat.messages import wording
from bot.chat.posts import cards
from bot.chat.posts.troubles import unless_refused
from bot.chat.services import Services
from bot.table.table import Table
from storage.club.results import ResultPost
from storage.errands import Errand


async def announce(services: Services, errand: Errand) -> None:
    """Post a game's result, or bring the post up to date once there is one."""
    if (table := await table_of(services, errand)) is None:
        return
    where = filter(None, [occasion(services, table), f"<#{table.record.channel_id}>"])
    card = cards.card(table, " · ".join(where))
    with unless_refused():
        if post := services.threads.result_post(table.id):
            await services.channels.edit(post.channel_id, post.message_id, card)
        elif channel_id := await _channel_for(services, table):
            sent = await services.channels.send(channel_id, card, f"result-{table.id}")
            await services.threads.set_result_post(table.id, ResultPost(channel_id, sent))


async def _channel_for(services: Services, table: Table) -> int | None:
    """Only games between people are announced, and not those in a private thread."""
    record = table.record
    channel_id = services.clubs.settings(record.guild_id).results
    between_people = len(wording.people(table.as_at(0), range(len(table.seats)))) > 1
    if not between_people or channel_id in (None, record.channel_id):
        return None
    return None if await services.directory.is_private(record) else channel_id
