"""The changes that stop a plan, since its owner would want to be asked about them."""

from collections.abc import Iterator, Sequence
from itertools import product

from rules.antares.model import hexes
from rules.antares.model.actions import Intent, StopPlan, StopReason
from rules.antares.model.hexes import Hex
from rules.antares.model.state import CLOSE, Armed, Skirmish, Status
from rules.antares.turn import scoring


def gravest(skirmish: Skirmish, armed: Armed) -> StopPlan | None:
    """Return the change that stops the plan of the side whose combat turn it is, if any does."""
    stops = [*_losses(skirmish, armed), *_enemy_moves(skirmish, armed)]
    last_has_begun = armed.moment[0] < skirmish.game_turn == skirmish.game_turns
    if last_has_begun and last_turn_matters(skirmish):
        stops.append(StopPlan(StopReason.LAST_TURN))
    return min(stops, key=lambda stop: list(StopReason).index(stop.change), default=None)


def last_turn_matters(skirmish: Skirmish) -> bool:
    """Return whether the last game turn is special: not so where objectives score in every one."""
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
    we_are, we_were = [u.at for u in ours], [armed.seen[u.id][0] for u in ours]
    objectives = [
        o for o in skirmish.battlefield.objectives if _any_beside(we_are, o) or not seizes
    ]
    for enemy in skirmish.side(1 - skirmish.acting):
        # A plan that was made before the enemy had deployed has seen none of it.
        now, was = [enemy.at], [armed.seen[enemy.id][0]] if enemy.id in armed.seen else []
        if was == now:
            continue
        if skirmish.in_contact(enemy):
            yield StopPlan(StopReason.CHARGED, enemy.id)
        elif any(_any_beside(now, o) and not _any_beside(was, o) for o in objectives):
            yield StopPlan(StopReason.OBJECTIVE, enemy.id)
        elif _are_close(skirmish, now, we_are) and not _are_close(skirmish, was, we_were):
            yield StopPlan(StopReason.APPROACHED, enemy.id)


def _any_beside(places: Sequence[Hex], objective: Sequence[Hex]) -> bool:
    return any(scoring.beside(at, objective) for at in places)


def _are_close(skirmish: Skirmish, some: Sequence[Hex], others: Sequence[Hex]) -> bool:
    in_sight = skirmish.battlefield.in_sight
    return any(hexes.inches(*pair) <= CLOSE and in_sight(*pair) for pair in product(some, others))
