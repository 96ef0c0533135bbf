"""The computer's turns, played in workers, a stored step at a time.

A step runs without the table's lock, and is stored like a move. If a person's move has come first,
the step is thrown away and made again. The computer's chance comes from the seed and the move's
number, so neither a restart nor the length of a step changes the game. The sweep resumes any table
that is stored as thinking.
"""

import asyncio
import logging
from collections import defaultdict
from functools import partial
from time import perf_counter

from msgspec.structs import replace

from bot.table.changes import thinking
from bot.table.outbox import Outbox
from bot.table.service import Changed, TableService
from bot.table.table import Table
from bot.table.tasks import Tasks
from bot.workers.pool import Stopped, Work
from bot.workers.reckoner import Reckoner
from storage.tables.changes import Change
from storage.tables.records import Thinking

_log = logging.getLogger(__name__)

PATIENCE = 2.0
"""Seconds for which a mover waits, before the channel is told that the computer is thinking."""
SHORT_STEP, LONG_STEP = 0.1, 0.25
_SHORT_STEPS = 3
"""After so many, a turn goes on among the heavy work, so that light turns never wait behind it."""


class Thinker:
    def __init__(self, service: TableService, outbox: Outbox, reckoner: Reckoner) -> None:
        self._service = service
        self._outbox = outbox
        self._reckoner = reckoner
        self._playing, self._telling = Tasks(), Tasks()
        self._watchers: defaultdict[int, list[list[Changed]]] = defaultdict(list)
        """For each table, the steps that each waiting request has seen. It will post those."""

    def resume(self, table_id: int) -> asyncio.Task[None]:
        """Have the computer play on, and post what comes of it."""
        return self._playing.start(table_id, self._play)

    async def catch_up(self, changed: Changed) -> Changed:
        """Return a change together with the computer's answer, or as much as comes quickly."""
        table = changed.table
        if table.record.thinking is None:
            return changed
        playing = self.resume(table.id)
        if table.deserted:
            return changed
        steps: list[Changed] = []
        self._watchers[table.id].append(steps)
        try:
            await asyncio.wait([playing], timeout=PATIENCE)
        finally:
            self._watchers[table.id] = [s for s in self._watchers[table.id] if s is not steps]
            if not self._watchers[table.id]:
                del self._watchers[table.id]
        return changed.followed_by(steps)

    async def stop(self) -> None:
        """What is stored stays, and the next start goes on from there."""
        await self._playing.cancel()
        await self._telling.cancel()

    async def _play(self, table_id: int) -> None:
        loop = asyncio.get_running_loop()
        slow = loop.call_later(PATIENCE, self._telling.start, table_id, self._outbox.refresh)
        try:
            full_steps = 0
            while True:
                table = await self._service.by_id(table_id)
                if (run := table.record.thinking) is None:
                    break
                watched, began = table_id in self._watchers, perf_counter()
                change = await self._step(table, run, full_steps)
                full_steps += perf_counter() - began >= SHORT_STEP
                if watched and change.posts and table_id not in self._watchers:
                    # The mover stopped looking meanwhile, and that post would not call them.
                    continue
                if changed := await self._service.store(table, change):
                    await self._tell(changed)
        except Stopped:
            pass
        except Exception:
            _log.exception("game %d: the computer's turn failed, and will be tried again", table_id)
        finally:
            slow.cancel()

    async def _step(self, table: Table, run: Thinking, full_steps: int) -> Change:
        work, seconds = Work.THINKING, SHORT_STEP
        if full_steps >= _SHORT_STEPS or table.deserted:
            work, seconds = Work.IDLE if table.deserted else Work.HEAVY, LONG_STEP
        if table.id not in self._watchers:
            # The mover has stopped looking, and is called like anybody else.
            run = replace(run, mover=None, due=True)
        try:
            return await self._reckoner.in_worker(work, partial(thinking.step, table, run, seconds))
        except Stopped:
            raise
        except Exception:
            _log.exception("game %d: the computer failed, so it makes any legal move", table.id)
            return await self._reckoner.in_worker(
                work, partial(thinking.any_legal_move, table, run)
            )

    async def _tell(self, changed: Changed) -> None:
        table = changed.table
        for steps in self._watchers.get(table.id, ()):
            steps.append(changed)
        if table.id in self._watchers:
            return
        if changed.posts:
            await self._outbox.deliver(table.id)
        elif table.record.thinking is None:
            await self._outbox.refresh(table.id)
