"""Where pictures are drawn: away from the event loop, and one at a time."""

import asyncio
import os
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Protocol

from bot import painter
from render.picture import Drawing, Picture

_PATIENCE = 20
"""Seconds, after which a painter is taken to be stuck."""
_PIPE_BYTES = 2**20


class NotDrawn(Exception):
    """The painter failed, or was lost."""


class Easel(Protocol):
    async def draw(self, drawing: Drawing) -> Picture: ...

    async def close(self) -> None: ...


class ThreadEasel:
    """For a bot inside somebody else's program, which should start no process."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "easel")

    async def draw(self, drawing: Drawing) -> Picture:
        return await asyncio.get_running_loop().run_in_executor(self._thread, drawing)

    async def close(self) -> None:
        self._thread.shutdown(wait=False)


class ProcessEasel:
    """Keeps a painter in a process of its own, and replaces one that is lost.

    Pillow gives up the interpreter's lock at each of a picture's hundreds of stamps, so in a busy
    bot a thread spends most of its time waiting to get it back. The standard process pool is no
    help: its workers outlive a parent that is killed.
    """

    def __init__(self) -> None:
        self._painter: Process | None = None
        self._turn = asyncio.Lock()

    async def draw(self, drawing: Drawing) -> Picture:
        order = painter.parcel(drawing)
        async with self._turn:
            try:
                async with asyncio.timeout(_PATIENCE):
                    answer = await self._ask(order)
            except (OSError, EOFError) as error:
                await self._dismiss()
                raise NotDrawn(f"the painter was lost: {error!r}") from error
            except asyncio.CancelledError:
                # Its answer would be taken for the next order's.
                await self._dismiss()
                raise
        if isinstance(answer, str):
            raise NotDrawn(answer)
        return answer

    async def _ask(self, order: bytes) -> Picture | str:
        if self._painter is None or self._painter.returncode is not None:
            self._painter = await _hire()
        orders, answers = self._painter.stdin, self._painter.stdout
        assert orders is not None
        assert answers is not None
        orders.write(order)
        length = int.from_bytes(await answers.readexactly(painter.LENGTH_BYTES))
        answer: Picture | str = pickle.loads(await answers.readexactly(length))
        return answer

    async def close(self) -> None:
        async with self._turn:
            await self._dismiss()

    async def _dismiss(self) -> None:
        process, self._painter = self._painter, None
        if process is not None:
            with suppress(ProcessLookupError):
                process.kill()
            await process.communicate()


async def _hire() -> Process:
    environment = {name: value for name, value in os.environ.items() if name != "DISCORD_TOKEN"}
    return await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", painter.__name__),
        env=environment | {"PYTHONPATH": os.pathsep.join(sys.path)},
        stdin=PIPE,
        stdout=PIPE,
        limit=_PIPE_BYTES,
        pipesize=_PIPE_BYTES,
    )
