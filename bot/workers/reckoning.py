"""A worker's short step towards the answers to the rules' long questions."""

from time import perf_counter
from typing import Any

from rules.core.questions import Question

Sheet = dict[Question[Any], Any]

_STEP = 0.04


def step(sheet: Sheet) -> Sheet:
    """Improve the unsettled answers in turn until the time is up, and return those improved."""
    end = perf_counter() + _STEP
    queue = [(q, answer) for q, answer in sheet.items() if not q.is_settled(answer)]
    improved: Sheet = {}
    while queue and (not improved or perf_counter() < end):
        question, answer = queue.pop(0)
        answer = question.improve(answer)
        improved.pop(question, None)
        improved[question] = answer
        if not question.is_settled(answer):
            queue.append((question, answer))
    return improved
