"""How far the computer dares to send an army."""

from msgspec.structs import replace

from rules.core.refusal import Refusal
from rules.deities.computer.outlook import Outlook
from rules.deities.model.actions import March, SetStance, Stance
from rules.deities.model.armies import Army
from rules.deities.model.engagement import Method
from rules.deities.model.grid import Mask, Tile
from rules.deities.model.terrain import Terrain
from rules.deities.orders.army_orders import has_orders
from rules.deities.orders.sites import best_site
from rules.deities.orders.ways import Ways, steps_ahead
from rules.deities.world.danger import might
from rules.deities.world.survey import Survey

_WITH_DICE = 2
"""A deity rolls one die like any unit, so in a battle by hand it has more to fear."""
_HUNTED_STEP = 3.25
"""The food that it gives up to save a Settler a step, with an enemy near."""


def is_safe(outlook: Outlook, army: Army, tile: Tile) -> bool:
    if outlook.survey.terrain[tile] == Terrain.CITY:
        return True
    if not any(unit.kind.attack for unit in army.units):
        return not outlook.massed(tile, 1, 1)
    threat: float = outlook.threat(tile)
    if army.has_deity:
        by_hand = outlook.survey.terms.battles is not Method.RANKS
        threat = outlook.massed(tile, 1, 1) * (_WITH_DICE if by_hand else 1)
    temper = outlook.temper
    return threat <= (temper.daring if army.has_deity else temper.outmatched) * might(army.units)


def safe_site(outlook: Outlook, army: Army) -> Tile | None:
    """Return the best place for a city that no enemy could take at once."""
    survey = outlook.survey
    shunned = outlook.overrun if survey.cities else 0
    if not outlook.temper.foresight:
        shunned &= survey.grid.within[1][army.tile]
    hunted = _HUNTED_STEP if outlook.threat(army.tile, 2) else 0
    return best_site(survey, army, shunned, max(hunted, outlook.temper.site_step))


def towards(outlook: Outlook, army: Army, ways: Ways, wanted: Mask) -> March | None:
    """Go as far as is safe this turn towards the nearest of some tiles."""
    if wanted >> army.tile & 1 or (goal := ways.nearest(wanted & ways.open)) is None:
        return None
    if (
        outlook.temper.journeys
        and steps_ahead(outlook.survey, replace(army.without_orders(), goal=goal))
        and not ways.within(army.moves) >> goal & 1
    ):
        return March(army.number, goal)
    try:
        path = ways.to(goal)[: army.moves]
    except Refusal:
        return None
    safe = (tile for tile in reversed(path) if is_safe(outlook, army, tile))
    return next((March(army.number, tile) for tile in safe), None)


def wait(army: Army) -> SetStance:
    return SetStance(army.number, Stance.WAITING)


def is_soldiery(army: Army) -> bool:
    return all(u.kind.attack and not u.kind.deity and u.type != "militia" for u in army.units)


def free_armies(survey: Survey, *, guards_too: bool = False) -> list[Army]:
    """Return those that wait for an order, and perhaps those that hold their place."""
    stances = (Stance.READY, Stance.HOLDING) if guards_too else (Stance.READY,)
    return [army for army in survey.armies if army.stance in stances and not has_orders(army)]
