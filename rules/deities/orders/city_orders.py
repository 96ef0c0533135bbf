"""Production queues, and buying with mana."""

from msgspec.structs import replace

from rules.core.refusal import Refusal
from rules.core.text.phrases import phrase, phrase_n
from rules.deities.model.actions import Buy, Item, OrderReason, SetQueue
from rules.deities.model.cities import City
from rules.deities.model.events import Produced, Stopped
from rules.deities.model.hindrances import Hindrance, Why
from rules.deities.model.kinds import UnitType
from rules.deities.orders.standing import rallies
from rules.deities.world import production, stacking
from rules.deities.world.play import Play
from rules.deities.world.production import holding_of, item_name
from rules.deities.world.survey import Survey

LONGEST_QUEUE = 8
QUEUE_IS_FULL = phrase_n(
    "A queue holds {count} item.", "A queue holds at most {count} items.", LONGEST_QUEUE
)


def set_queue(play: Play, survey: Survey, order: SetQueue) -> None:
    city = survey.own_city(order.city)
    if len(order.items) > LONGEST_QUEUE:
        raise Refusal(OrderReason.LIMIT, QUEUE_IS_FULL)
    for place, item in enumerate(order.items):
        if item not in production.buildable(survey.rules, survey.civ, city, order.items[:place]):
            raise _cannot_make(survey, city, item)
    repeats = order.repeat and not all(map(holding_of, order.items))
    play.world.cities[city.tile] = replace(
        city, queue=order.items, governed=not order.items, repeats=repeats
    )


def free_mana(survey: Survey, *but: City) -> int:
    """Return the mana that is left after sealed purchases, but for these cities'."""
    others = (other.purchase for other in survey.cities if other not in but)
    claimed = sum(survey.rules.sheet(unit_type).cost for unit_type in others if unit_type)
    return survey.civ.mana - claimed if survey.sealing else survey.civ.mana


def check_for_sale(survey: Survey, city: City, unit_type: UnitType) -> None:
    if holding_of(unit_type):
        raise Refusal(OrderReason.CANNOT_BUILD, phrase("A holding is built, and cannot be bought."))
    if unit_type not in production.for_sale(survey.rules, survey.civ, city):
        raise _cannot_make(survey, city, unit_type)


def check_stall(survey: Survey, city: City, unit_type: UnitType) -> None:
    """Raise a `Refusal` unless the city could buy the unit now, given the mana."""
    check_for_sale(survey, city, unit_type)
    if city.purchase is not None and not survey.terms.sealed:
        raise Refusal(
            OrderReason.LIMIT,
            phrase("{city} has bought its one unit for this turn.", city=city.name),
        )
    if survey.room_at(city.tile) < 1:
        raise Refusal(
            OrderReason.NO_ROOM, phrase("{city} has no room for another unit.", city=city.name)
        )


def check_buy(survey: Survey, city: City, unit_type: UnitType) -> None:
    check_stall(survey, city, unit_type)
    sheet, mana = survey.rules.sheet(unit_type), free_mana(survey, city)
    if sheet.cost > mana:
        short = Hindrance(Why.TOO_LITTLE_MANA, unit=unit_type, needed=sheet.cost, available=mana)
        raise survey.refusal(short)


def buy(play: Play, survey: Survey, order: Buy) -> None:
    city = survey.own_city(order.city)
    if order.unit is not None:
        check_buy(survey, city, order.unit)
    elif city.purchase is None or not survey.terms.sealed:
        raise Refusal(
            OrderReason.NO_TARGET, phrase("{city} has no purchase to take back.", city=city.name)
        )
    purchase(play, order)


def purchase(play: Play, order: Buy, *, garrison: bool = False) -> None:
    world = play.world
    city = replace(world.cities[order.city], purchase=order.unit, garrisons=garrison)
    world.cities[city.tile] = city
    if not world.terms.sealed:
        deliver_purchase(play, city)


def deliver_purchase(play: Play, city: City) -> None:
    assert city.purchase is not None
    world, rules = play.world, play.world.rules
    if world.room_at(city.tile) < 1:
        full = Hindrance(Why.NO_ROOM_FOR_PURCHASE, unit=city.purchase)
        play.tell_seat(city.owner, Stopped(full, city=city.name))
        return
    unit = stacking.recruit(world, city.owner, city.purchase, production.first_level(rules, city))
    world.amend(city.owner, mana=world.civs[city.owner].mana - unit.sheet.cost)
    unit = unit.ended()
    if city.garrisons:
        stacking.garrison(world, city.owner, city.tile, unit)
    else:
        rallies.turn_out(world, city, unit)
    play.tell_seat(city.owner, Produced(city.owner, city.name, city.purchase, bought=True))


def _cannot_make(survey: Survey, city: City, item: Item) -> Refusal:
    name = item_name(survey.rules, item)
    if holding_of(item):
        why = phrase(
            "{city} has built or queued that already: {holding}.", city=city.name, holding=name
        )
    elif item in production.unit_types(survey.rules, survey.civ, academy=True):
        why = phrase(
            "{unit} is an Advanced unit, so {city} needs an Academy first.",
            unit=name,
            city=city.name,
        )
    else:
        why = phrase("Your civilization cannot make that unit.")
    return Refusal(OrderReason.CANNOT_BUILD, why)
