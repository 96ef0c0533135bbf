"""Telling several channels of what one person's request has changed in their games."""

from bot.chat import lobby, turns
from bot.chat.host import Host
from bot.table.service import Changed
from storage.records import Status


async def publish(host: Host, changes: list[Changed]) -> None:
    for before, table, change in changes:
        await host.courier.deliver(table.id)
        if before.status is Status.LOBBY:
            async with host.lobby_locks[table.record.channel_id]:
                await lobby.show_in_place(host, await host.tables.by_id(table.id))
        elif table.status is Status.RUNNING and all(p.snapshot is None for p in change.posts):
            await turns.renew_live_prompt(host, table)
