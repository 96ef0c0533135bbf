"""An open database. Writes are durable, and reads see only what is committed.

Workers import this with the records that they are sent, so it loads nothing of the event loop.
"""

import sqlite3
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from msgspec import json

if TYPE_CHECKING:
    import aiosqlite

    from storage.writer import Writer

T = TypeVar("T")

SMALL_CACHE = "PRAGMA cache_size = -256"
"""256 KB. More would only take memory: a write empties a reader's cache, and a copy reads once."""
_read_text = partial(bytes.decode, errors="replace")
"""Or one bad byte would fail every query that comes by its row."""


def as_text(value: object) -> str:
    return json.encode(value).decode()


def open_reader(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, isolation_level=None)
    connection.executescript(f"PRAGMA query_only = ON; {SMALL_CACHE}")
    connection.row_factory, connection.text_factory = sqlite3.Row, _read_text
    return connection


class Database:
    def __init__(
        self, path: Path, writer: "Writer", reader: "aiosqlite.Connection", *, is_new: bool
    ) -> None:
        self.path, self.is_new = path, is_new
        self._writer = writer
        self._reader = reader
        self._quick_reader = open_reader(path)
        self.holds_deleted = True
        """Whether deleted rows may linger in the files. A restart cannot know, so it assumes so."""

    async def close(self) -> None:
        self._quick_reader.close()
        await self._reader.close()
        await self._writer.close()

    async def wipe_deleted(self) -> None:
        """Empty the write-ahead log into the file, so that deleted rows leave both.

        A reader, such as a backup, stands in the way. No write waits for that: `holds_deleted`
        stays true, and the next call tries again.
        """
        self.holds_deleted = True
        self.holds_deleted = not await self._writer.empty_journal()

    def look_up(self, query: str, *parameters: object) -> list[sqlite3.Row]:
        """Read a few rows by their key, at once. That costs less than handing it to a thread."""
        reader = self._quick_reader
        try:
            reader.text_factory = str
            return reader.execute(query, parameters).fetchall()
        except sqlite3.OperationalError as error:
            if hasattr(error, "sqlite_errorcode"):
                raise
        # It was Python's strict reading of a text that failed, which is much the quicker.
        reader.text_factory = _read_text
        return reader.execute(query, parameters).fetchall()

    async def read(self, query: str, *parameters: object) -> list[sqlite3.Row]:
        return list(await self._reader.execute_fetchall(query, parameters))

    async def transact(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Once this returns, all of the work's writes are on disk. If it raises, none is."""
        return await self._writer.transact(work)

    async def write(self, query: str, *parameters: object) -> None:
        await self.transact(lambda connection: connection.execute(query, parameters).fetchall())
