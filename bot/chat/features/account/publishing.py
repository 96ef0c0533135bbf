"""Telling several channels of what one person's request has changed in their games."""

import asyncio

from bot.chat.features.lobby import lobby_map
from bot.chat.services import Services
from bot.table.service import Changed
from storage.tables.records import Status


async def publish(services: Services, changes: list[Changed]) -> None:
    """Publish changes side by side, so that no channel waits for another.

    They are set going one by one, since hundreds at once would hold the event loop.
    """
    tasks = []
    for changed in changes:
        tasks.append(asyncio.create_task(_publish(services, changed)))
        await asyncio.sleep(0)
    await asyncio.gather(*tasks)


async def _publish(services: Services, changed: Changed) -> None:
    before, table, change = changed = await services.thinker.catch_up(changed)
    await services.outbox.deliver(table.id, recount=changed.recounts)
    if before.status is Status.LOBBY:
        async with services.lobby_locks[table.record.channel_id]:
            table = await services.tables.by_id(table.id)
            await services.sender.renew_lobby(table)
        await lobby_map.attach(services, table)
    elif all(post.is_aside for post in change.posts):
        await services.outbox.refresh(table.id)
