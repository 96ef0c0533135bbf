"""Where a worker's jobs are done: in a thread, or in a process."""

import asyncio
import copyreg
import os
import pickle
import sys
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from subprocess import PIPE
from typing import Protocol, TypeVar, cast

from msgspec import UnsetType

from bot.workers import process
from bot.workers.process import LENGTH, framed

T = TypeVar("T")

_NICENESS = 10
_THRIFT = {"MALLOC_MMAP_THRESHOLD_": str(2**17)}
"""On Linux, each large image is then given back at once, which takes a little longer."""

# Or pickle would look for msgspec's UNSET in every module, which takes ten times as long as a view.
copyreg.pickle(UnsetType, lambda _: (UnsetType, ()))


class Lost(Exception):
    """A worker's process ended before its job was done."""


class NotBegun(Lost):
    """It ended during an earlier job, so this one is not to blame."""


class InWorker(Exception):
    """The traceback of a job that has failed in another process."""


class Hands(Protocol):
    async def do(self, job: Callable[[], T]) -> T:
        """Do a job after all earlier ones. After `Lost`, the next job gets a new process."""

    def stop(self) -> None: ...


class InThread:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "worker")

    async def do(self, job: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, job)

    def stop(self) -> None:
        self._thread.shutdown(wait=False)


class _Pipes(asyncio.SubprocessProtocol):
    """The jobs that one process has been sent, and its answers to them."""

    def __init__(self) -> None:
        self._received = bytearray()
        self._awaited: deque[asyncio.Future[bytearray]] = deque()
        self.closed = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._process = cast(asyncio.SubprocessTransport, transport)

    async def exchange(self, job: bytes) -> bytearray:
        if self.closed:
            raise Lost
        answer: asyncio.Future[bytearray] = asyncio.get_running_loop().create_future()
        self._awaited.append(answer)
        # If the process is gone, its output ends too, and that fails the answer.
        with suppress(OSError, RuntimeError):
            cast(asyncio.WriteTransport, self._process.get_pipe_transport(0)).write(job)
        return await answer

    def pipe_data_received(self, fd: int, data: bytes) -> None:
        self._received += data
        while len(self._received) >= LENGTH.size and self._awaited:
            end = LENGTH.size + LENGTH.unpack_from(self._received)[0]
            if len(self._received) < end:
                return
            if not (answer := self._awaited.popleft()).done():
                answer.set_result(self._received[LENGTH.size : end])
            del self._received[:end]

    def pipe_connection_lost(self, fd: int, exc: Exception | None) -> None:
        self.close()

    def close(self) -> None:
        """That kills the process."""
        self.closed = True
        self._process.close()
        for place, answer in enumerate(self._awaited):
            if not answer.done():
                answer.set_exception(NotBegun() if place else Lost())
        self._awaited.clear()


class InProcess:
    """A process that is started for its first job, and to which the event loop itself talks.

    The standard pool would pass each job through two threads, which wait for the interpreter's
    lock and make the event loop wait for it. It would also start a process to track its locks.
    """

    def __init__(self, *, background: bool) -> None:
        self._background = background
        self._pipes: _Pipes | None = None
        self._starting = asyncio.Lock()
        self._stopped = False

    async def do(self, job: Callable[[], T]) -> T:
        async with self._starting:
            if self._pipes is None or self._pipes.closed:
                self._pipes = await self._start()
        if self._stopped:
            self._pipes.close()
        outcome, failure = pickle.loads(await self._pipes.exchange(framed(job)))
        if failure is not None:
            raise outcome from InWorker(failure)
        return cast(T, outcome)

    async def _start(self) -> _Pipes:
        """It imports from where this process does, and not from the working directory.

        Tracebacks without columns save a megabyte.
        """
        niceness, thrift = (_NICENESS, _THRIFT) if self._background else (0, {})
        _, pipes = await asyncio.get_running_loop().subprocess_exec(
            _Pipes,
            *(sys.executable, "-P", "-Xno_debug_ranges", "-m", process.__name__, str(niceness)),
            stdin=PIPE,
            stdout=PIPE,
            stderr=None,
            env=os.environ | thrift | {"PYTHONPATH": os.pathsep.join(sys.path)},
        )
        return pipes

    def stop(self) -> None:
        """A job in hand is lost. None of them writes anything."""
        self._stopped = True
        if self._pipes is not None:
            self._pipes.close()
