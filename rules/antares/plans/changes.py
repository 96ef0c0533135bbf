"""What has changed since a plan was armed that its owner would want to be asked about."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from rules.antares.model import hexes
from rules.antares.model.actions import Intent, StopPlan, StopReason
from rules.antares.model.hexes import Hex
from rules.antares.model.state import CLOSE, Armed, Skirmish, Status, Unit
from rules.antares.turn import scoring


def since(skirmish: Skirmish, armed: Armed) -> Iterator[StopPlan]:
    """For the side whose combat turn it is, the gravest first."""
    yield from _losses(skirmish, armed)
    yield from _enemy_moves(skirmish, armed)
    last_has_begun = armed.moment[0] < skirmish.game_turn == skirmish.game_turns
    if last_has_begun and last_turn_matters(skirmish):
        yield StopPlan(StopReason.LAST_TURN)


def last_turn_matters(skirmish: Skirmish) -> bool:
    """It is like any other where objectives score in every game turn."""
    return not scoring.objective_points(skirmish, final=False)


def _losses(skirmish: Skirmish, armed: Armed) -> Iterator[StopPlan]:
    seat = skirmish.acting
    for unit in skirmish.destroyed:
        was_sound = unit.id in armed.seen and armed.seen[unit.id][1] is not Status.BROKEN
        if unit.seat == seat and was_sound:
            yield StopPlan(StopReason.DESTROYED, unit.id)
    for unit in skirmish.side(seat):
        worse = unit.status > armed.seen[unit.id][1]
        if worse and unit.status is Status.BROKEN:
            yield StopPlan(StopReason.BROKEN, unit.id)
        elif worse and unit.shaken and Intent.REST not in armed.plan.intents:
            yield StopPlan(StopReason.EXHAUSTED, unit.id)


def _enemy_moves(skirmish: Skirmish, armed: Armed) -> Iterator[StopPlan]:
    ours, seizes = skirmish.side(skirmish.acting), Intent.SEIZE in armed.plan.intents
    objectives = [o for o in skirmish.battlefield.objectives if _claim(ours, o) or not seizes]
    for enemy in skirmish.side(1 - skirmish.acting):
        # A plan that was made before the enemy had deployed has seen none of it.
        was = [replace(enemy, at=armed.seen[enemy.id][0])] if enemy.id in armed.seen else []
        if was == [enemy]:
            continue
        if skirmish.in_contact(enemy):
            yield StopPlan(StopReason.CHARGED, enemy.id)
        elif any(_claim([enemy], o) and not _claim(was, o) for o in objectives):
            yield StopPlan(StopReason.OBJECTIVE, enemy.id)
        elif _are_close(skirmish, [enemy], ours) and not _are_close(skirmish, was, ours):
            yield StopPlan(StopReason.APPROACHED, enemy.id)


def _claim(units: Sequence[Unit], objective: Sequence[Hex]) -> bool:
    return any(scoring.claims(unit, objective) for unit in units)


def _are_close(skirmish: Skirmish, some: Sequence[Unit], others: Sequence[Unit]) -> bool:
    pairs = ((one.at, other.at) for one in some for other in others)
    in_sight = skirmish.battlefield.in_sight
    return any(hexes.inches(*pair) <= CLOSE and in_sight(*pair) for pair in pairs)
