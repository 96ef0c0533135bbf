"""The games that are searched for positions, with what brings their rarer moments about."""

from collections.abc import Callable
from typing import NamedTuple

from rules.antares.model.actions import SetStanding, StandingReaction
from tests.deities.late_game import late_game
from tests.tools.benchmark import positions


class LineUp(NamedTuple):
    kind: str
    seats: int
    options: str
    moves: int
    """After so many it is left for another."""
    wandering: float = 0.5
    """The share of the moves that are made by wandering through the panels."""
    habit: object = None
    """An action that a seat takes now and then, where the rules allow it."""
    prepared: Callable | None = None
    """Given the first state, it returns the one from which to play."""

    def start(self, seed):
        position = positions.start(self.kind, self.seats, self.options, seed)
        return position.with_state(self.prepared(position)) if self.prepared else position


def _crowded(position):
    """Return the late game, under the position's terms."""
    world = late_game(fog="on").copy()
    world.terms = position.table().view(0).world.terms
    return world


_SIX = "fog=on designs=on turns=sequential rounds=40"
LINE_UPS = {
    "siege": [
        LineUp("siege", 2, "bouts=3 specials=low", 80),
        LineUp("war", 4, "faction=riders specials=low", 120),
        LineUp("war", 2, "faction=chapel specials=low", 150, 0.1),
    ],
    "antares": [
        LineUp("antares", 2, "scenario=relays", 60),
        LineUp("antares", 2, "", 100, 0.1, SetStanding(None, StandingReaction.ASK)),
    ],
    "deities": [
        LineUp("deities", 6, _SIX, 60, 0.8, prepared=_crowded),
        LineUp("deities", 2, "designs=on turns=sealed", 100, 0.8),
        LineUp("campaign", 6, _SIX, 40, 0.1, prepared=_crowded),
    ],
}
