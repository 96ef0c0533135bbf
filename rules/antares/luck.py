"""How each player's D10s have fallen."""

from collections.abc import Iterable, Iterator

from rules.antares.model.d10 import D10
from rules.antares.model.events import AntaresEvent, Checked, D10s, Reacted, StatusTested, Volley
from rules.antares.model.state import SEATS
from rules.core.luck import Luck, Trial
from rules.core.text.phrases import phrase_c

_HITS, _RESISTED = phrase_c("luck", "Hits"), phrase_c("luck", "Hits resisted")
_PASSED = phrase_c("luck", "Tests passed")


def luck(events: Iterable[AntaresEvent], seats: tuple[int, int] = SEATS) -> Iterator[Trial]:
    for event in events:
        if isinstance(event, Volley):
            yield seats[event.unit.seat], _HITS, _passes(event.hits)
            yield seats[event.target.seat], _RESISTED, _passes(event.resists)
        elif isinstance(event, Checked | Reacted | StatusTested):
            yield seats[event.unit.seat], _PASSED, _passes(event.test)


def _passes(test: D10s) -> Luck:
    return Luck.of_tests(test.passes, [test.needed / D10] * len(test.dice))
