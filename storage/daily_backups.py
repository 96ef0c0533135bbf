"""A backup a day, and the end of those that the bot has made by itself."""

import asyncio
import logging
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta
from pathlib import Path

from storage import backups
from storage.backups import DAILY, REPLACED, Backup
from storage.schema import FILE_NAME, UnusableDatabase

_log = logging.getLogger(__name__)

USUAL_DAYS = 7
LEAST_FREE = 200 * 2**20
"""Bytes that a backup leaves to the games."""
_DAY, _AFTER_A_FAILURE = timedelta(days=1), timedelta(hours=1)


def days_kept(days: int) -> int:
    """With daily backups off, there are still those of an upgrade or a restore."""
    return days or USUAL_DAYS


class DailyBackups:
    def __init__(self, folder: Path, days: int, first_at: datetime) -> None:
        """With 0 `days`, none is made. None is made before `first_at`."""
        self._folder, self._days, self._first_at = folder, days, first_at
        self._lifetime = timedelta(days=days_kept(days))
        self._thread, self._stopping = ThreadPoolExecutor(1, "backups"), threading.Event()
        self._work: asyncio.Future[None] | None = None
        self._next: datetime | None = None
        self.failure: str | None = None
        """Why the last attempt failed, if it did."""

    def attend(self, now: datetime) -> None:
        """Set going whatever is due, in a thread that nothing else uses."""
        idle = self._work is None or self._work.done()
        if idle and (self._next is None or self._next <= now):
            self._work = asyncio.get_running_loop().run_in_executor(self._thread, self._try, now)

    async def finish(self) -> None:
        if self._work is not None:
            await self._work

    async def stop(self) -> None:
        """A backup that is half made is given up."""
        self._stopping.set()
        await self.finish()
        self._thread.shutdown()

    def _try(self, now: datetime) -> None:
        self._next = now + _AFTER_A_FAILURE
        try:
            self._next = self._renew(now)
        except (UnusableDatabase, OSError) as error:
            self.failure = str(error).removesuffix(".")
            if not self._stopping.is_set():
                _log.error("the daily backup failed: %s", self.failure)
        else:
            self.failure = None

    def _renew(self, now: datetime) -> datetime:
        """Return when there is next something to do."""
        found = backups.automatic(self._folder)
        whole = [b for b in found if b.is_whole and b.occasion != REPLACED and b.made <= now]
        due = max([self._first_at, *(b.made + _DAY for b in whole if b.occasion == DAILY)])
        if self._days and due <= now:
            # The newest stays until there is a newer, however old it grows.
            self._expire([backup for backup in found if backup not in whole[-1:]], now)
            self._make(now)
            due = now + _DAY
        left = self._expire(backups.automatic(self._folder), now)
        return min([due if self._days else now + _DAY, *(b.made + self._lifetime for b in left)])

    def _expire(self, found: list[Backup], now: datetime) -> list[Backup]:
        """Return those that are left."""
        left = [b for b in found if not b.is_partial and now < b.made + self._lifetime]
        for backup in found:
            if backup not in left:
                backup.path.unlink(missing_ok=True)
        return left

    def _make(self, now: datetime) -> None:
        source, target = self._folder / FILE_NAME, backups.place(self._folder, DAILY, now)
        target.parent.mkdir(0o700, exist_ok=True)
        needed = LEAST_FREE + sum(file.stat().st_size for file in backups.files_of(source))
        if (free := shutil.disk_usage(target.parent).free) < needed:
            raise UnusableDatabase(f"it needs {needed >> 20} MB of room, and {free >> 20} are free")
        backups.copy(source, target, self._stopping.is_set)
