"""The legal orders, and which armies and cities are still without one."""

from collections.abc import Iterator
from contextlib import suppress

from rules.core.refusal import Refusal
from rules.deities.abilities.records import CHOSEN
from rules.deities.model.abilities import Ability
from rules.deities.model.actions import (
    ROAMING,
    ArmyOrder,
    Board,
    Buy,
    Deed,
    Design,
    Destination,
    Duty,
    GoOn,
    Hurry,
    March,
    Merge,
    Order,
    Purse,
    RepeatPurchase,
    Send,
    SetMilitia,
    SetQueue,
    SetRally,
    SetStance,
    Split,
    Stance,
    Unload,
    Use,
    Victim,
)
from rules.deities.model.armies import Army
from rules.deities.model.cities import City
from rules.deities.model.grid import tiles
from rules.deities.model.kinds import Style, Trait
from rules.deities.model.units import Unit
from rules.deities.orders import city_orders, deeds, designing, hurrying, journeys
from rules.deities.orders.army_orders import has_orders, settler_in
from rules.deities.orders.standing import missions
from rules.deities.orders.ways import Ways
from rules.deities.world import production
from rules.deities.world.survey import Survey


def lacks_order(army: Army) -> bool:
    """Whether the army could move and has no order, be it asked about or left in place."""
    return army.stance is Stance.READY and army.moves > 0 and not has_orders(army)


def needs_order(army: Army) -> bool:
    """Whether its owner is asked about the army. One left in place waits for a change."""
    return army.rest is None and lacks_order(army)


def is_idle(army: Army) -> bool:
    """Whether the army goes when all idle ones are sent. A Settler has better things to do."""
    return lacks_order(army) and settler_in(army) is None


def needs_queue(city: City) -> bool:
    return not city.queue and not city.governed


def asking_cities(survey: Survey) -> list[City]:
    """Return the cities to ask a player about. After the last turn none finishes anything."""
    return list(filter(needs_queue, survey.cities)) if survey.turns_to_come else []


def all_orders(survey: Survey) -> Iterator[Order]:
    """Yield one of each sort of order. Far goals, long queues and most designs are left out."""
    for army in survey.armies:
        yield from army_orders(survey, army)
        yield from sendings(survey, army)
    for city in survey.cities:
        yield from (
            SetQueue(city.tile, (item,))
            for item in production.buildable(survey.rules, survey.civ, city)
        )
    yield from treasury_orders(survey)
    yield from realm_orders(survey)
    for city in survey.cities:
        yield from hurries(survey, city)


def treasury_orders(survey: Survey) -> Iterator[Buy | Design]:
    for city in survey.cities:
        yield from purchases(survey, city)
    with suppress(Refusal):
        traits = list(Trait)[len(survey.civ.designs) :: survey.rules.most_designs]
        yield Design(designing.draft(survey, Style.RANGED, 1, 1, 0, 1, traits))


def army_orders(survey: Survey, army: Army) -> Iterator[ArmyOrder]:
    ways = Ways(survey, army)
    yield from (March(army.number, tile) for tile in tiles(ways.within(army.moves)))
    yield from (SetStance(army.number, stance) for stance in stances(survey, army))
    if going_on(survey, army):
        yield GoOn(army.number)
    yield from merges(survey, army)
    if len(army.units) > 1:
        yield from (Split(army.number, (unit.id,)) for unit in army.units)
    yield from legal_deeds(survey, army)


def stances(survey: Survey, army: Army) -> Iterator[Stance]:
    for stance in (*ROAMING, Stance.SENTRY, Stance.HOLDING, Stance.WAITING):
        with suppress(Refusal):
            journeys.check_stance(survey, army, stance)
            yield stance


def going_on(survey: Survey, army: Army) -> Army | None:
    """Return the army as it would be with its stopped order, if that can go on."""
    with suppress(Refusal):
        return journeys.going_on(survey, army) if army.halt else None
    return None


def can_send(survey: Survey, order: Send) -> bool:
    with suppress(Refusal):
        return bool(missions.check_send(survey, order))
    return False


def sendings(survey: Survey, army: Army) -> Iterator[Send]:
    """Yield the orders to join another army, to garrison a city and to join one."""
    orders = [Send((army.number,), Destination(army=other.number)) for other in survey.armies]
    for errand in (Duty.GARRISON, Duty.JOIN_CITY):
        orders += [Send((army.number,), Destination(city.tile), errand) for city in survey.cities]
    return (order for order in orders if can_send(survey, order))


def realm_orders(survey: Survey) -> Iterator[SetRally | SetMilitia | RepeatPurchase]:
    """Yield those that would change something. Tiles are left out as rally points."""
    yield SetMilitia(not survey.civ.militia_join)
    places = (None, *(Destination(army=army.number) for army in survey.armies))
    yield from (SetRally(None, place) for place in places if place != survey.civ.rally)
    for city in survey.cities:
        units = (None, *production.for_sale(survey.rules, survey.civ, city))
        yield from (RepeatPurchase((city.tile,), unit) for unit in units if unit != city.buys)


def merges(survey: Survey, army: Army) -> list[Merge]:
    return [
        Merge(army.number, other.number)
        for other in survey.armies
        if other.tile == army.tile and other.number != army.number and other.flying == army.flying
    ]


def purchases(survey: Survey, city: City) -> Iterator[Buy]:
    for unit_type in production.for_sale(survey.rules, survey.civ, city):
        with suppress(Refusal):
            city_orders.check_buy(survey, city, unit_type)
            yield Buy(city.tile, unit_type)


def hurries(survey: Survey, city: City) -> Iterator[Hurry]:
    if not survey.rules.endings:
        return
    for holding in production.unbuilt(city):
        for order in (Hurry(city.tile, holding.value, purse) for purse in Purse):
            with suppress(Refusal):
                hurrying.check(survey, order)
                yield order


def legal_deeds(survey: Survey, army: Army) -> list[Deed]:
    planned, legal = deeds.after_orders(survey, army), []
    for deed in _conceivable_deeds(survey, planned):
        with suppress(Refusal):
            deeds.check_order(survey, planned, deed)
            legal.append(deed)
    return legal


def _conceivable_deeds(survey: Survey, army: Army) -> Iterator[Deed]:
    offered: set[object] = set()
    for unit in army.units:
        if unit.spent:
            continue
        for ability in filter(CHOSEN.__contains__, unit.abilities):
            together = CHOSEN[ability].together
            alike = ability if together else (ability, unit.type, unit.morale, unit.toil)
            if alike not in offered:
                offered.add(alike)
                yield from _uses(survey, army, unit, ability)
    if any(unit.cargo for unit in army.units):
        yield Unload(army.number)
    for other in survey.armies:
        if other.tile == army.tile and any(u.can(Ability.TROOP_CARRIER) for u in other.units):
            yield Board(army.number, other.number)


def _uses(survey: Survey, army: Army, unit: Unit, ability: Ability) -> Iterator[Use]:
    if not CHOSEN[ability].aimed:
        yield Use(army.number, unit.id, ability)
        return
    for tile in tiles(survey.grid.within[1][army.tile]):
        if CHOSEN[ability].picks_victim:
            seen = (Victim(u.type, u.hp, u.level, u.morale) for u in survey.enemy_units(tile))
            yield from (Use(army.number, unit.id, ability, tile, v) for v in dict.fromkeys(seen))
        elif survey.enemy_tiles >> tile & 1 or survey.city_at(tile):
            yield Use(army.number, unit.id, ability, tile)
