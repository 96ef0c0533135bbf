"""Work in the background, of which each table, or server, has at most one piece under way."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

from render.language.catalogues import ENGLISH
from render.language.current import speaking


class Tasks:
    def __init__(self) -> None:
        self._running: dict[int, asyncio.Task[None]] = {}

    def start(
        self, id_: int, work: Callable[[int], Coroutine[Any, Any, None]]
    ) -> asyncio.Task[None]:
        """Return the task for that id, which is a new one only if there was none.

        A task has no reader, so it does not take the language of whoever starts it.
        """
        if id_ not in self._running:
            with speaking(ENGLISH):
                self._running[id_] = asyncio.create_task(self._run(id_, work))
        return self._running[id_]

    async def _run(self, id_: int, work: Callable[[int], Coroutine[Any, Any, None]]) -> None:
        try:
            await work(id_)
        finally:
            del self._running[id_]

    async def finish(self) -> None:
        while self._running:
            await asyncio.wait(self._running.values())

    async def cancel(self) -> None:
        tasks = list(self._running.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
