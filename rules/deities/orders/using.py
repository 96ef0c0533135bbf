"""What every use of an ability has in common: its reach, its price and the end of a turn."""

from functools import partial

from msgspec.structs import replace

from rules.deities.abilities.act import Act
from rules.deities.abilities.case import Case
from rules.deities.abilities.records import CHOSEN
from rules.deities.battle import clashes
from rules.deities.model.abilities import Ability
from rules.deities.model.actions import Use
from rules.deities.model.armies import Army
from rules.deities.model.grid import Tile
from rules.deities.model.hindrances import Hindrance, Why
from rules.deities.model.terrain import Terrain
from rules.deities.model.units import Unit
from rules.deities.world import offers, stacking
from rules.deities.world.play import Play
from rules.deities.world.survey import Survey


def check_use(survey: Survey, army: Army, use: Use, faith: int) -> Unit:
    """Return the unit that uses the ability, or raise `Hindered`. `faith` is what is free."""
    ability, record = use.ability, CHOSEN.get(use.ability)
    unit = next((unit for unit in army.units if unit.id == use.unit), None)
    if unit is None:
        raise survey.refusal(Hindrance(Why.NOT_IN_ARMY, army=army.number))
    if not unit.can(ability) or record is None:
        raise survey.refusal(Hindrance(Why.UNABLE, unit=unit.type, ability=ability))
    if unit.spent:
        raise survey.refusal(Hindrance(Why.SPENT, unit=unit.type))
    tile = army.tile if use.target is None else survey.grid.check(use.target)
    reach, too_far = (1, Why.NOT_A_NEIGHBOUR) if record.aimed else (0, Why.NOT_ITS_TILE)
    if survey.grid.distance(army.tile, tile) > reach:
        raise survey.refusal(Hindrance(too_far, ability=ability))
    if breaks_truce(survey, ability, tile):
        raise survey.refusal(Hindrance(Why.TRUCE, tile))
    record.check(Case(survey, army, unit, use, tile))
    if (price := survey.rules.faith_cost(ability, unit.morale)) > faith:
        short = Hindrance(Why.TOO_LITTLE_FAITH, ability=ability, needed=price, available=faith)
        raise survey.refusal(short)
    return unit


def breaks_truce(survey: Survey, ability: Ability, tile: Tile) -> bool:
    """Whether the ability would change a truce partner's land, or strike its army or city."""
    record = CHOSEN[ability]
    if record.aimed:
        return bool(survey.truce_posts >> tile & 1)
    return record.changes_land and bool(survey.truce_land >> tile & 1)


def use_ability(play: Play, army: Army, unit: Unit, use: Use) -> None:
    world = play.world
    faith = world.civs[army.owner].faith - world.rules.faith_cost(use.ability, unit.morale)
    world.amend(army.owner, faith=faith)
    stacking.swap(world, army, unit, unit.ended())
    tile = army.tile if use.target is None else use.target
    if tile != army.tile:
        offers.overtake_by_attack(play, army.owner, tile)
    army = world.armies[army.key]
    strike = partial(clashes.strike, play, army, tile)
    CHOSEN[use.ability].apply(Act(play, army, unit.ended(), use, tile, strike))


def go_on_restoring(play: Play, key: int) -> None:
    """Put in this turn's work for each unit that began to restore its tile earlier."""
    for unit in play.world.armies[key].units:
        army = play.world.armies[key]
        if unit.toil and play.world.terrain[army.tile] != Terrain.DESERT:
            stacking.swap(play.world, army, unit, replace(unit, toil=0))
        elif unit.toil and not unit.spent:
            use_ability(play, army, unit, Use(army.number, unit.id, Ability.RESTORE_TILE))
