"""Copies of the database: taking one, putting one back, and checking one."""

import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path

from storage.schema import FILE_NAME, UnusableDatabase, read_only_address


def copy(source: Path, target: Path) -> None:
    """Write a consistent copy, even while the bot runs. It appears whole or not at all."""
    if not source.is_file():
        raise UnusableDatabase(f"There is no database at {source}.")
    if target.exists():
        raise UnusableDatabase(f"{target} exists already, and was left untouched.")
    partial = target.with_name(f"{target.name}.partial")
    try:
        target.parent.mkdir(0o700, parents=True, exist_ok=True)
        partial.unlink(missing_ok=True)
        # It holds live seeds.
        partial.touch(0o600)
        with closing(sqlite3.connect(source)) as connection:
            connection.execute("VACUUM INTO ?", (str(partial),))
        _sync(partial)
        partial.replace(target)
    except (OSError, sqlite3.Error) as error:
        raise UnusableDatabase(f"{source} cannot be copied to {target}: {error}.") from error
    finally:
        if partial.is_file():
            partial.unlink()


def _sync(path: Path) -> None:
    """A write that changes nothing has SQLite sync the file, in the full way that macOS needs."""
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        [version] = connection.execute("PRAGMA user_version").fetchone()
        connection.executescript(f"PRAGMA fullfsync = ON; PRAGMA user_version = {version}")


def place(folder: Path, occasion: str, now: datetime) -> Path:
    """Return a free name among a data folder's backups."""
    stem = folder / "backups" / f"{now:%Y-%m-%d-%H%M%S}-{occasion}"
    suffixes = ("", *(f"-{n}" for n in range(1, 1000)))
    names = (stem.with_name(f"{stem.name}{suffix}.sqlite3") for suffix in suffixes)
    return next(name for name in names if not name.exists())


def damage(path: Path) -> str | None:
    """Return the first thing that SQLite finds wrong with a database, if anything."""
    try:
        with closing(sqlite3.connect(read_only_address(path) or "", uri=True)) as connection:
            [verdict] = connection.execute("PRAGMA integrity_check(1)").fetchone()
    except sqlite3.Error as error:
        return str(error)
    return None if verdict == "ok" else " ".join(verdict.split())


def restore(backup: Path, folder: Path, now: datetime) -> Path | None:
    """Put a backup in place, and return where the database that it replaces has gone."""
    incoming, live = folder / f"{FILE_NAME}.incoming", folder / FILE_NAME
    incoming.unlink(missing_ok=True)
    copy(backup, incoming)
    kept = place(folder, "replaced", now) if live.exists() else None
    if kept is not None:
        kept.parent.mkdir(0o700, exist_ok=True)
    # The old files are moved, not copied, since they may be too damaged to read.
    for suffix in ("", "-wal", "-shm"):
        part = live.with_name(live.name + suffix)
        if kept is None:
            part.unlink(missing_ok=True)
        elif part.exists():
            part.replace(kept.with_name(kept.name + suffix))
    incoming.replace(live)
    return kept
