"""The one connection that writes. It has a thread, in which each transaction runs from end to end.

One that went back to a busy event loop between its statements would keep all others waiting.
"""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import TypeVar

from storage.schema import migrate

T = TypeVar("T")

Work = Callable[[sqlite3.Connection], T]

_PRAGMAS = """
    PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON; -- Without it, macOS leaves what is synced in the drive's cache.
    PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;
"""
_EMPTYING_PAUSES = (0, 0.05, 0.2)


class DiskFull(Exception):
    """A transaction found no room, and was rolled back."""


class Writer:
    def __init__(self, path: Path) -> None:
        self._connection = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
        self._thread = ThreadPoolExecutor(1, "writer")

    async def run(self, work: Work[T]) -> T:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._thread, work, self._connection)

    async def transact(self, work: Work[T]) -> T:
        return await self.run(partial(_in_transaction, work))

    async def empty_journal(self) -> bool:
        """Return false if a reader stays in the way."""
        for pause in _EMPTYING_PAUSES:
            await asyncio.sleep(pause)
            if await self.run(_empty_journal):
                return True
        return False

    async def prepare(self, version: int) -> None:
        await self.run(lambda connection: connection.executescript(_PRAGMAS))
        await self.run(lambda connection: migrate(connection, version))

    async def close(self) -> None:
        await self.run(sqlite3.Connection.close)
        self._thread.shutdown()


def _in_transaction(work: Work[T], connection: sqlite3.Connection) -> T:
    try:
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            return work(connection)
    except sqlite3.OperationalError as error:
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL:
            raise DiskFull from error
        raise


def _empty_journal(connection: sqlite3.Connection) -> bool:
    """Return false, at once, if a reader stands in the way."""
    [patience] = connection.execute("PRAGMA busy_timeout").fetchone()
    connection.execute("PRAGMA busy_timeout = 0")
    try:
        blocked, *_ = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    finally:
        connection.execute(f"PRAGMA busy_timeout = {patience}")
    return not blocked
