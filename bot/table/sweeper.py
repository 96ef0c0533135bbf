"""All that happens because time has passed.

Each table stores when it is next due, so the minute's sweep reads only those. Each is attended to
in a task of its own, so a channel that times out delays no other. A deadline takes the same lock as
a move.

A game's clocks stand while Discord holds up a post of it. So a game whose channel is closed to play
is made to owe a post: when the gateway tells of a removal, a lock or a lost permission, or else
when Discord is asked just before a deadline is enforced.
"""

import asyncio
import logging
from collections.abc import Callable, Collection, Coroutine, Iterator
from contextlib import suppress
from datetime import timedelta
from functools import partial
from typing import Any

from bot.table.changes import waking
from bot.table.deadlines import schedule
from bot.table.deadlines.clock import HOUR, Clock
from bot.table.outbox import Outbox, Sender
from bot.table.people import People
from bot.table.service import TableService
from bot.table.tasks import Tasks
from bot.table.thinker import Thinker
from storage import errands, servers, uptime
from storage.damage import Damaged
from storage.database import Database
from storage.tables import outbox as stored_posts
from storage.tables import tables
from storage.tables.notices import NoticeKind
from storage.tables.tables import Location

_log = logging.getLogger(__name__)

GRACE = timedelta(days=30)
"""How long a server's data outlasts the bot's removal."""
_AT_ONCE, _SLOW = 4, 0.5
"""So many tables are attended to together. One that takes more seconds than this stops counting."""
_RENEWALS = 600
"""The most posts whose times one sweep puts right, which leaves Discord's limit to the moves."""


class Sweeper:
    def __init__(
        self,
        database: Database,
        service: TableService,
        people: People,
        outbox: Outbox,
        sender: Sender,
        thinker: Thinker,
        clock: Clock,
    ) -> None:
        self._database = database
        self._service = service
        self._people = people
        self._outbox = outbox
        self._sender = sender
        self._thinker = thinker
        self._clock = clock
        self._doubted: set[int] = set()
        self.tasks = Tasks()

    async def beat(self, longest_gap: float) -> None:
        await self._clock.beat(longest_gap)

    async def sweep(self) -> None:
        """Set going all that is due. It returns before the slowest of that is done."""
        for table_id in await tables.thinking(self._database):
            self._thinker.resume(table_id)
        while self._doubted:
            await self._review(self._doubted.pop())
        owing = await self._outbox.due()
        due = await tables.due(self._database, self._clock.now().up)
        queue = iter(dict.fromkeys([*due, *owing]))
        attend = partial(self._attend, set(owing), set(due))
        await asyncio.gather(*(self._work_through(queue, attend) for _ in range(_AT_ONCE)))
        outdated = iter(await uptime.outdated_prompts(self._database, _RENEWALS))
        await asyncio.gather(*(self._work_through(outdated, self._renew) for _ in range(_AT_ONCE)))
        if self._database.holds_deleted:
            await self._database.wipe_deleted()

    def doubt(self, guild_id: int) -> None:
        """Have the next sweep see which of a server's games are closed to play, or open again."""
        self._doubted.add(guild_id)

    async def _review(self, guild_id: int) -> None:
        running = await tables.on_the_clock(self._database, guild_id)
        for table_id, location in running.items():
            if self._sender.known_obstacle(location):
                with suppress(Damaged):
                    await self._cut_off(table_id)
        if running:
            await stored_posts.hasten_notices(self._database, guild_id, NoticeKind.CUT_OFF)

    async def _cut_off(self, table_id: int) -> None:
        """A turn's post that is owed already does as well."""
        if all(post.is_aside for post in stored_posts.owed(self._database, table_id)):
            await self._service.change(table_id, waking.cut_off)

    async def _work_through(
        self, queue: Iterator[int], attend: Callable[[int], Coroutine[Any, Any, None]]
    ) -> None:
        for table_id in queue:
            await asyncio.wait([self.tasks.start(table_id, attend)], timeout=_SLOW)

    async def _attend(self, owing: set[int], due: set[int], table_id: int) -> None:
        try:
            if table_id in owing:
                await self._outbox.retry(table_id)
            if table_id in due:
                await self._wake(table_id)
        except Exception:
            _log.exception("game %d: its reminder or deadline failed", table_id)
            await tables.set_wake_up(self._database, table_id, self._clock.now().up + HOUR)

    async def _renew(self, table_id: int) -> None:
        """Have a table's newest post show the true times. An edit that fails notes it again."""
        await uptime.prompt_renewed(self._database, table_id)
        with suppress(Damaged):
            record = (await self._service.by_id(table_id)).record
            if schedule.shows_a_time(record):
                await self._outbox.refresh(table_id)

    async def take_stock(self, present: Collection[int]) -> None:
        """Given every server that the bot is in, note which it has left and which it is back in."""
        known, departed = (
            await servers.known(self._database),
            await servers.departed(self._database),
        )
        left, back = known - departed - set(present), departed & set(present)
        if left or back:
            await servers.note(self._database, self._clock.wall(), left=left, back=back)
        self._doubted |= known - set(present)
        for guild_id in back:
            await stored_posts.hasten(self._database, guild_id, self._clock.wall())
            await errands.hasten(self._database, guild_id)

    async def purge(self, present: Collection[int]) -> None:
        """Delete the data of servers that were left long ago, and that the bot is still not in."""
        for guild_id in await servers.overdue(self._database, self._clock.wall() - GRACE):
            if guild_id not in present:
                await servers.purge(self._database, guild_id)

    async def _wake(self, table_id: int) -> None:
        if await self._is_behind(table_id):
            await self._service.change(table_id, waking.restart_clocks)
            return
        table = await self._service.by_id(table_id)
        deadline = schedule.next_deadline(table.record, table.now)
        late = deadline is not None and deadline <= table.now.up
        if late and await self._sender.obstacle(Location.of(table.record)):
            await self._cut_off(table_id)
            return
        users = [seat.user_id for seat in table.seats if seat.user_id and seat.account.up]
        hours = {user: await self._people.quiet_hours(user) for user in users}
        changed = await self._service.change(table_id, waking.wake, hours)
        changed = await self._thinker.catch_up(changed)
        await self._outbox.deliver(table_id)
        if all(post.is_aside for post in changed.posts):
            await self._outbox.refresh(table_id)

    async def _is_behind(self, table_id: int) -> bool:
        """Whether Discord is holding up a post. One that is merely on its way stops no clock."""
        owed = stored_posts.owed(self._database, table_id)
        if any(post.attempts for post in owed):
            return True
        return bool(owed and await self._outbox.deliver(table_id))
