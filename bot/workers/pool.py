"""Who does heavy work, and in which order.

    Drawing      a turn's picture, then a panel's
    Thinking     in turn: the first steps of a computer's turn, hints and odds
    Background   longer turns, recaps, reviews, exports, history and whole maps; then packs and
                 maps that people have sent; then deserted games

A long task comes as many jobs, such as one for each frame of a replay, so games share a worker.
"""

import asyncio
import heapq
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from enum import IntEnum, auto
from functools import partial
from itertools import count
from typing import Self, TypeVar

from bot.workers import process
from bot.workers.hands import Hands, InProcess, InThread, Lost, NotBegun
from render.language.current import in_language, language

T = TypeVar("T")

_PATIENCE = 120
"""Seconds, after which a job is taken to be stuck."""
MOST_PICTURES_WAITING = 50
"""About a second of drawing on busy cores."""


class Work(IntEnum):
    """The most urgent first. Jobs of one kind take turns, so a long task comes as many jobs."""

    TURN_PICTURE = auto()
    PANEL_PICTURE = auto()
    THINKING = auto()
    HEAVY = auto()
    """What somebody waits for, knowing that it is long: a recap, an export, a slow computer."""
    UPLOAD = auto()
    """Reading a pack or a map. Anybody can send many, so no game's work waits behind them."""
    IDLE = auto()
    """What nobody waits for."""


class Stopped(Exception):
    """The bot is stopping, so this job was not done."""


class Worker:
    """Does one job at a time, the most urgent next. If it is lost, it is replaced."""

    def __init__(self, hands: Hands, ahead: int = 0) -> None:
        """So many jobs are handed over `ahead`, or it would stand idle while the loop is busy."""
        self._hands = hands
        self._free = 1 + ahead
        self._waiting: list[tuple[Work, int, asyncio.Future[None]]] = []
        self._arrivals = count()
        self._stopped = False

    def waiting(self, up_to: Work) -> int:
        """Return how many jobs wait that are at least so urgent."""
        return sum(work <= up_to for work, *_ in self._waiting)

    async def run(self, work: Work, job: Callable[[], T]) -> T:
        async with self._turn(work):
            try:
                return await self._attempt(job)
            except Lost:
                # It may have been lost between jobs, through no fault of this one.
                return await self._attempt(job)

    async def _attempt(self, job: Callable[[], T]) -> T:
        while not self._stopped:
            try:
                return await self._hands.do(job)
            except NotBegun:
                pass
            except Lost:
                if not self._stopped:
                    raise
        raise Stopped

    @asynccontextmanager
    async def _turn(self, work: Work) -> AsyncIterator[None]:
        if self._free:
            self._free -= 1
        else:
            called = asyncio.get_running_loop().create_future()
            heapq.heappush(self._waiting, (work, next(self._arrivals), called))
            try:
                await called
            except asyncio.CancelledError:
                if not called.cancelled():
                    self._call_next()
                raise
        try:
            yield
        finally:
            self._call_next()

    def _call_next(self) -> None:
        while self._waiting:
            *_, called = heapq.heappop(self._waiting)
            if not called.done():
                called.set_result(None)
                return
        self._free += 1

    def stop(self) -> None:
        self._stopped = True
        self._hands.stop()


class Workers:
    has_background = False
    """Whether work that nobody has asked for yet would be in no move's way."""

    def __init__(self, by_work: Mapping[Work, Worker]) -> None:
        self._by_work = by_work

    @classmethod
    def in_a_thread(cls) -> Self:
        """For a bot inside somebody else's program, which should start no process."""
        return cls(dict.fromkeys(Work, Worker(InThread())))

    def are_behind(self) -> bool:
        """Pictures are what piles up first when the cores are full."""
        drawing = self._by_work[Work.PANEL_PICTURE]
        return drawing.waiting(Work.PANEL_PICTURE) >= MOST_PICTURES_WAITING

    async def run(self, work: Work, job: Callable[[], T]) -> T:
        """The job is done in the caller's language."""
        return await self._by_work[work].run(work, partial(in_language, language(), job))

    def stop(self) -> None:
        for worker in set(self._by_work.values()):
            worker.stop()


class ProcessWorkers(Workers):
    """One process draws and one thinks. A third does long work, when a core would be idle.

    Threads would not do: in a busy bot they and the event loop wait for each other's turn with the
    interpreter, hundreds of times a picture.
    """

    has_background = True

    def __init__(self) -> None:
        drawing = Worker(InProcess(background=False), ahead=2)
        thinking = Worker(InProcess(background=False), ahead=2)
        background = Worker(InProcess(background=True))
        super().__init__(
            {
                Work.TURN_PICTURE: drawing,
                Work.PANEL_PICTURE: drawing,
                Work.THINKING: thinking,
                Work.HEAVY: background,
                Work.UPLOAD: background,
                Work.IDLE: background,
            }
        )

    async def run(self, work: Work, job: Callable[[], T]) -> T:
        return await super().run(work, partial(process.within, _PATIENCE, job))
