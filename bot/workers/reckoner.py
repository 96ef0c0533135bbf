"""Having the rules' long questions answered in a worker, a short step at a time, and once only.

A panel or a suggestion is built with a guess, and again once its questions are settled. After
`PATIENCE` it is shown anyway, with a range for what is not settled, and the next opening counts on
from there. A move, a computer's step or a hint stops with `Unanswered`, and is made again with the
settled answer. A step keeps its earlier moves. Exports and recaps replay in the background worker,
and work their answers out there.
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from cachetools import FIFOCache

from bot.workers.pool import Work, Workers
from bot.workers.reckoning import Sheet, step
from rules.core.questions import Question, Unanswered, answered_by, knowing

T = TypeVar("T")

PATIENCE = 1.4
"""Seconds after which a panel is shown with its answers as far as they have come."""
_KEPT = 2048


class Reckoner:
    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        # Threads read it, and only the event loop writes. A read changes nothing in this kind.
        self._kept: FIFOCache[Question[Any], Any] = FIFOCache(_KEPT)

    async def in_thread(self, job: Callable[[], T]) -> T:
        """Run a job that needs settled answers. It is begun again after each, so must be pure."""
        return await self._settled(asyncio.to_thread, job)

    async def in_worker(self, work: Work, job: Callable[[], T]) -> T:
        return await self._settled(partial(self._workers.run, work), job)

    def at_once(self, build: Callable[[], T]) -> T:
        """Build something here and now, or raise `Unanswered` if it would have to wait."""
        return answered_by(self._settled_already, build)

    async def for_show(self, build: Callable[[], T]) -> T:
        """Build something in a thread, with the best answers that can be had in good time."""
        end = asyncio.get_running_loop().time() + PATIENCE
        late = False
        while True:
            unsettled: Sheet = {}
            built = await asyncio.to_thread(answered_by, partial(self._note, unsettled), build)
            if late or not unsettled:
                return built
            late = True
            with suppress(TimeoutError):
                async with asyncio.timeout_at(end):
                    await self._settle(unsettled)
                late = False

    async def _settled(
        self, run: Callable[[Callable[[], T]], Awaitable[T]], job: Callable[[], T]
    ) -> T:
        answers: Sheet = {}
        while True:
            try:
                return await run(partial(knowing, answers, job))
            except Unanswered as unanswered:
                answers |= await self._settle(unanswered.args)

    def _so_far(self, question: Question[Any]) -> Any:
        try:
            return self._kept[question]
        except KeyError:
            return question.guess()

    def _settled_already(self, question: Question[Any]) -> Any:
        if not question.is_settled(answer := self._so_far(question)):
            raise Unanswered(question)
        return answer

    def _note(self, unsettled: Sheet, question: Question[Any]) -> Any:
        """A question that comes twice on one panel gets the same answer."""
        answer = unsettled[question] if question in unsettled else self._so_far(question)
        if not question.is_settled(answer):
            unsettled[question] = answer
        return answer

    async def _settle(self, questions: Iterable[Question[Any]]) -> Sheet:
        """However many the questions, they are one job at a time, so that games take turns."""
        sheet = {question: self._so_far(question) for question in questions}
        while not all(question.is_settled(answer) for question, answer in sheet.items()):
            improved = await self._workers.run(Work.THINKING, partial(step, sheet))
            for question, answer in improved.items():
                if not question.is_settled(self._so_far(question)):
                    self._kept[question] = answer
            waiting = {q: answer for q, answer in sheet.items() if q not in improved}
            sheet = waiting | improved
        return sheet
