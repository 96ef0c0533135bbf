"""A review's judgement of an action: what the hard computer thinks it worth, against its own."""

from rules.antares.computer.foresight import Foresight
from rules.antares.computer.weights import tuned_for
from rules.antares.model.actions import Act, AntaresAction, Pass
from rules.antares.model.state import Skirmish
from rules.antares.turn import legality
from rules.antares.turn.choices import choices
from rules.core.game import Seat
from rules.core.judgement import Judgement, opinion

_CLEAR = 5
"""The points of units that an action must cost to be doubted."""


def judge(skirmish: Skirmish, seat: Seat, action: AntaresAction) -> Judgement | None:
    """The set-up, priority and reactions are not weighed."""
    if not isinstance(action, Act | Pass):
        return None
    foresight = Foresight(skirmish, seat, tuned_for(skirmish.scenario))

    def worth(choice: AntaresAction) -> float:
        if isinstance(choice, Act):
            return foresight.worth(legality.as_meant(skirmish, choice))
        return foresight.passing

    better = max(choices(skirmish, seat), key=worth)
    return opinion(better, (worth(better) - worth(action)) / _CLEAR)
