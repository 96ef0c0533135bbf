"""Watching for how long the event loop and the writer are held."""

import asyncio
from contextlib import contextmanager
from dataclasses import dataclass
from selectors import DefaultSelector
from unittest.mock import patch

from storage.writer import Writer


@dataclass(eq=False)
class Figures:
    """In seconds."""

    answer: float = 0
    loop: float = 0
    writer: float = 0

    def worst_with(self, other):
        pairs = zip(vars(self).values(), vars(other).values(), strict=True)
        return Figures(*map(max, pairs))


class Watch:
    """A hold of the loop is all that runs between two of its looks at the network.

    The task that plays the people is left out of it.
    """

    def __init__(self, clock):
        self._clock, self._people = clock, asyncio.current_task()
        self._open, self._closing, self._held = set(), set(), 0

    @contextmanager
    def span(self):
        """Yield figures that take the longest holds in the block, and the one in which it ends."""
        self._open.add(figures := Figures())
        try:
            yield figures
        finally:
            self._closing.add(figures)

    @contextmanager
    def installed(self):
        select, run, write = DefaultSelector.select, asyncio.Handle._run, Writer.run

        def selecting(selector, timeout):
            self._open -= self._closing
            self._closing, self._held = set(), 0
            return select(selector, timeout)

        def running(handle):
            start, owner = self._clock(), getattr(handle._callback, "__self__", None)
            run(handle)
            if owner is not self._people:
                self._held += self._clock() - start
                self._note("loop", self._held)

        async def writing(writer, work):
            held = [0]

            def timed(connection):
                start = self._clock()
                try:
                    return work(connection)
                finally:
                    held[0] = self._clock() - start

            try:
                return await write(writer, timed)
            finally:
                self._note("writer", held[0])

        with (
            patch.object(DefaultSelector, "select", selecting),
            patch.object(asyncio.Handle, "_run", running),
            patch.object(Writer, "run", writing),
        ):
            yield self

    def _note(self, what, seconds):
        for figures in self._open:
            setattr(figures, what, max(getattr(figures, what), seconds))
