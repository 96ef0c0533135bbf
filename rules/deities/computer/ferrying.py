"""Slow soldiers ride a carrier towards the enemy."""

from rules.deities.actions import ArmyOrder, Board, Unload
from rules.deities.computer.outlook import Outlook
from rules.deities.computer.walking import towards
from rules.deities.orders.choices import legal_deeds
from rules.deities.orders.routes import Routes
from rules.deities.world.abilities import Ability
from rules.deities.world.grid import where
from rules.deities.world.state import Army
from rules.deities.world.terrain import Terrain

_WORTH_A_FLIGHT, _LANDING = 6, 3


def ferry(outlook: Outlook, army: Army, routes: Routes) -> ArmyOrder | None:
    survey, objective = outlook.survey, outlook.objective(army)
    if any(unit.cargo for unit in army.units):
        land = ~where(survey.terrain, Terrain.WATER)
        goal = land if objective is None else land & survey.grid.within[_LANDING][objective]
        unload = Unload(army.number)
        return towards(outlook, army, routes, goal) or (
            unload if unload in legal_deeds(survey, army) else None
        )
    far = objective is not None and survey.grid.distance(army.tile, objective) >= _WORTH_A_FLIGHT
    if (
        not far
        or army.speed > 1
        or not all(u.kind.attack and not u.kind.traits for u in army.units)
    ):
        return None
    if not any(unit.can(Ability.TROOP_CARRIER) for unit in outlook.units):
        return None
    return next((deed for deed in legal_deeds(survey, army) if isinstance(deed, Board)), None)
