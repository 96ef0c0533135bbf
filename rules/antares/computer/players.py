"""The computer's players."""

from collections.abc import Iterable
from random import Random

from rules.antares.computer import reacting
from rules.antares.computer.foresight import Foresight
from rules.antares.computer.judgement import Judge
from rules.antares.computer.mustering import best_force, for_relays
from rules.antares.computer.weights import Weights, tuned_for
from rules.antares.model.actions import (
    Act,
    AntaresAction,
    ChoosePriority,
    Deploy,
    Muster,
    Pass,
    Priority,
    Retarget,
    SetPriority,
    SetStanding,
    StandingReaction,
)
from rules.antares.model.battlefield import Scenario
from rules.antares.model.state import Phase, Skirmish, Unit
from rules.antares.turn import scoring, status
from rules.antares.turn.choices import choices
from rules.core.game import Seat

_NOISE = {"easy": 2.5, "normal": 0.1}
"""By level, the most points of chance on each action's worth, so that no two games go alike."""
_FEW_MODELS = 2


def play(level: str, skirmish: Skirmish, seat: Seat, rng: Random) -> AntaresAction:
    if level == "hard":
        return play_by(tuned_for(skirmish.scenario), skirmish, seat, rng)
    return _plainly(_NOISE[level], skirmish, seat, rng, list(choices(skirmish, seat)))


def play_by(weights: Weights, skirmish: Skirmish, seat: Seat, rng: Random) -> AntaresAction:
    """Play as `hard`, which has every reaction put to it."""
    if skirmish.phase is not Phase.REACTION and (units := skirmish.side(seat)):
        if any(unit.standing is not StandingReaction.ASK for unit in units):
            return SetStanding(None, StandingReaction.ASK)
        if skirmish.presets[seat] is not (wanted := _priority(skirmish, skirmish.game_turn + 1)):
            return SetPriority(wanted)
        if skirmish.phase is Phase.SET_UP and skirmish.scenario is Scenario.RELAYS:
            return for_relays(skirmish, seat)
    return _answer(weights, skirmish, seat, rng)


def advise(skirmish: Skirmish, seat: Seat, rng: Random) -> AntaresAction:
    """Play as `hard`, but answer only what is asked."""
    return _answer(tuned_for(skirmish.scenario), skirmish, seat, rng)


def _answer(weights: Weights, skirmish: Skirmish, seat: Seat, rng: Random) -> AntaresAction:
    if skirmish.phase is Phase.SET_UP:
        force = best_force(skirmish.rules, running=skirmish.attacker == seat)
        return Deploy() if skirmish.side(seat) else Muster(force)
    if skirmish.phase is Phase.PRIORITY:
        return ChoosePriority(first=_priority(skirmish, skirmish.game_turn) is Priority.FIRST)
    judge = Foresight(skirmish, seat, weights)
    return _best(judge, _NOISE["normal"], skirmish, rng, choices(skirmish, seat))


def one_unit(skirmish: Skirmish, seat: Seat, rng: Random) -> AntaresAction:
    """Play as `normal`, but keep activating the dearest unit that is not broken."""
    able = scoring.unbroken(skirmish, seat)
    champion = max(able, key=lambda u: (u.profile.points, u.profile.range), default=None)
    options = [
        option
        for option in choices(skirmish, seat)
        if not isinstance(option, Act) or champion is None or option.unit == champion.id
    ]
    return _plainly(_NOISE["normal"], skirmish, seat, rng, options)


def _plainly(
    noise: float, skirmish: Skirmish, seat: Seat, rng: Random, options: list[AntaresAction]
) -> AntaresAction:
    if skirmish.phase is not Phase.REACTION:
        for unit in skirmish.side(seat):
            if unit.standing is not (standing := _standing(skirmish, unit)):
                return SetStanding(unit.id, standing)
    if skirmish.phase is Phase.SET_UP:
        forces = list(skirmish.rules.forces.values())
        return Deploy() if skirmish.side(seat) else Muster(rng.choice(forces))
    if skirmish.phase is Phase.PRIORITY:
        return ChoosePriority(first=True)
    return _best(Judge(skirmish), noise, skirmish, rng, options)


def _best(
    judge: Judge | Foresight,
    noise: float,
    skirmish: Skirmish,
    rng: Random,
    options: Iterable[AntaresAction],
) -> AntaresAction:
    if skirmish.phase is Phase.REACTION:
        return reacting.choose(judge, skirmish)

    def worth(action: AntaresAction) -> float:
        if isinstance(action, Act):
            return judge.worth(action) + noise * rng.random()
        if isinstance(action, Retarget) and action.target:
            return judge.exchange(skirmish.mover, skirmish.units[action.target])
        return judge.passing if isinstance(action, Pass) else 0

    return max(options, key=worth)


def _priority(skirmish: Skirmish, game_turn: int) -> Priority:
    """Go second when the last word will decide objectives."""
    decides = skirmish.scenario is Scenario.RELAYS or game_turn >= skirmish.game_turns
    return Priority.SECOND if decides and skirmish.battlefield.objectives else Priority.FIRST


def _standing(skirmish: Skirmish, unit: Unit) -> StandingReaction:
    """Fragile long guns keep their distance when an enemy closes, and remnants keep down."""
    if unit.profile.models > _FEW_MODELS and unit.models == 1:
        return StandingReaction.COVER
    fragile = unit.profile.models == _FEW_MODELS
    return (
        StandingReaction.WITHDRAW
        if fragile and status.under_threat(skirmish, unit)
        else StandingReaction.FIRE
    )


def at_random(skirmish: Skirmish, seat: Seat, rng: Random) -> AntaresAction:
    """Pick first the sort of action and then the action, with random standing choices."""
    options = list(choices(skirmish, seat))
    if Deploy() in options[:1] and rng.random() < 0.9:
        unit = rng.choice(skirmish.side(seat))
        presets = [SetStanding(unit.id, s) for s in StandingReaction] + [
            SetPriority(rng.choice(list(Priority)))
        ]
        return rng.choice([*presets, rng.choice(options)])
    sorts: dict[object, list[AntaresAction]] = {}
    for option in options:
        sort = (option.order, option.target is None) if isinstance(option, Act) else type(option)
        sorts.setdefault(sort, []).append(option)
    return rng.choice(rng.choice(list(sorts.values())))
