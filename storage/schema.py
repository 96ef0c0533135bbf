"""Which files this release may open, and the migrations that bring them up to date."""

import sqlite3
from importlib.resources import files
from pathlib import Path
from urllib.parse import quote

import aiosqlite

from rules.core.shipped import shipped

FILE_NAME = "warpost.sqlite3"
APPLICATION_ID = int.from_bytes(b"Warp", "big")
_OLDEST_SQLITE = (3, 37)


class UnusableDatabase(Exception):
    """The database cannot be used. The message is one sentence for whoever hosts the bot."""


def migrations() -> list[str]:
    """Return the scripts in order. The n-th takes a database to format n."""
    scripts = shipped(files(__package__) / "migrations", ".sql")
    for number, script in enumerate(scripts, 1):
        if not script.name.startswith(f"{number:03}_"):
            raise UnusableDatabase(
                f"{script} stands where migration {number} belongs, so install Warpost afresh."
            )
    return [script.read_text("utf-8") for script in scripts]


async def usable_format(path: Path) -> int:
    """Return the file's format without writing to it, or raise `UnusableDatabase`."""
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise UnusableDatabase(f"Warpost needs SQLite 3.37 or later, not {sqlite3.sqlite_version}.")
    if not (address := read_only_address(path)):
        return 0
    query = """SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
               FROM pragma_application_id, pragma_user_version"""
    async with aiosqlite.connect(address, uri=True) as connection:
        [(application, version, objects)] = await connection.execute_fetchall(query)
    if objects and application != APPLICATION_ID:
        raise UnusableDatabase(f"{path} is another program's database, and was left untouched.")
    if version > (known := len(migrations())):
        raise UnusableDatabase(
            f"{path} was written by a newer Warpost (format {version}; this one reads up to "
            f"{known}) and was left untouched, so upgrade Warpost to use it."
        )
    return int(version)


def read_only_address(path: Path) -> str | None:
    if not path.exists():
        return None
    # A read-only connection still creates WAL files, unless it is told that there are none.
    mode = "mode=ro" if path.with_name(f"{path.name}-wal").exists() else "immutable=1"
    # In an address with slashes, SQLite would refuse the server's name of a Windows share.
    return f"file:{quote(bytes(path.resolve()))}?{mode}"


def migrate(connection: sqlite3.Connection, version: int) -> None:
    """Apply each missing migration in a transaction of its own."""
    for number, script in enumerate(migrations()[version:], version + 1):
        connection.executescript(
            f"BEGIN IMMEDIATE; {script}\n"
            f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {number}; COMMIT;"
        )
