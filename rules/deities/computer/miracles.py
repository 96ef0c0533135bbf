"""Which abilities the computer uses, and when."""

from rules.deities.abilities.records import CHOSEN
from rules.deities.battle import odds
from rules.deities.computer import rites
from rules.deities.computer.attacking import attack
from rules.deities.computer.economy import needs_militia, wants_citizen
from rules.deities.computer.outlook import Outlook
from rules.deities.computer.walking import safe_site
from rules.deities.model.abilities import Ability
from rules.deities.model.actions import Use
from rules.deities.model.armies import Army
from rules.deities.model.claims import RAISING
from rules.deities.model.units import Unit
from rules.deities.orders.choices import legal_deeds
from rules.deities.orders.deeds import free_faith
from rules.deities.orders.ways import Ways
from rules.deities.world.danger import might

_KEPT_FOR_BATTLE = 20
_SAMPLES = 20
_SLAVES_ON_FOOT = 3
_OF_SITES = (Ability.CLOSE_DEMONIC_GATEWAY, *RAISING.values())


def worthwhile_use(outlook: Outlook, army: Army) -> Use | None:
    if all(not unit.kind.traits and not unit.can(Ability.BOMBARD) for unit in army.units):
        return None
    units = {unit.id: unit for unit in army.units}
    uses = (deed for deed in legal_deeds(outlook.survey, army) if isinstance(deed, Use))
    worths = {use: _worth(outlook, army, units[use.unit], use) for use in uses}
    return max((use for use in worths if worths[use] > 0), key=worths.__getitem__, default=None)


def _worth(outlook: Outlook, army: Army, unit: Unit, use: Use) -> float:
    """Return roughly the might that a use gains, or 0 if it is better left."""
    if use.ability in _OF_SITES:
        return _site_worth(outlook, army, use.ability)
    if CHOSEN[use.ability].always_pays:
        return 100
    return (_worth_here if use.target is None else _aimed_worth)(outlook, army, unit, use)


def _site_worth(outlook: Outlook, army: Army, ability: Ability) -> float:
    if ability is Ability.CLOSE_DEMONIC_GATEWAY:
        return 0 if outlook.survey.is_partners_land(army.tile) else 100
    return 50 if rites.places_to_raise(outlook, army) >> army.tile & 1 else 0


def _worth_here(outlook: Outlook, army: Army, unit: Unit, use: Use) -> float:
    survey = outlook.survey
    spare = (
        free_faith(survey) - survey.rules.faith_cost(use.ability, unit.morale) - _KEPT_FOR_BATTLE
    )
    match use.ability:
        case Ability.BUILD_CITY:
            return 100 if not survey.cities or safe_site(outlook, army) == army.tile else 0
        case Ability.JOIN_CITY:
            city = survey.own_city(army.tile)
            return 10 if wants_citizen(outlook, city) and not needs_militia(outlook, city) else 0
        case Ability.PRAY:
            return (
                20
                if survey.round > 1 and not outlook.ending and rites.may_pray(outlook, army, unit)
                else 0
            )
        case Ability.SUMMON_ARCHON:
            return 24 if spare >= 0 and rites.may_summon(outlook) else 0
        case Ability.BOUNTY:
            return 1 if not army.moves else 0
        case Ability.SACRIFICE_SLAVE:
            return 1 if outlook.ending or not survey.cities else 0
    return 0


def _aimed_worth(outlook: Outlook, army: Army, unit: Unit, use: Use) -> float:
    survey, tile = outlook.survey, use.target
    assert tile is not None
    city, enemies = survey.city_at(tile), survey.enemy_units(tile)
    if city is not None and city.owner == survey.seat:
        needs_host = not survey.deity_lives and unit.can(Ability.INFEST_SLAVE)
        return 20 if use.ability is Ability.FREE_SLAVES or needs_host else 0
    if city is not None and not enemies and not army.flying and army.moves:
        return 0
    if use.victim is not None:
        assassins = [other for other in army.units if other.can(Ability.ASSASSINATE)]
        victim = Unit(survey.rules.sheet(use.victim.type), hp=use.victim.hp, level=use.victim.level)
        chance = odds.chance(odds.as_seen(survey, assassins, tile, [victim]), _SAMPLES)
        return chance * victim.sheet.cost if chance > 0.6 else 0
    if use.ability is Ability.INFECT_CITY:
        harm = might(enemies) / 2 + (4 * city.citizens if city else 0)
        return harm if harm > (75 if rites.sites_wanted(outlook) else 25) else 0
    if use.ability is Ability.BOMBARD:
        # A volley is worth less than a long move, or an assault in each round of which guns fire.
        better = army.moves > 1 or (army.moves and attack(outlook, army, Ways(survey, army)))
        return 0 if better else 5
    idle_slaves = sum(unit.type == "slave" for unit in outlook.units)
    return 15 if use.ability is Ability.FREE_SLAVES or idle_slaves < _SLAVES_ON_FOOT else 0
