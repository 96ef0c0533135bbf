"""Doing the club's owed work, one errand at a time on each server, however long that takes.

An errand is stored with the change that calls for it. It is tried at once, and again by the sweep.
It compares what is stored with what should be, so it can be cut short and repeated.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import datetime
from time import monotonic

from bot.table.deadlines.clock import Clock
from bot.table.locks import Locks
from bot.table.outbox import Trouble, Undelivered
from bot.table.tasks import Tasks
from bot.workers.pool import Stopped
from render.language.catalogues import ENGLISH
from render.language.current import speaking
from storage import errands
from storage.club import clubs
from storage.damage import DamagedLeague
from storage.database import Database
from storage.errands import Errand, Kind
from storage.tables import tables

_log = logging.getLogger(__name__)

_DOUBLINGS = 7
_OF_A_TABLE = (Kind.CARD, Kind.RESULT, Kind.THREAD)

Handler = Callable[[Errand], Awaitable[datetime | None]]
"""Does an errand, and returns when it is due again, if ever.

It may be cut short anywhere and called again, so it does only what is still to do.
"""


class Errands:
    def __init__(self, database: Database, clock: Clock, threads_a_second: int) -> None:
        self.handlers: dict[Kind, Handler] = {}
        self.tasks = Tasks()
        self._database = database
        self._clock = clock
        self._locks = {kind: Locks() for kind in Kind}
        self._opening = Locks()
        self._threads_a_second = threads_a_second
        self._next_thread = 0.0

    def wake(self, guild_id: int) -> None:
        if errands.next_due(self._database, guild_id, self._clock.wall()):
            self.tasks.start(guild_id, self._work)

    async def wake_all(self) -> None:
        for guild_id in await errands.due_servers(self._database, self._clock.wall()):
            self.wake(guild_id)

    async def do(self, kind: Kind, subject: int) -> Trouble | None:
        """Do an errand now, if it is still owed. Return why, if it has to wait."""
        if (errand := errands.find(self._database, kind, subject)) is None:
            return None
        if kind is not Kind.THREAD:
            return await self._attempt(kind, subject)
        # A rush of cards would keep the turns of a game in their channel waiting behind them.
        async with self._opening[errand.guild_id]:
            await self._pace()
            return await self._attempt(kind, subject)

    async def outwait(self) -> None:
        """Return once every errand that is under way now is done, or put off."""
        for locks in self._locks.values():
            await locks.outwait()

    async def _attempt(self, kind: Kind, subject: int) -> Trouble | None:
        async with self._locks[kind][subject]:
            if (errand := errands.find(self._database, kind, subject)) is None:
                return None
            await errands.begin(self._database, errand, self._clock.wall())
            try:
                with speaking(self._language(errand)):
                    again = await self.handlers[kind](errand)
            except Undelivered as error:
                _log.warning("%s has to wait (%s): %s", errand, error.trouble, error)
                failure = error
            except DamagedLeague as damage:
                _log.warning("%s has to wait: %s", errand, damage)
                failure = Undelivered(Trouble.PASSING, str(damage))
            except Stopped:
                raise
            except Exception:
                _log.exception("%s failed, and will be tried again", errand)
                failure = Undelivered(Trouble.PASSING, "see the log")
            else:
                await errands.finish(self._database, errand, again)
                return None
            wait = failure.wait(errand.attempts, _DOUBLINGS)
            await errands.put_off(self._database, errand, self._clock.wall() + wait)
            return failure.trouble

    def _language(self, errand: Errand) -> str:
        """An errand speaks its table's language or its server's, whoever has set it off."""
        if errand.kind in _OF_A_TABLE:
            return tables.language_of(self._database, errand.subject) or ENGLISH
        settings = clubs.read(self._database, errand.guild_id)
        return settings.language if settings else ENGLISH

    async def _work(self, guild_id: int) -> None:
        try:
            with suppress(Stopped):
                while errand := errands.next_due(self._database, guild_id, self._clock.wall()):
                    await self.do(errand.kind, errand.subject)
        except Exception:
            _log.exception("server %d: its errands wait for the next sweep", guild_id)

    async def _pace(self) -> None:
        """All servers share Discord's limit on requests, of which turns must get their part."""
        if self._threads_a_second:
            start = max(monotonic(), self._next_thread)
            self._next_thread = start + 1 / self._threads_a_second
            await asyncio.sleep(start - monotonic())
