"""The errand that tells a server's channel for results how a game has ended."""

from bot.chat.club.threads import occasion, table_of
from bot.chat.messages import wording
from bot.chat.posts import cards
from bot.chat.posts.troubles import unless_refused
from bot.chat.services import Services
from storage.errands import Errand


async def announce(services: Services, errand: Errand) -> None:
    """Only of games between people, and not of those in a private thread."""
    channel_id = services.clubs.settings(errand.guild_id).results
    if channel_id is None or (table := await table_of(services, errand)) is None:
        return
    record = table.record
    between_people = len(wording.people(table.as_at(0), range(len(table.seats)))) > 1
    if not between_people or channel_id == record.channel_id:
        return
    if not await services.directory.is_private(record):
        where = filter(None, [occasion(services, table), f"<#{record.channel_id}>"])
        card = cards.card(table, " · ".join(where))
        with unless_refused():
            await services.channels.send(channel_id, card, f"result-{table.id}")
