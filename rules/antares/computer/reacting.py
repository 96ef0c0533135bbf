"""Which reactions are worth making: by the casualties, the ground and the objectives."""

from collections.abc import Iterator, Sequence

from rules.antares.computer import judgement
from rules.antares.computer.foresight import Foresight
from rules.antares.computer.judgement import Judge
from rules.antares.model.actions import Answer, React, Reaction
from rules.antares.model.battlefield import Scenario
from rules.antares.model.state import Skirmish, Status, Unit
from rules.antares.turn import forecast, movement, reactions, scoring

Fates = list[tuple[float, Unit]]
"""What may become of one unit, each with its chance."""

_HORIZON = 6
"""With fewer combat turns than this left in the game, only the score begins to matter."""


def choose(judge: Judge | Foresight, skirmish: Skirmish) -> React:
    """Settle one unit after another, the target last, since the others' fire may spare it."""
    assert skirmish.underway is not None
    asked, target = reactions.asked(skirmish), _target(skirmish)
    given: list[Answer] = []
    for letter in sorted(asked, key=lambda letter: letter == target):
        ways = [given, *([*given, answer] for answer in _answers(skirmish, letter, asked[letter]))]
        given = max(ways, key=lambda answers: _worth(skirmish, judge, answers))
    return React(tuple(sorted(given, key=lambda answer: answer.unit)))


def _target(skirmish: Skirmish) -> str | None:
    return skirmish.underway.act.target if skirmish.underway else None


def _answers(skirmish: Skirmish, letter: str, options: Sequence[Reaction]) -> Iterator[Answer]:
    for reaction in options:
        if reaction is Reaction.WITHDRAW:
            places = movement.retreats(skirmish, skirmish.units[letter], skirmish.mover.at)
            yield from (Answer(letter, reaction, at) for at in places)
        else:
            yield Answer(letter, reaction)


def _worth(skirmish: Skirmish, judge: Judge | Foresight, given: Sequence[Answer]) -> float:
    fates, ours = _fates(skirmish, reactions.with_standing(skirmish, given)), 1 - skirmish.acting
    turns_left = skirmish.game_turns - skirmish.game_turn
    future = min(1, turns_left + (skirmish.combat_turns_left - 1) / _HORIZON)

    def value(unit: Unit) -> float:
        if not unit.health:
            return 0
        scores = unit.status is not Status.BROKEN and skirmish.scenario is Scenario.MEETING
        later = judge.value(unit) + judge.ground_gained(skirmish.units[unit.id], unit.at)
        return future * later + (1 - future) * unit.profile.points * scores

    worth = sum(
        chance * value(unit) * (1 if unit.seat == ours else -1)
        for each in fates.values()
        for chance, unit in each
    )
    for objective in skirmish.battlefield.objectives:
        absent = [1.0, 1.0]
        for letter, each in fates.items():
            there = sum(p for p, unit in each if unit.health and scoring.claims(unit, objective))
            absent[skirmish.units[letter].seat] *= 1 - there
        worth += judgement.objective_worth(skirmish) * (absent[1 - ours] - absent[ours])
    return worth


def _fates(skirmish: Skirmish, answers: Sequence[Answer]) -> dict[str, Fates]:
    rules, target = skirmish.rules, _target(skirmish)
    fates = {letter: [(1.0, unit)] for letter, unit in skirmish.units.items()}

    def after(chance: float, unit: Unit, losses: forecast.Losses) -> Fates:
        each = forecast.after_losses(rules, unit, losses) if losses else [(1.0, unit)]
        return [(chance * p, left) for p, left in each]

    concerned = [answer.unit for answer in answers if answer.unit != target]
    # The target comes last, since only its endings tell all that befalls the mover.
    for letter in [*concerned, target] if target else concerned:
        endings = forecast.endings(skirmish, answers, letter)
        fates[letter] = [f for e in endings for f in after(e.chance, e.unit, e.on_unit)]
        fates[skirmish.mover.id] = [
            f for e in endings for f in after(e.chance, e.mover, e.on_mover)
        ]
    return fates
