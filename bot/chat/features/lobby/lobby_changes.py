"""Changing a lobby from anywhere but its own message, which must show each change in order."""

from collections.abc import Callable
from typing import Concatenate

from bot.chat.features.lobby import lobby_map
from bot.chat.services import Services
from bot.table.service import Changed, Request
from bot.table.table import Table
from storage.tables.changes import Change


async def make(
    services: Services,
    table: Table,
    decide: Callable[Concatenate[Table, Request], Change],
    /,
    *request: Request.args,
    **named: Request.kwargs,
) -> Changed:
    """Follow this with `lobby_map.renew`, once the person has their answer."""
    async with services.lobby_locks[table.record.channel_id]:
        changed = await services.tables.change(table.id, decide, *request, **named)
        await show_in_place(services, changed)
    return changed


async def show_in_place(services: Services, changed: Changed) -> None:
    await services.sender.renew_lobby(changed.table, keep_map=not lobby_map.is_outdated(changed))
