"""One process for each data folder."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from storage.schema import UnusableDatabase

LOCK_NAME = "warpost.lock"


@contextmanager
def exclusive(folder: Path) -> Iterator[None]:
    """The system lets go of the lock when its process dies, however that happens."""
    lock = FileLock(folder / LOCK_NAME, timeout=0)
    try:
        folder.mkdir(0o700, parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise UnusableDatabase(f"Another Warpost is using {folder}: stop that one first.") from None
    except OSError as error:
        raise UnusableDatabase(f"{folder} cannot be opened: {error.strerror}.") from error
    try:
        yield
    finally:
        lock.release()
