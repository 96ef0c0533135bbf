"""Armies that were left in place, and ask for no order until something changes.

This decides only what a player is asked. It tells no news, and no order is legal or illegal for it.
A seat that is the computer's own is asked nothing, so none of its armies is noted.
"""

from msgspec.structs import replace

from rules.core.game import Seat
from rules.deities.abilities.records import CHOSEN
from rules.deities.model.actions import Stance, Use
from rules.deities.model.armies import Army
from rules.deities.model.cities import City
from rules.deities.model.resting import Situation, Stir
from rules.deities.model.state import World
from rules.deities.orders import choices, journeys
from rules.deities.orders.army_orders import has_orders, settler_in
from rules.deities.orders.standing import sentries
from rules.deities.world.survey import Survey


def leave(world: World, seat: Seat) -> None:
    """As a seat ends its turn, note how things stand for each army that it has left in place."""
    if world.civs[seat].computer:
        return
    survey = Survey(world, seat)
    for army in survey.armies:
        paused = army.stance is Stance.WAITING and army.stir is Stir.PAUSED
        left = not paused and _is_left(army)
        if left or army.rest or army.halt or army.stir:
            rest = (army.rest or _situation(survey, army)) if left else None
            halt = army.halt and replace(army.halt, stale=True)
            world.put(replace(army, halt=halt, rest=rest, stir=army.stir if paused else None))


def wake(world: World, seat: Seat) -> None:
    """As a seat's turn begins, have those armies ask again for which something has changed."""
    survey = Survey(world, seat)
    for army in survey.armies:
        if army.rest is not None and (now := _situation(survey, army)) != army.rest:
            stir = _change(army.rest, now)
            world.put(replace(army, rest=None if stir else now, stir=stir))
    for city in (city for city in survey.cities if city.buys or city.repeats):
        here = [army for army in world.armies_at(city.tile) if army.owner == seat]
        for army in (army for army in here if _is_more_of_the_same(world, city, army, here)):
            world.put(replace(army, rest=_situation(survey, army)))


def _is_left(army: Army) -> bool:
    unordered = army.stance in (Stance.READY, Stance.WAITING) and not has_orders(army)
    return unordered and 0 < army.speed == army.moves


def _is_more_of_the_same(world: World, city: City, army: Army, here: list[Army]) -> bool:
    """Whether a city makes this new unit on repeat, and its like have been told to stay there."""
    unit = army.units[0]
    if unit.type not in (city.buys, *(city.queue if city.repeats else ())):
        return False
    new = len(army.units) == 1 and unit.born >= world.round - 1 and not (army.halt or army.stir)
    staying = (o for o in here if o.rest or o.stance in (Stance.HOLDING, Stance.SENTRY))
    alike = any(other.type == unit.type for each in staying for other in each.units)
    return new and alike and choices.needs_order(army) and settler_in(army) is None


def _situation(survey: Survey, army: Army) -> Situation:
    gifted = any(ability in CHOSEN for unit in army.units for ability in unit.abilities)
    deeds = choices.legal_deeds(survey, army) if gifted else ()
    uses = (deed for deed in deeds if isinstance(deed, Use))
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
