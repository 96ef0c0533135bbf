"""Which new units go to a rally point by themselves."""

from rules.deities.model.abilities import Ability
from rules.deities.model.actions import Duty
from rules.deities.model.armies import Army, Mission
from rules.deities.model.grid import Tile
from rules.deities.model.units import Unit
from rules.deities.world.survey import Survey


def to_the_rally(survey: Survey, home: Tile, unit: Unit) -> Mission | None:
    """Return the way to a city's rally point, if it has one that the unit would go to."""
    rally = survey.rally_of(home)
    if rally is None or not is_soldier(unit):
        return None
    leader = None if rally.army is None else survey.find_army(rally.army)
    if leader and not can_follow(unit, leader):
        return None
    return Mission(Duty.GATHER, home=home)


def is_soldier(unit: Unit) -> bool:
    """Whether a new unit goes to a rally point by itself. Settlers and priests ask instead."""
    return bool(unit.kind.attack and unit.kind.movement) and not unit.can(Ability.PRAY)


def can_follow(unit: Unit, leader: Army) -> bool:
    """Whether a unit could be part of an army without slowing it down."""
    return leader.flying == unit.kind.flying and leader.speed <= unit.kind.movement
