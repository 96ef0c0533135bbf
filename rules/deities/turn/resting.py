"""Armies that were left in place, and ask for no order until something changes.

This decides only what a player is asked. It tells no news, and no order is legal or illegal for it.
"""

from msgspec.structs import replace

from rules.core.game import Seat
from rules.deities.model.actions import Stance, Use
from rules.deities.model.armies import Army
from rules.deities.model.resting import Situation, Stir
from rules.deities.model.state import World
from rules.deities.orders import choices, journeys
from rules.deities.orders.army_orders import has_orders, settler_in
from rules.deities.orders.standing import sentries
from rules.deities.world.survey import Survey


def leave(world: World, seat: Seat) -> None:
    """As a seat ends its turn, note how things stand for each army that it has left in place."""
    survey = Survey(world, seat)
    for army in survey.armies:
        paused = army.stance is Stance.WAITING and army.stir is Stir.PAUSED
        left = not paused and _is_left(army)
        rest = (army.rest or _situation(survey, army)) if left else None
        halt = army.halt and replace(army.halt, stale=True)
        world.put(replace(army, halt=halt, rest=rest, stir=army.stir if paused else None))


def wake(world: World, seat: Seat) -> None:
    """As a seat's turn begins, have those armies ask again for which something has changed."""
    survey = Survey(world, seat)
    for army in survey.armies:
        if army.rest is not None:
            now = _situation(survey, army)
            stir = _change(army.rest, now)
            world.put(replace(army, rest=None if stir else now, stir=stir))
    survey = Survey(world, seat)
    for army in survey.armies:
        if _is_more_of_the_same(survey, army):
            world.put(replace(army, rest=_situation(survey, army)))


def _is_left(army: Army) -> bool:
    unordered = army.stance in (Stance.READY, Stance.WAITING) and not has_orders(army)
    return unordered and 0 < army.speed == army.moves


def _is_more_of_the_same(survey: Survey, army: Army) -> bool:
    """Whether a city makes this new unit on repeat, and its like have been told to stay there."""
    unit, city = army.units[0], survey.city_at(army.tile)
    if city is None or unit.type not in (city.buys, *(city.queue if city.repeats else ())):
        return False
    new = len(army.units) == 1 and unit.born >= survey.round - 1 and not (army.halt or army.stir)
    here = (other for other in survey.armies if other.tile == army.tile)
    staying = (o for o in here if o.rest or o.stance in (Stance.HOLDING, Stance.SENTRY))
    alike = any(other.type == unit.type for each in staying for other in each.units)
    return new and alike and choices.needs_order(army) and settler_in(army) is None


def _situation(survey: Survey, army: Army) -> Situation:
    uses = (deed for deed in choices.legal_deeds(survey, army) if isinstance(deed, Use))
    return Situation(
        hp=sum([unit.hp for unit in army.units]),
        wounded=any(unit.hp < unit.level for unit in army.units),
        alarm=sum(sentries.alarms(survey, army).values()),
        abilities=tuple(dict.fromkeys(use.ability for use in uses)),
        way_on=_has_a_way_on(survey, army),
    )


def _has_a_way_on(survey: Survey, army: Army) -> bool:
    if army.halt is None or not (sent := army.resumed()).travelling:
        return False
    hindrance = journeys.needs_its_owner(survey, sent) or journeys.hindrance_ahead(survey, sent)
    return hindrance is None and choices.going_on(survey, army) is not None


def _change(then: Situation, now: Situation) -> Stir | None:
    changes = {
        Stir.HURT: now.hp < then.hp,
        Stir.ENEMY: now.alarm > then.alarm,
        Stir.WAY_ON: now.way_on and not then.way_on,
        Stir.ABILITY: not set(now.abilities) <= set(then.abilities),
        Stir.CALM: then.alarm and not now.alarm,
        Stir.HEALED: then.wounded and not now.wounded,
    }
    return next((stir for stir, happened in changes.items() if happened), None)
