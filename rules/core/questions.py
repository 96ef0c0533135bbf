"""Questions that take too long to answer in passing, such as the chance in a large battle.

An answer depends on its question alone, so it may be worked out anywhere, in any number of steps,
and kept. The rules `ask`. Whoever must not be kept waiting runs them `answered_by` another.

Otherwise, as on the command line, `ask` works the answer out on the spot.
"""

from collections.abc import Callable, Hashable, Mapping
from contextvars import ContextVar
from functools import lru_cache, partial
from typing import Any, Protocol, TypeVar

A = TypeVar("A")
T = TypeVar("T")


class Question(Hashable, Protocol[A]):
    def guess(self) -> A:
        """Return the answer before any work is done."""

    def improve(self, answer: A) -> A:
        """Work on it for some hundredths of a second at most."""

    def is_settled(self, answer: A) -> bool: ...


Answers = Mapping[Question[Any], Any]


class Unanswered(Exception):
    """A question, which is the argument, was asked and is not among those known."""


@lru_cache(maxsize=512)
def _work_out(question: Question[Any]) -> Any:
    answer = question.guess()
    while not question.is_settled(answer):
        answer = question.improve(answer)
    return answer


_SOURCE: ContextVar[Callable[[Question[Any]], Any]] = ContextVar("source", default=_work_out)


def ask(question: Question[A]) -> A:
    answer: A = _SOURCE.get()(question)
    return answer


def answered_by(source: Callable[[Question[Any]], Any], work: Callable[[], T]) -> T:
    token = _SOURCE.set(source)
    try:
        return work()
    finally:
        _SOURCE.reset(token)


def knowing(answers: Answers, work: Callable[[], T]) -> T:
    """Do the work with these answers, or raise `Unanswered` at the first other question."""
    return answered_by(partial(_look_up, answers), work)


def _look_up(answers: Answers, question: Question[Any]) -> Any:
    if question not in answers:
        raise Unanswered(question)
    return answers[question]
