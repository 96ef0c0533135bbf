"""The legal answers to whatever is being asked."""

from collections.abc import Iterator
from itertools import product

from msgspec.structs import replace

from rules.antares.model.actions import (
    Act,
    Answer,
    AntaresAction,
    ChoosePriority,
    Deploy,
    Muster,
    Order,
    Pass,
    PlaceUnit,
    React,
    Retarget,
)
from rules.antares.model.hexes import OFF_FIELD
from rules.antares.model.state import Phase, Skirmish, Unit
from rules.antares.turn import combat, deployment, legality, movement, reactions
from rules.antares.turn.sequence import is_up
from rules.core.game import Seat


def choices(skirmish: Skirmish, seat: Seat) -> Iterator[AntaresAction]:
    """Standing choices, own lists and the hexes of a withdrawal are left out."""
    if not is_up(skirmish, seat):
        return
    match skirmish.phase:
        case Phase.SET_UP if not skirmish.side(seat):
            yield from map(Muster, skirmish.rules.forces.values())
        case Phase.SET_UP:
            yield Deploy()
            zone = deployment.zone(skirmish.battlefield, seat)
            yield from (PlaceUnit(unit.id, at) for unit in skirmish.side(seat) for at in zone)
        case Phase.PRIORITY:
            yield from (ChoosePriority(first=True), ChoosePriority(first=False))
        case Phase.REACTION:
            asked = reactions.asked(skirmish).items()
            each = ([None, *(Answer(unit, r) for r in options)] for unit, options in asked)
            yield from (React(tuple(filter(None, answers))) for answers in product(*each))
        case Phase.RETARGET:
            assert skirmish.underway is not None
            targets = combat.targets(skirmish, skirmish.units[skirmish.underway.act.unit])
            yield from (Retarget(None), *(Retarget(target.id) for target in targets))
        case _:
            yield Pass()
            for unit in skirmish.side(seat):
                yield from acts(skirmish, unit)


def acts(skirmish: Skirmish, unit: Unit) -> Iterator[Act]:
    for order in legality.useful_orders(skirmish, unit):
        if order not in legality.MOVING:
            yield Act(unit.id, order)
            continue
        places = list(movement.ways(skirmish, unit, order))
        if order is Order.MANOEUVRE:
            yield from (Act(unit.id, order, at) for at in places)
            continue
        for at in (*places, unit.at):
            there, to = replace(unit, at=at), None if at == unit.at else at
            if at == OFF_FIELD or (to is not None and not skirmish.in_contact(there)):
                yield Act(unit.id, order, to)
            if at != OFF_FIELD:
                for target in combat.targets(skirmish, there):
                    yield Act(unit.id, order, to, target.id)
