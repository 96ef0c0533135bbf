"""Copies of the database: taking one, putting one back, and checking one.

They hold live seeds, so each is for its owner alone.
"""

import logging
import re
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from storage.database import SMALL_CACHE
from storage.schema import FILE_NAME, UnusableDatabase, read_only_address

_log = logging.getLogger(__name__)

DAILY, REPLACED = "daily", "replaced"
_TIME = "%Y-%m-%d-%H%M%S"
_AUTOMATIC = re.compile(
    rf"(\d{{4}}-\d\d-\d\d-\d{{6}})-({DAILY}|{REPLACED}|format-\d+)(?:-\d+)?"
    r"\.sqlite3(?:\.partial)?(?:-wal|-shm|-journal)?"
)
_STEPS_BETWEEN_LOOKS = 100_000

Stopping = Callable[[], bool]
"""Says when to give up."""


class Backup(NamedTuple):
    """A file that the bot has put among the backups without being asked to."""

    made: datetime
    occasion: str
    path: Path

    @property
    def is_whole(self) -> bool:
        return self.path.suffix == ".sqlite3"

    @property
    def is_partial(self) -> bool:
        return self.path.suffix.startswith(".partial")


def automatic(folder: Path) -> list[Backup]:
    """Return those of a data folder, the oldest first. They are known by their names."""
    return sorted(filter(None, map(as_automatic, folder.glob("backups/*"))))


def as_automatic(path: Path) -> Backup | None:
    if found := _AUTOMATIC.fullmatch(path.name):
        with suppress(ValueError):
            return Backup(datetime.strptime(found[1], _TIME).replace(tzinfo=UTC), found[2], path)
    return None


def files_of(database: Path) -> list[Path]:
    parts = (database.with_name(database.name + suffix) for suffix in ("", "-wal", "-shm"))
    return [part for part in parts if part.exists()]


def make_private(database: Path) -> None:
    """SQLite gives the files that it adds later the mode of the first."""
    for file in files_of(database):
        try:
            file.chmod(0o600)
        except PermissionError:
            _log.warning("%s is another user's, so who may read it stays as it is", file)


def copy(source: Path, target: Path, stopping: Stopping | None = None) -> None:
    """Write a consistent copy, even while the bot runs. It appears checked, or not at all."""
    if not source.is_file():
        raise UnusableDatabase(f"There is no database at {source}.")
    if target.exists():
        raise UnusableDatabase(f"{target} exists already, and was left untouched.")
    partial = target.with_name(f"{target.name}.partial")
    try:
        target.parent.mkdir(0o700, parents=True, exist_ok=True)
        partial.unlink(missing_ok=True)
        partial.touch(0o600)
        with closing(sqlite3.connect(source)) as connection:
            connection.set_progress_handler(stopping, _STEPS_BETWEEN_LOOKS)
            connection.execute(SMALL_CACHE)
            connection.execute("VACUUM INTO ?", (str(partial),))
        _sync(partial)
        if fault := damage(partial, stopping):
            raise UnusableDatabase(f"The copy of {source} is damaged ({fault}), and was not kept.")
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
    stem = folder / "backups" / f"{now:{_TIME}}-{occasion}"
    suffixes = ("", *(f"-{n}" for n in range(1, 1000)))
    names = (stem.with_name(f"{stem.name}{suffix}.sqlite3") for suffix in suffixes)
    return next(name for name in names if not name.exists())


def damage(path: Path, stopping: Stopping | None = None) -> str | None:
    """Return the first thing that SQLite finds wrong with a database, if anything."""
    try:
        with closing(sqlite3.connect(read_only_address(path) or "", uri=True)) as connection:
            connection.set_progress_handler(stopping, _STEPS_BETWEEN_LOOKS)
            connection.execute(SMALL_CACHE)
            [verdict] = connection.execute("PRAGMA integrity_check(1)").fetchone()
    except sqlite3.Error as error:
        return str(error)
    return None if verdict == "ok" else " ".join(verdict.split())


def restore(backup: Path, folder: Path, now: datetime) -> Path | None:
    """Put a backup in place, and return where the database that it replaces has gone."""
    incoming, live = folder / f"{FILE_NAME}.incoming", folder / FILE_NAME
    incoming.unlink(missing_ok=True)
    copy(backup, incoming)
    kept = place(folder, REPLACED, now) if live.exists() else None
    if kept is not None:
        kept.parent.mkdir(0o700, exist_ok=True)
    # The old files are moved, not copied, since they may be too damaged to read.
    make_private(live)
    for part in files_of(live):
        if kept is None:
            part.unlink()
        else:
            part.replace(kept.with_name(kept.name + part.name.removeprefix(live.name)))
    incoming.replace(live)
    return kept
