"""Making room for a game: ending those that nobody can or will play any more."""

import asyncio
from collections.abc import Iterable

from bot.chat.messages.permissions import ChannelReason
from bot.chat.messages.reply import Reply
from bot.chat.services import Services
from bot.table.changes import endings, seating
from bot.table.table import Table
from rules.core.refusal import Refusal
from rules.core.text.phrases import phrase
from storage.damage import Damaged
from storage.tables.tables import TableChannel

_MOST_ASKED = 50


async def end_lost(services: Services, places: Iterable[TableChannel]) -> None:
    """End those tables whose channels are deleted.

    Discord tells of no thread that goes with its parent, and of nothing while the bot is down.
    """

    async def check(place: TableChannel) -> None:
        if await services.directory.is_deleted(place.channel_id):
            await services.tables.discard(*place)

    doubted = [place for place in places if services.directory.doubts(place.channel_id)]
    await asyncio.gather(*map(check, doubted[:_MOST_ASKED]))


async def under_limits(services: Services, reply: Reply, *, opening: bool) -> None:
    """Let no lost table count against the person, or against their server if they open one."""
    guild_id = reply.guild_id if opening else 0
    await end_lost(services, await services.tables.places_at_limit(reply.person.id, guild_id))


async def check_thread(services: Services, reply: Reply) -> None:
    if reply.needs_thread_membership and await services.directory.is_outside(reply.channel_id):
        message = phrase(
            "I am not in this private thread, so I could not post a game's turns. First mention me "
            "in a message here, which adds me to it, and then try again."
        )
        raise Refusal(ChannelReason.NOT_IN_THE_THREAD, message)


async def make_room(services: Services, reply: Reply, *, to_tutorial: bool) -> None:
    """Drop the channel's table if it gives way. The caller holds the channel's lobby lock."""
    await check_thread(services, reply)
    await under_limits(services, reply, opening=True)
    if (place := await services.tables.place_in(reply.channel_id)) is None:
        return
    try:
        table = await services.tables.by_id(place.table_id)
    except Damaged:
        return
    gives_way = seating.gives_way(table, reply.person, to_tutorial=to_tutorial)
    if gives_way or await _all_have_left(services, reply, table):
        if reply.person.id not in table.record.user_ids:
            await services.tables.check_room_for(reply.person.id)
        await services.tables.change(table.id, endings.make_way)
        if table.deserted:
            await services.outbox.deliver(table.id)
            return
        await services.tables.discard(table.id, reply.channel_id)
        await services.sender.tell_of_making_way(table)


async def _all_have_left(services: Services, reply: Reply, table: Table) -> bool:
    seats = [table.seats[n] for n in table.in_play] if table.started else table.seats
    people = [seat.user_id for seat in seats if seat.user_id is not None]
    if reply.person.id in people:
        return False
    for user_id in people:
        if not await services.directory.has_left(reply.guild_id, user_id):
            return False
    return True
