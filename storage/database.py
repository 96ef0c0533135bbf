"""An open database. Writes are durable, and reads see only what is committed."""

import asyncio
import sqlite3
from contextlib import AsyncExitStack
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import Self, TypeVar

import aiosqlite
from msgspec import json

from storage import backups, schema
from storage.schema import FILE_NAME, UnusableDatabase, usable_format
from storage.writer import Work, Writer, empty_journal, in_transaction

T = TypeVar("T")

_WIPE_PAUSES = (0, 0.05, 0.2)
_read_text = partial(bytes.decode, errors="replace")
"""Or one bad byte would fail every query that comes by its row."""


def as_text(value: object) -> str:
    return json.encode(value).decode()


def open_reader(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, isolation_level=None)
    connection.execute("PRAGMA query_only = ON")
    connection.row_factory, connection.text_factory = sqlite3.Row, _read_text
    return connection


class Database:
    def __init__(
        self, path: Path, writer: Writer, reader: aiosqlite.Connection, *, is_new: bool
    ) -> None:
        self.path, self.is_new = path, is_new
        self._writer = writer
        self._reader = reader
        self._quick_reader = open_reader(path)
        self.holds_deleted = True
        """Whether deleted rows may linger in the files. A restart cannot know, so it assumes so."""

    @classmethod
    async def open(cls, folder: Path) -> Self:
        """Open or create the folder's database, or raise `UnusableDatabase`."""
        path = folder / FILE_NAME
        try:
            # The file holds live seeds, so it and a new folder are for their owner alone.
            await asyncio.to_thread(folder.mkdir, 0o700, parents=True, exist_ok=True)
            version = await usable_format(path)
            if not version:
                await asyncio.to_thread(path.touch, 0o600)
            backups.make_private(path)
            if 0 < version < len(schema.migrations()):
                backup = backups.place(folder, f"format-{version}", datetime.now(UTC))
                await asyncio.to_thread(backups.copy, path, backup)
            async with AsyncExitStack() as unless_opened:
                writer = Writer(path)
                unless_opened.push_async_callback(writer.close)
                await writer.prepare(version)
                reader = await unless_opened.enter_async_context(
                    aiosqlite.connect(path, isolation_level=None)
                )
                await reader.executescript("PRAGMA query_only = ON")
                reader.row_factory, reader.text_factory = sqlite3.Row, _read_text
                database = cls(path, writer, reader, is_new=not version)
                unless_opened.pop_all()
        except (OSError, sqlite3.Error) as error:
            raise UnusableDatabase(f"{path} cannot be opened: {error}.") from error
        return database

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
        for pause in _WIPE_PAUSES:
            await asyncio.sleep(pause)
            if await self._writer.run(empty_journal):
                self.holds_deleted = False
                return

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

    async def transact(self, work: Work[T]) -> T:
        """Once this returns, all of the work's writes are on disk. If it raises, none is."""
        return await self._writer.run(partial(in_transaction, work))

    async def write(self, query: str, *parameters: object) -> None:
        await self.transact(lambda connection: connection.execute(query, parameters).fetchall())
