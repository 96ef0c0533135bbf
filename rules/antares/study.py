"""The openings and milestones of Antares, for self-play."""

from collections.abc import Iterator, Sequence

from rules.antares.market import market
from rules.antares.model.actions import Muster, Pass, SetUp
from rules.antares.model.events import AntaresEvent, Checked, StatusTested
from rules.antares.model.ruleset import RULESETS, AntaresRuleset
from rules.antares.model.state import Skirmish, Status
from rules.core.game import Study


def _milestones(events: Sequence[AntaresEvent], skirmish: Skirmish) -> Iterator[str]:
    statuses = [event.after for event in events if isinstance(event, Checked)]
    statuses += [event.status for event in events if isinstance(event, StatusTested)]
    if Status.BROKEN in statuses:
        yield "a unit breaks"  # unshown
    if skirmish.attacker in skirmish.winners:
        yield "the attacker wins"  # unshown


def openings(rules: AntaresRuleset) -> dict[str, Muster]:
    return {name: Muster(force) for name, force in rules.forces.items()}


STUDY = Study(
    openings(RULESETS.newest),
    _milestones,
    set_up=SetUp,
    endings=Pass,
    market=market,
)
