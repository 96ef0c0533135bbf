"""The connections: one that writes durably, and one that reads only what is committed."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Self

import aiosqlite
from msgspec import json

from storage import backups, schema
from storage.schema import FILE_NAME, UnusableDatabase, migrate, usable_format


class DiskFull(Exception):
    """A transaction found no room, and was rolled back."""


def as_text(value: object) -> str:
    return json.encode(value).decode()


class Database:
    def __init__(self, writer: aiosqlite.Connection, reader: aiosqlite.Connection) -> None:
        self._writer = writer
        self._reader = reader
        self._writing = asyncio.Lock()

    @classmethod
    async def open(cls, folder: Path) -> Self:
        """Open or create the folder's database, or raise `UnusableDatabase`."""
        path = folder / FILE_NAME
        try:
            # The file holds live seeds, so a new folder is for its owner alone.
            await asyncio.to_thread(folder.mkdir, 0o700, parents=True, exist_ok=True)
            version = await usable_format(path)
            if 0 < version < len(schema.migrations()):
                backup = backups.place(folder, f"format-{version}", datetime.now(UTC))
                await asyncio.to_thread(backups.copy, path, backup)
            async with AsyncExitStack() as unless_opened:
                writer, reader = [
                    await unless_opened.enter_async_context(
                        aiosqlite.connect(path, isolation_level=None)
                    )
                    for _ in range(2)
                ]
                await writer.executescript(
                    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; "
                    "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON"
                )
                await migrate(writer, version)
                await reader.executescript("PRAGMA query_only = ON")
                reader.row_factory = sqlite3.Row
                unless_opened.pop_all()
        except (OSError, sqlite3.Error) as error:
            raise UnusableDatabase(f"{path} cannot be opened: {error}.") from error
        return cls(writer, reader)

    async def close(self) -> None:
        async with self._writing:
            await self._reader.close()
            await self._writer.close()

    async def wipe_journal(self) -> None:
        """Empty the write-ahead log, in which deleted rows would otherwise linger."""
        async with self._writing:
            await self._writer.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")

    async def read(self, query: str, *parameters: object) -> list[sqlite3.Row]:
        return list(await self._reader.execute_fetchall(query, parameters))

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[aiosqlite.Connection]:
        """Once the block is left without an error, its writes are on disk."""
        async with self._writing:
            try:
                await self._writer.execute("BEGIN IMMEDIATE")
                yield self._writer
                await self._writer.commit()
            except BaseException as error:
                await self._writer.rollback()
                if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL:
                    raise DiskFull from error
                raise
