"""Life inside a worker process. It imports little, since each worker pays for that in memory.

Jobs come on its standard input and their outcomes leave on its standard output, each as a pickle
after its length. It ends when the bot does, at the latest once the job in hand is done.
"""

import faulthandler
import gc
import os
import pickle
import signal
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from struct import Struct
from typing import BinaryIO, TypeVar

T = TypeVar("T")

LENGTH = Struct("!Q")
GARBAGE = 5000
"""Objects between two rounds of the collector. Python's 700 would be several rounds to a job."""


def framed(value: object) -> bytes:
    data = pickle.dumps(value, pickle.HIGHEST_PROTOCOL)
    return LENGTH.pack(len(data)) + data


def within(seconds: float, job: Callable[[], T]) -> T:
    """A job that is stuck ends its process, with a traceback in the log."""
    faulthandler.dump_traceback_later(seconds, exit=True)
    try:
        return job()
    finally:
        faulthandler.cancel_dump_traceback_later()


def _outcome(job: bytes) -> bytes:
    """Return the job's result and no traceback, or else its exception and the traceback."""
    try:
        return framed((pickle.loads(job)(), None))
    except Exception as error:
        return framed((error, traceback.format_exc()))


def _serve(jobs: BinaryIO, outcomes: BinaryIO) -> None:
    while header := jobs.read(LENGTH.size):
        outcomes.write(_outcome(jobs.read(*LENGTH.unpack(header))))
        outcomes.flush()


def main(niceness: int) -> None:
    # Ctrl+C and a service manager signal the whole group, and the bot has work in hand to finish.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    if sys.platform == "win32":
        signal.signal(signal.SIGBREAK, signal.SIG_IGN)
    else:
        os.nice(niceness)
    gc.set_threshold(GARBAGE)
    with suppress(OSError), os.fdopen(os.dup(sys.stdout.fileno()), "wb") as outcomes:
        # Whatever a job prints goes to the log.
        os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
        _serve(sys.stdin.buffer, outcomes)


if __name__ == "__main__":
    main(int(sys.argv[1]))
