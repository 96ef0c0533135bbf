"""The computer's players."""

from random import Random

from rules.antares import status
from rules.antares.actions import (
    Act,
    AntaresAction,
    Deploy,
    Muster,
    Pass,
    Priority,
    Retarget,
    SetPriority,
    SetStanding,
    Standing,
)
from rules.antares.choices import choices
from rules.antares.forces import READY_MADE
from rules.antares.judgement import Judge
from rules.antares.state import Phase, Skirmish, Unit
from rules.core.game import Seat

_WHIM = 0.1
"""Points of noise on each action's worth, so that no two games go alike."""
_FEW_MODELS = 2


def normal(skirmish: Skirmish, seat: Seat, whim: Random) -> AntaresAction:
    if skirmish.phase is Phase.SET_UP and not skirmish.side(seat):
        return Muster(whim.choice(list(READY_MADE.values())))
    for unit in skirmish.side(seat):
        if unit.standing is not _standing(skirmish, unit) and skirmish.phase is not Phase.REACTION:
            return SetStanding(unit.id, _standing(skirmish, unit))
    options, judge = list(choices(skirmish, seat)), Judge(skirmish)
    if skirmish.phase in (Phase.SET_UP, Phase.PRIORITY):
        return options[0]
    if skirmish.phase is Phase.REACTION:
        return options[-1]

    def worth(action: AntaresAction) -> float:
        if isinstance(action, Act):
            return judge.worth(action) + _WHIM * whim.random()
        if isinstance(action, Retarget) and action.target and skirmish.underway:
            unit = skirmish.units[skirmish.underway.act.unit]
            return judge.exchange(unit, skirmish.units[action.target])
        return _WHIM if isinstance(action, Pass) else 0

    return max(options, key=worth)


def _standing(skirmish: Skirmish, unit: Unit) -> Standing:
    """Fragile long guns keep their distance when an enemy closes, and remnants keep down."""
    if unit.profile.models > _FEW_MODELS and unit.models == 1:
        return Standing.COVER
    fragile = unit.profile.models == _FEW_MODELS
    return Standing.WITHDRAW if fragile and status.under_threat(skirmish, unit) else Standing.FIRE


def at_random(skirmish: Skirmish, seat: Seat, whim: Random) -> AntaresAction:
    """Pick first the sort of action and then the action, with random standing choices."""
    options = list(choices(skirmish, seat))
    if Deploy() in options[:1] and whim.random() < 0.9:
        unit = whim.choice(skirmish.side(seat))
        presets = [SetStanding(unit.id, s) for s in Standing] + [
            SetPriority(whim.choice(list(Priority)))
        ]
        return whim.choice([*presets, whim.choice(options)])
    sorts: dict[object, list[AntaresAction]] = {}
    for option in options:
        sort = (option.order, option.target is None) if isinstance(option, Act) else type(option)
        sorts.setdefault(sort, []).append(option)
    return whim.choice(whim.choice(list(sorts.values())))
