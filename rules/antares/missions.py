"""The missions of Antares, and what their goals can count."""

from rules.antares.model.state import Skirmish
from rules.antares.turn import scoring
from rules.core.game import Seat
from rules.core.missions import Measure, destroying, lead, losing_at_most, read_missions
from rules.core.text.phrases import phrase_n


def _fallen(skirmish: Skirmish, seat: Seat) -> int:
    return sum(unit.seat == seat for unit in skirmish.destroyed)


def _held(skirmish: Skirmish, seat: Seat) -> int:
    objectives = skirmish.battlefield.objectives
    return sum(scoring.holder(skirmish, objective) == seat for objective in objectives)


_MEASURES = {
    "lead": lead(scoring.scores),
    "lost": Measure(_fallen, losing_at_most, at_most=True),
    "destroyed": Measure(lambda skirmish, seat: _fallen(skirmish, 1 - seat), destroying),
    "objectives": Measure(
        _held,
        lambda n: phrase_n(
            "Hold {count} objective at the end", "Hold {count} objectives at the end", n
        ),
    ),
}

MISSIONS = read_missions("rules.antares", _MEASURES)
