"""Opening a folder's database, and bringing it up to date after a backup."""

import asyncio
import sqlite3
from contextlib import AsyncExitStack
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

import aiosqlite

from storage import backups, schema
from storage.database import Database, open_reader
from storage.schema import FILE_NAME, UnusableDatabase, usable_format
from storage.writer import Writer


async def open_database(folder: Path) -> Database:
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
            reader = aiosqlite.Connection(partial(open_reader, path), iter_chunk_size=64)
            await unless_opened.enter_async_context(reader)
            database = Database(path, writer, reader, is_new=not version)
            unless_opened.pop_all()
    except (OSError, sqlite3.Error) as error:
        raise UnusableDatabase(f"{path} cannot be opened: {error}.") from error
    return database
