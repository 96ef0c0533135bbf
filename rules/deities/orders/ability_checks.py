"""When each chosen ability may be used."""

from collections.abc import Callable
from typing import NamedTuple

from rules.deities.model.abilities import Ability
from rules.deities.model.actions import Use
from rules.deities.model.armies import Army
from rules.deities.model.cities import City, Holding
from rules.deities.model.grid import Tile, where
from rules.deities.model.hindrances import Hindrance, Why
from rules.deities.model.terrain import FERTILE, Terrain
from rules.deities.model.units import Unit
from rules.deities.world.stacking import with_passengers
from rules.deities.world.survey import Survey

AIMED = (
    Ability.ASSASSINATE,
    Ability.BOMBARD,
    Ability.CAPTURE_SLAVE,
    Ability.FREE_SLAVES,
    Ability.INFECT_CITY,
)
"""These reach a neighbouring tile. The others work where the unit stands."""
TOGETHER = (Ability.ASSASSINATE, Ability.BOMBARD)
"""Every unit of the army that is able takes part in these."""

_CHANGING_LAND = (Ability.CLOSE_DEMONIC_GATEWAY, Ability.CONSECRATE, Ability.CREATE_DEMON_GATEWAY)
_NO_SITES = (Terrain.WATER, Terrain.GATEWAY, Terrain.SHRINE)


class _Case(NamedTuple):
    survey: Survey
    army: Army
    unit: Unit
    use: Use
    tile: Tile

    @property
    def terrain(self) -> str:
        return self.survey.terrain[self.tile]

    def need(self, met: object, why: Why, *, city: str = "", available: int = 0) -> None:
        if not met:
            raise self.survey.refusal(Hindrance(why, city=city, available=available))


def check_use(survey: Survey, army: Army, use: Use, faith: int) -> Unit:
    """Return the unit that uses the ability, or raise `Hindered`. `faith` is what is free."""
    ability = use.ability
    unit = next((unit for unit in army.units if unit.id == use.unit), None)
    if unit is None:
        raise survey.refusal(Hindrance(Why.NOT_IN_ARMY, army=army.number))
    if not unit.can(ability) or ability not in CHECKS:
        raise survey.refusal(Hindrance(Why.UNABLE, unit=unit.type, ability=ability))
    if unit.spent:
        raise survey.refusal(Hindrance(Why.SPENT, unit=unit.type))
    tile = army.tile if use.target is None else survey.grid.check(use.target)
    reach, too_far = (1, Why.NOT_A_NEIGHBOUR) if ability in AIMED else (0, Why.NOT_ITS_TILE)
    if survey.grid.distance(army.tile, tile) > reach:
        raise survey.refusal(Hindrance(too_far, ability=ability))
    if ability in _CHANGING_LAND and survey.truce_land >> tile & 1:
        raise survey.refusal(Hindrance(Why.TRUCE, tile))
    CHECKS[ability](_Case(survey, army, unit, use, tile))
    if (price := survey.rules.faith_cost(ability, unit.morale)) > faith:
        short = Hindrance(Why.TOO_LITTLE_FAITH, ability=ability, needed=price, available=faith)
        raise survey.refusal(short)
    return unit


def check_city_limit(survey: Survey) -> None:
    limit = survey.terms.cities
    if survey.civ.founded >= limit and survey.cities:
        raise survey.refusal(Hindrance(Why.CITY_LIMIT, available=limit))


def check_site(survey: Survey, tile: Tile) -> None:
    """Raise `Hindered` unless the seat may build a city on this tile."""
    check_city_limit(survey)
    if survey.terrain[tile] in _NO_SITES or survey.is_partners_land(tile):
        raise survey.refusal(Hindrance(Why.BAD_SITE))
    if survey.grid.within[1][tile] & where(survey.terrain, Terrain.CITY):
        raise survey.refusal(Hindrance(Why.CITY_TOO_NEAR))


def _on(terrains: str, why: Why) -> Callable[[_Case], None]:
    return lambda case: case.need(case.terrain in terrains, why)


def _own_city(case: _Case) -> City:
    city = case.survey.city_at(case.tile)
    if city is None or city.owner != case.survey.seat:
        raise case.survey.refusal(Hindrance(Why.NOT_IN_OWN_CITY))
    return city


def _unwalled_city(case: _Case) -> City:
    city = case.survey.city_at(case.tile)
    if city is None or case.survey.is_partners_land(case.tile):
        raise case.survey.refusal(Hindrance(Why.NO_CITY_IN_REACH))
    case.need(not city.walled, Why.WALLED, city=city.name)
    return city


def _room_for_one(case: _Case) -> None:
    survey, army = case.survey, case.army
    arriving = army.size if survey.army(army.number).tile != army.tile else 0
    on_land = survey.terrain[army.tile] != Terrain.WATER
    case.need(on_land, Why.OVER_WATER)
    case.need(survey.room_at(army.tile) > arriving, Why.TILE_FULL)


def _enemy_there(case: _Case) -> None:
    hostile = case.survey.hostile
    case.need(hostile >> case.tile & 1, Why.NO_ENEMY)


def _slave_at_hand(case: _Case) -> None:
    here = [army for army in case.survey.armies if army.tile == case.tile] + [case.army]
    city = case.survey.city_at(case.tile)
    laboring = city is not None and city.owner == case.survey.seat and city.slaves
    standing = any(unit.type == "slave" for army in here for unit in army.units)
    case.need(standing or laboring, Why.NO_SLAVE_AT_HAND)


def _deity_dead(case: _Case) -> None:
    case.need(not case.survey.deity_lives, Why.DEITY_LIVES)


def _assassinate(case: _Case) -> None:
    victim = case.use.victim
    found = victim and any(unit.type == victim.type for unit in case.survey.enemy_units(case.tile))
    case.need(found, Why.NO_VICTIM)


def _capture_slave(case: _Case) -> None:
    case.need(_unwalled_city(case).citizens > 1, Why.LAST_CITIZEN)
    _room_for_one(case)


def _consecrate(case: _Case) -> None:
    in_heartland = case.survey.heartland >> case.tile & 1
    case.need(in_heartland and case.terrain in FERTILE + Terrain.DESERT, Why.NO_GROUND_FOR_SHRINE)


def _free_slaves(case: _Case) -> None:
    city = _unwalled_city(case)
    own = (u for a in case.survey.armies if a.tile == case.tile for u in with_passengers(a))
    standing = any(unit.type == "slave" for unit in (*case.survey.enemy_units(case.tile), *own))
    case.need(city.slaves or standing, Why.NO_SLAVES_TO_FREE, city=city.name)


def _infect_city(case: _Case) -> None:
    _enemy_there(case)
    if case.survey.city_at(case.tile):
        _unwalled_city(case)


def _infest_slave(case: _Case) -> None:
    _deity_dead(case)
    _slave_at_hand(case)
    here = (army for army in case.survey.armies if army.tile == case.tile)
    if not any(unit.type == "slave" for army in (*here, case.army) for unit in army.units):
        _room_for_one(case)


def _join_city(case: _Case) -> None:
    _own_city(case)


def _labor_in_city(case: _Case) -> None:
    city = _own_city(case)
    case.need(city.slaves < city.citizens, Why.TOO_MANY_SLAVES)


def _pray(case: _Case) -> None:
    city = case.survey.city_at(case.tile)
    in_temple = city and case.survey.is_friend(city.owner) and Holding.TEMPLE in city.holdings
    case.need(in_temple, Why.NO_TEMPLE)
    limit = case.survey.rules.prayer_limit
    case.need(case.unit.morale < limit, Why.PRAYER_LIMIT, available=limit)


def _restore_tile(case: _Case) -> None:
    case.need(case.terrain == Terrain.DESERT, Why.NOT_DESERT)
    case.need(not case.unit.toil, Why.AT_WORK)


def _virgin_birth(case: _Case) -> None:
    _deity_dead(case)
    _room_for_one(case)


CHECKS: dict[Ability, Callable[[_Case], None]] = {
    Ability.ASSASSINATE: _assassinate,
    Ability.BOMBARD: _enemy_there,
    Ability.BOUNTY: _on(Terrain.DESERT + Terrain.GRASSLAND, Why.CANNOT_IMPROVE),
    Ability.BUILD_CITY: lambda case: check_site(case.survey, case.tile),
    Ability.CAPTURE_SLAVE: _capture_slave,
    Ability.CLOSE_DEMONIC_GATEWAY: _on(Terrain.GATEWAY, Why.NOT_ON_GATEWAY),
    Ability.CONSECRATE: _consecrate,
    Ability.CREATE_DEMON_GATEWAY: _on(FERTILE + Terrain.DESERT, Why.NO_GROUND_FOR_GATEWAY),
    Ability.FREE_SLAVES: _free_slaves,
    Ability.INFECT_CITY: _infect_city,
    Ability.INFEST_SLAVE: _infest_slave,
    Ability.JOIN_CITY: _join_city,
    Ability.LABOR_IN_CITY: _labor_in_city,
    Ability.PRAY: _pray,
    Ability.RESTORE_TILE: _restore_tile,
    Ability.SACRIFICE_SLAVE: _slave_at_hand,
    Ability.SUMMON_ARCHON: _room_for_one,
    Ability.VIRGIN_BIRTH: _virgin_birth,
}
"""The abilities that are chosen. The rest are passive, or fire by themselves in battle."""
