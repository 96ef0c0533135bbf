"""Where Settlers and the other special units go, at every level of the computer."""

from msgspec.structs import replace

from rules.deities.computer import rites
from rules.deities.computer.outlook import Outlook
from rules.deities.computer.walking import (
    is_safe,
    safe_site,
    towards,
    wait,
)
from rules.deities.model.abilities import Ability
from rules.deities.model.actions import ArmyOrder, March
from rules.deities.model.armies import Army
from rules.deities.model.grid import Mask, mask_of, where
from rules.deities.model.terrain import Terrain
from rules.deities.orders.army_orders import settler_in
from rules.deities.orders.ways import Ways, steps_ahead

SCOUTING_ROUNDS = 5


def settle(outlook: Outlook, army: Army, ways: Ways) -> ArmyOrder | None:
    site = settler_in(army) and safe_site(outlook, army)
    if not isinstance(site, int) or site == army.tile:
        return None
    step = ways.to(site)[: army.moves][-1]
    if not is_safe(outlook, army, step):
        # Hardly a tile is out of an air army's reach, so a Settler runs that risk for a short way.
        near = outlook.survey.grid.distance(step, site) <= army.speed
        return March(army.number, step) if near and not outlook.overrun >> step & 1 else None
    sets_out = steps_ahead(outlook.survey, replace(army.without_orders(), goal=site))
    return March(army.number, site, settle=True) if sets_out else None


def put_to_work(outlook: Outlook, army: Army, ways: Ways) -> ArmyOrder | None:
    """Send the special units where their abilities work."""
    survey, leader = outlook.survey, army.units[0]
    if len(army.units) > 1:
        return None
    rules, faith = survey.rules, survey.civ.faith
    wanted: Mask = 0
    if leader.can(Ability.LABOR_IN_CITY):
        wanted = mask_of(city.tile for city in survey.cities if city.slaves < city.citizens)
    elif leader.can(Ability.CLOSE_DEMONIC_GATEWAY) and leader.hp == leader.level:
        wanted = where(survey.terrain, Terrain.GATEWAY) & ways.within(4 * army.speed)
        wanted &= ~(survey.camp_land & ~survey.land_of(survey.seat))
    elif leader.can(Ability.RESTORE_TILE):
        wanted = where(survey.terrain, Terrain.DESERT) & ways.within(2)
    if leader.can(Ability.PRAY) and not wanted:
        priests = [unit for unit in outlook.units if unit.is_priest]
        high_priest = leader is min(priests, key=lambda unit: unit.id, default=None)
        prayer = rules.faith_cost(Ability.PRAY, leader.morale)
        devout = leader.morale < rules.prayer_limit and faith >= 2 * prayer
        devout = devout and rites.may_pray(outlook, army, leader)
        if (high_priest or devout or leader.hp == 1) and survey.round > SCOUTING_ROUNDS // 2:
            wanted = outlook.temples
    if wanted >> army.tile & 1:
        return wait(army) if is_safe(outlook, army, army.tile) else None
    return towards(outlook, army, ways, wanted)
