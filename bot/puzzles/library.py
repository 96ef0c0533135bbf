"""Having each puzzle made once, in the background and ahead of need, and keeping it.

A puzzle is stored with the answer to every move, so no click needs the solver.
"""

import asyncio
import logging
from contextlib import suppress
from datetime import UTC, date, datetime, time
from functools import partial

from msgspec import DecodeError, json

from bot.puzzles.search import search
from bot.table.deadlines.clock import Clock
from bot.table.tasks import Tasks
from bot.workers.pool import Stopped, Work, Workers
from rules.siege.puzzle.puzzle import Puzzle
from storage import puzzles
from storage.database import Database

_log = logging.getLogger(__name__)


def begins(number: int) -> datetime:
    """Return when a day's puzzle comes out: at midnight, UTC."""
    return datetime.combine(date.fromordinal(number), time(), UTC)


class Library:
    def __init__(self, database: Database, workers: Workers, clock: Clock) -> None:
        self._database, self._workers, self._clock = database, workers, clock
        self._awaited: set[int] = set()
        self.tasks = Tasks()

    def today(self) -> int:
        return self._clock.wall().astimezone(UTC).toordinal()

    def _kept(self, number: int) -> Puzzle | None:
        """One that is damaged counts as missing, and so is made again."""
        with suppress(DecodeError):
            return json.decode(puzzles.puzzle(self._database, number) or "", type=Puzzle)
        return None

    async def puzzle(self, number: int) -> Puzzle:
        """All who ask while it is being made wait for the same making."""
        while (puzzle := self._kept(number)) is None:
            self._awaited.add(number)
            await asyncio.shield(self.tasks.start(number, self._make))
        return puzzle

    def prepare(self, *numbers: int) -> None:
        """Begin to make those that are missing, behind all other work."""
        for number in numbers:
            if puzzles.puzzle(self._database, number) is None:
                self.tasks.start(number, self._make).add_done_callback(_log_failure)

    async def _make(self, number: int) -> None:
        found: str | int = 0
        while isinstance(found, int):
            work = Work.HEAVY if number in self._awaited else Work.IDLE
            found = await self._workers.run(work, partial(search, number, found))
        await puzzles.keep(self._database, number, found)
        self._awaited.discard(number)


def _log_failure(making: asyncio.Task[None]) -> None:
    error = None if making.cancelled() else making.exception()
    if error is not None and not isinstance(error, Stopped):
        _log.error("a puzzle could not be made", exc_info=error)
