"""Purchases in several cities at once, and those that repeat each turn."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.core.game import Seat
from rules.core.refusal import Refusal
from rules.core.text.phrases import phrase
from rules.deities.model.actions import Buy, BuyIn, OrderReason, RepeatPurchase
from rules.deities.model.cities import City
from rules.deities.model.grid import Tile
from rules.deities.model.hindrances import Hindrance, Why
from rules.deities.model.kinds import UnitType
from rules.deities.orders import city_orders
from rules.deities.world.play import Play
from rules.deities.world.survey import Survey


def check_buy_in(survey: Survey, order: BuyIn) -> None:
    """Raise a `Refusal` unless every one of the cities can buy the unit."""
    cities = _cities(survey, order.cities)
    for city in cities:
        city_orders.check_stall(survey, city, order.unit)
    sheet, mana = survey.rules.sheet(order.unit), city_orders.free_mana(survey, *cities)
    if (price := len(cities) * sheet.cost) > mana:
        message = phrase(
            "{number}× {unit} costs {price} mana, and you have {mana} left.",
            number=len(cities),
            unit=sheet.kind.label,
            price=price,
            mana=mana,
        )
        raise Refusal(OrderReason.TOO_DEAR, message)


def buy_in(play: Play, survey: Survey, order: BuyIn) -> None:
    check_buy_in(survey, order)
    for tile in order.cities:
        city_orders.purchase(play, Buy(tile, order.unit), garrison=order.garrison)


def set_repeat(play: Play, survey: Survey, order: RepeatPurchase) -> None:
    for city in _cities(survey, order.cities):
        if order.unit is not None:
            city_orders.check_for_sale(survey, city, order.unit)
        play.world.cities[city.tile] = replace(city, buys=order.unit)


def due(survey: Survey) -> list[Buy]:
    """Return what will be bought when the turn ends: the cheapest first, while the mana lasts."""
    sheet, bought = survey.rules.sheet, []
    spare = city_orders.free_mana(survey) - survey.civ.mana_reserve
    wanted = [
        (sheet(city.buys).cost, Buy(city.tile, city.buys))
        for city in survey.cities
        if city.buys is not None and city.purchase is None and survey.room_at(city.tile) > 0
    ]
    # Cities take turns at being first, so that the same ones do not always go without.
    first = survey.round % max(1, len(wanted))
    for cost, buy in sorted(wanted[first:] + wanted[:first], key=lambda pair: pair[0]):
        if cost <= spare:
            spare -= cost
            bought.append(buy)
    return bought


def waiting(survey: Survey) -> dict[Tile, Hindrance]:
    """Return the cities whose repeated purchase this turn's end will not make, each with why."""
    buying, left = {buy.city for buy in due(survey)}, _mana_left(survey)
    return {
        city.tile: _hindrance(survey, city, city.buys, left)
        for city in survey.cities
        if city.buys is not None and city.purchase is None and city.tile not in buying
    }


def _hindrance(survey: Survey, city: City, unit: UnitType, left: int) -> Hindrance:
    cost, mana = survey.rules.sheet(unit).cost, city_orders.free_mana(survey)
    if survey.room_at(city.tile) < 1:
        return Hindrance(Why.NO_ROOM_FOR_PURCHASE, unit=unit)
    if cost > mana:
        return Hindrance(Why.TOO_LITTLE_MANA, unit=unit, needed=cost, available=mana)
    if cost > left:
        return Hindrance(Why.MANA_SPENT_ELSEWHERE, unit=unit, needed=cost, available=left)
    return Hindrance(Why.MANA_RESERVE, unit=unit, available=survey.civ.mana_reserve)


def spare_mana(survey: Survey) -> int:
    """Return the mana that neither this turn's repeated purchases nor the reserve lay claim to."""
    return max(0, _mana_left(survey) - survey.civ.mana_reserve)


def _mana_left(survey: Survey) -> int:
    sheets = (survey.rules.sheet(buy.unit) for buy in due(survey) if buy.unit)
    return city_orders.free_mana(survey) - sum(sheet.cost for sheet in sheets)


def repeat(play: Play, seat: Seat) -> None:
    for buy in due(Survey(play.world, seat)):
        city_orders.purchase(play, buy)


def _cities(survey: Survey, tiles: Sequence[Tile]) -> list[City]:
    if not tiles or len(set(tiles)) < len(tiles):
        raise Refusal(OrderReason.NO_SUCH_CITY, phrase("Name each city that is to buy, once."))
    return [survey.own_city(tile) for tile in tiles]
