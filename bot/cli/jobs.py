"""A long job, shared out among processes."""

from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import TypeVar

from bot.cli import output

Piece = TypeVar("Piece")
Done = TypeVar("Done")

_MOST_PROCESSES = 61
"""Windows can wait for no more."""


def in_processes(
    work: Callable[[Piece], Done], pieces: Sequence[Piece], jobs: int, doing: str
) -> list[Done]:
    """Do each piece behind a progress bar, and return the results in the pieces' order."""
    if jobs == 1:
        return [work(piece) for piece in output.with_progress(pieces, doing)]
    pool = ProcessPoolExecutor(min(jobs, len(pieces), _MOST_PROCESSES))
    try:
        done = pool.map(work, pieces)
        return [next(done) for _ in output.with_progress(pieces, doing)]
    finally:
        pool.shutdown(cancel_futures=True)
