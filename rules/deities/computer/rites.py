"""How the computer goes for a victory by faith, and keeps an enemy from one."""

from rules.deities.computer.outlook import Outlook
from rules.deities.model.abilities import Ability
from rules.deities.model.actions import SetReserve, Stance
from rules.deities.model.armies import Army
from rules.deities.model.claims import RAISING, SITES
from rules.deities.model.grid import Mask, Tile, mask_of, tiles, where
from rules.deities.model.kinds import Side
from rules.deities.model.terrain import FERTILE, Terrain
from rules.deities.model.units import Unit
from rules.deities.orders.deeds import free_faith
from rules.deities.orders.giving import HIGHEST_RESERVE
from rules.deities.world.danger import might

_FIRST_THOUGHT, LAST_THOUGHT = 6, 12
_CHOICE_OF_SITES, _MIGHT_A_STEP = 3, 20
_CLOSERS = 2
_GROWTH = 1
"""What it expects a turn to add to its income of faith."""


def own_sites(outlook: Outlook) -> Mask:
    survey = outlook.survey
    if survey.civ.side is None:
        return 0
    held = survey.land_of(survey.seat) & survey.heartland
    return where(survey.terrain, SITES[survey.civ.side]) & held


def sites_wanted(outlook: Outlook) -> int:
    """Return how many more it means to raise: none if it leads, or would have them too late."""
    survey, rules = outlook.survey, outlook.survey.rules.endings
    if rules is None or survey.civ.side is None or survey.round < _FIRST_THOUGHT:
        return 0
    held, price = own_sites(outlook).bit_count(), survey.rules.faith[RAISING[survey.civ.side]]
    good_lead, evil_lead = outlook.temper.content
    lead = evil_lead if survey.civ.side is Side.EVIL else good_lead
    content = not held and 0 < lead * outlook.best_rival <= outlook.points
    outrun = not held and outlook.urgent_sites and survey.civ.faith + survey.faith_income < price
    return max(0, rules.sites - held) if in_time(outlook) and not (content or outrun) else 0


def in_time(outlook: Outlook) -> bool:
    """Whether its faith, if it were all saved, would raise enough sites for a claim."""
    survey, rules = outlook.survey, outlook.survey.rules.endings
    if rules is None or survey.civ.side is None:
        return False
    price, faith = survey.rules.faith[RAISING[survey.civ.side]], survey.civ.faith
    raised = 0
    for turn in range(outlook.rounds_left - rules.claim_rounds):
        if faith >= price:
            faith, raised = faith - price, raised + 1
        faith += survey.faith_income + raised * rules.site_faith + _GROWTH * turn
    return raised + own_sites(outlook).bit_count() >= rules.sites


def places_to_raise(outlook: Outlook, army: Army) -> Mask:
    """Return the best tiles for a priest to go to, if the faith will be there when it is."""
    survey, grid = outlook.survey, outlook.survey.grid
    if not sites_wanted(outlook) or survey.civ.side is None or not survey.cities:
        return 0
    ground = where(survey.terrain, FERTILE + Terrain.DESERT) & survey.heartland
    ground &= ~(survey.enemy_tiles | survey.truce_land)
    foes = list(tiles(survey.enemy_cities))

    def safety(tile: Tile) -> int:
        far = min((grid.distance(tile, foe) for foe in foes), default=0)
        near = min(grid.distance(tile, city.tile) for city in survey.cities)
        walk = grid.distance(tile, army.tile)
        return far - near - walk - outlook.threat(tile) // _MIGHT_A_STEP

    best = sorted(tiles(ground), key=safety, reverse=True)[:_CHOICE_OF_SITES]
    turns = min((grid.distance(tile, army.tile) for tile in best), default=0) // max(1, army.speed)
    price = survey.rules.faith[RAISING[survey.civ.side]]
    return mask_of(best) if free_faith(survey) + turns * survey.faith_income >= price else 0


def sites_to_guard(outlook: Outlook, army: Army) -> Mask:
    """Return those of its sites that the others who stay there, or are sent there, cannot hold."""
    needy = 0
    for tile in tiles(own_sites(outlook)):
        guards = [
            unit
            for other in outlook.survey.armies
            if other.number != army.number
            and (other.goal == tile or (other.tile == tile and other.stance is Stance.WAITING))
            for unit in other.units
        ]
        if might(guards) <= outlook.threat(tile, 2):
            needy |= 1 << tile
    return needy


def celebrants(outlook: Outlook) -> list[Unit]:
    """Return the priests who are to raise its sites, the readiest first."""
    priests = (unit for unit in outlook.units if unit.is_priest)
    return sorted(priests, key=lambda unit: (-unit.morale, unit.id))[: priests_wanted(outlook)]


def priests_wanted(outlook: Outlook) -> int:
    """A gateway's first demon eats the priest who opened it, so evil needs one for each."""
    sites = sites_wanted(outlook)
    return sites if outlook.survey.civ.side is Side.EVIL else min(1, sites)


def may_pray(outlook: Outlook, army: Army, unit: Unit) -> bool:
    """Whether a unit may pray. While faith is saved for a site, only its raiser may.

    With foresight it gives up no flight for that, since a flight takes more than a prayer gains.
    """
    if outlook.temper.foresight and army.flying and army.moves:
        return False
    return not sites_wanted(outlook) or unit in celebrants(outlook)[:1]


def may_summon(outlook: Outlook) -> bool:
    """Whether to summon an Archon. While faith is saved for a site, only against a gateway."""
    survey = outlook.survey
    gateways = where(survey.terrain, Terrain.GATEWAY) & survey.heartland
    closers = sum(unit.can(Ability.CLOSE_DEMONIC_GATEWAY) for unit in outlook.units)
    if gateways & ~survey.truce_land and closers < _CLOSERS:
        return True
    return not (outlook.ending or sites_wanted(outlook))


def reserve(outlook: Outlook) -> SetReserve | None:
    """Return the reserve that bars miracles while it saves for a site. A person's is kept."""
    civ = outlook.survey.civ
    wanted = HIGHEST_RESERVE if sites_wanted(outlook) else 0
    return SetReserve(wanted) if civ.computer and civ.reserve != wanted else None
