"""The reason that a hint gives for an order: a claim that is made only where it holds.

The computer's motive says what to look for. The position says whether that is there, and where.
"""

from enum import Enum, auto
from typing import NamedTuple

from rules.deities.computer.hard import strategist
from rules.deities.computer.hard.budget import Budget
from rules.deities.computer.hard.weights import TUNED
from rules.deities.computer.motive import Motive, Purpose
from rules.deities.computer.outlook import Outlook
from rules.deities.model.abilities import Ability
from rules.deities.model.actions import ArmyOrder, Buy, March, Merge, SetQueue, SetStance, Split
from rules.deities.model.armies import Army
from rules.deities.model.claims import RAISING
from rules.deities.model.grid import Mask, Tile, mask_of, tiles, where
from rules.deities.model.terrain import Terrain
from rules.deities.world.danger import might
from rules.deities.world.survey import Survey
from rules.deities.world.view import WorldView

_NEAR_LAND = 3


class Because(Enum):
    JUDGEMENT = auto()
    """No more than that the computer has found nothing better."""
    CITY_SITE = auto()
    TOWARDS_TEMPLE = auto()
    TOWARDS_HEARTLAND = auto()
    TOWARDS_GATEWAY = auto()
    TOWARDS_ENEMY_SITE = auto()
    TOWARDS_HOME = auto()
    TOWARDS_DESERT = auto()
    TOWARDS_FRIEND = auto()
    TOWARDS_ENEMY_CITY = auto()
    TOWARDS_LAND = auto()
    TAKES_LAND = auto()
    TAKES_ENEMY_SITE = auto()
    ESCAPES = auto()
    IN_DANGER = auto()
    DEFENDS = auto()
    IN_TEMPLE = auto()
    SIZE_COUNTS = auto()
    PRIEST_APART = auto()
    SPREADS_OUT = auto()
    UNDEFENDED = auto()
    GOOD_ODDS = auto()
    LAST_CHANCE = auto()
    WORTH_THE_RISK = auto()
    ROOM_FOR_A_CITY = auto()
    PRIEST = auto()
    CITIZEN = auto()
    SOLDIER = auto()
    LAND_LEFT = auto()
    HOLDING = auto()
    QUICKEST = auto()


class Rationale(NamedTuple):
    because: Because
    tile: Tile | None = None
    """The place that the claim is about."""


_NONE = Rationale(Because.JUDGEMENT)
_FOR_AN_ITEM = {
    Purpose.SETTLE: Because.ROOM_FOR_A_CITY,
    Purpose.PRAY: Because.PRIEST,
    Purpose.DEFEND: Because.DEFENDS,
    Purpose.GROW: Because.CITIZEN,
    Purpose.FIGHT: Because.SOLDIER,
    Purpose.SCOUT: Because.LAND_LEFT,
    Purpose.IMPROVE: Because.HOLDING,
    Purpose.TOO_SLOW: Because.QUICKEST,
    Purpose.NONE: Because.JUDGEMENT,
}


def for_a_city(view: WorldView, survey: Survey, order: SetQueue | Buy) -> Rationale:
    item = order.unit if isinstance(order, Buy) else next(iter(order.items), None)
    if item is None:
        return _NONE
    budget = Budget(strategist.outlook_of(view, survey), TUNED)
    purpose = budget.purpose(survey.own_city(order.city), item, bought=isinstance(order, Buy))
    return Rationale(_FOR_AN_ITEM[purpose], order.city)


def for_an_attack(view: WorldView, survey: Survey, tile: Tile, chance: float | None) -> Rationale:
    """`chance` is the one that the player is shown, or `None` where no defender is in sight."""
    if chance is None:
        return Rationale(Because.UNDEFENDED, tile)
    if chance >= 1 / 2:
        return Rationale(Because.GOOD_ODDS, tile)
    last = strategist.outlook_of(view, survey).last_chances >> tile & 1
    return Rationale(Because.LAST_CHANCE if last else Because.WORTH_THE_RISK, tile)


def for_an_army(view: WorldView, survey: Survey, order: ArmyOrder) -> Rationale:
    army, outlook = survey.army(order.army), strategist.outlook_of(view, survey)
    match order:
        case March(_, to, settle=True):
            return Rationale(Because.CITY_SITE, to)
        case March(_, to):
            return _moving(outlook, army, to, strategist.order_for(outlook, army)[1]) or _NONE
        case SetStance():
            return _staying(outlook, army, strategist.order_for(outlook, army)[1])
        case Merge():
            return Rationale(Because.SIZE_COUNTS)
        case Split():
            return _splitting(outlook, army, order)
    return _NONE


def _moving(outlook: Outlook, army: Army, to: Tile, motive: Motive) -> Rationale | None:
    survey = outlook.survey
    if outlook.enemy_sites >> to & 1:
        return Rationale(Because.TAKES_ENEMY_SITE, to)
    if motive is Motive.GUARD and outlook.threat(to, 2):
        return Rationale(Because.DEFENDS, to)
    if motive is Motive.SHELTER and survey.worst_threat(army.tile):
        return Rationale(Because.IN_DANGER if survey.worst_threat(to) else Because.ESCAPES, to)
    if motive is not Motive.LAND or not survey.claimable >> to & 1:
        for because, goals in _goals(outlook, army, motive):
            if (goal := _approached(survey, army.tile, to, goals)) is not None:
                return Rationale(because, goal)
    return Rationale(Because.TAKES_LAND, to) if survey.claimable >> to & 1 else None


def _goals(outlook: Outlook, army: Army, motive: Motive) -> list[tuple[Because, Mask]]:
    """Return the sorts of place that an army with this motive may be making for."""
    survey = outlook.survey
    stronger = (other.tile for other in survey.armies if might(other.units) > might(army.units))
    plain = {
        Motive.THWART: (Because.TOWARDS_ENEMY_SITE, outlook.enemy_sites),
        Motive.GATHER: (Because.TOWARDS_FRIEND, mask_of(stronger)),
        Motive.WAR: (Because.TOWARDS_ENEMY_CITY, survey.enemy_cities),
        Motive.LAND: (Because.TOWARDS_LAND, outlook.wanted_land),
    }
    if motive in plain:
        return [plain[motive]]
    if motive not in (Motive.RITE, Motive.CLOSE, Motive.ERRAND):
        return []
    homes, raising = mask_of(city.tile for city in survey.cities), tuple(RAISING.values())
    open_land = survey.heartland if motive is Motive.RITE else 0
    by_ability = (
        ((Ability.CLOSE_DEMONIC_GATEWAY,), Because.TOWARDS_GATEWAY, _of(survey, Terrain.GATEWAY)),
        ((Ability.JOIN_CITY, Ability.LABOR_IN_CITY), Because.TOWARDS_HOME, homes),
        (raising, Because.TOWARDS_HEARTLAND, open_land),
        ((Ability.PRAY,), Because.TOWARDS_TEMPLE, outlook.temples),
        ((Ability.RESTORE_TILE,), Because.TOWARDS_DESERT, _of(survey, Terrain.DESERT)),
    )
    return [
        (because, goals)
        for abilities, because, goals in by_ability
        if any(unit.can(ability) for unit in army.units for ability in abilities)
    ]


def _of(survey: Survey, terrain: Terrain) -> Mask:
    return where(survey.terrain, terrain)


def _approached(survey: Survey, start: Tile, end: Tile, goals: Mask) -> Tile | None:
    """Return the nearest of the goals to which a move brings an army nearer."""
    distance = survey.grid.distance
    nearer = (goal for goal in tiles(goals) if distance(end, goal) < distance(start, goal))
    return min(nearer, key=lambda goal: distance(end, goal), default=None)


def _staying(outlook: Outlook, army: Army, motive: Motive) -> Rationale:
    if motive is Motive.GUARD and outlook.threat(army.tile, 2):
        return Rationale(Because.DEFENDS, army.tile)
    prays = motive in (Motive.RITE, Motive.ERRAND) and any(u.can(Ability.PRAY) for u in army.units)
    in_temple = prays and outlook.temples >> army.tile & 1
    return Rationale(Because.IN_TEMPLE, army.tile) if in_temple else _NONE


def _splitting(outlook: Outlook, army: Army, split: Split) -> Rationale:
    if strategist.order_for(outlook, army)[1] is Motive.RITE:
        priests = any(unit.id in split.units and unit.can(Ability.PRAY) for unit in army.units)
        return Rationale(Because.PRIEST_APART) if priests else _NONE
    survey = outlook.survey
    free = survey.claimable | _of(survey, Terrain.UNEXPLORED)
    near = free & survey.grid.within[_NEAR_LAND][army.tile]
    return Rationale(Because.SPREADS_OUT) if near else _NONE
