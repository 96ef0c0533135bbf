"""Orders for cities, and for the whole realm, read from a slash command's options."""

from contextlib import suppress
from typing import NamedTuple

from bot.chat.controls import Desk, Panel
from bot.chat.games.deities import items
from bot.chat.games.deities.panels import city_panel, market_panel, standing_panel
from bot.chat.games.deities.slash.keywords import ALL, AUTO, NOTHING, NOWHERE
from bot.chat.games.deities.slash.typed_orders import (
    on_turn,
    read_city,
    read_place,
    read_some,
)
from rules.core.refusal import Refusal
from rules.core.text.phrases import (
    phrase,
)
from rules.core.typed.lists import read_counted
from rules.core.typed.names import echo
from rules.deities.model.actions import (
    Buy,
    BuyIn,
    Hurry,
    Item,
    Order,
    OrderReason,
    Purse,
    RepeatPurchase,
    SetManaReserve,
    SetMilitia,
    SetQueue,
    SetRally,
    SetReserve,
)
from rules.deities.model.cities import City
from rules.deities.model.kinds import Kind
from rules.deities.world import production
from rules.deities.world.survey import Survey
from rules.deities.world.view import WorldView


class Asked(NamedTuple):
    """The options of `/city`, but for the city."""

    build: str = ""
    buy: str = ""
    repeat: bool | None = None
    rally: str = ""
    militia: str = ""
    hurry: str = ""


def city_order(desk: Desk[WorldView], typed: str, asked: Asked) -> Panel | Order:
    survey = on_turn(desk)
    city = None if ALL.is_typed(typed) else read_city(survey, typed)
    if asked.hurry:
        return _hurry(survey, city, asked)
    given = [n for n in ("build", "buy", "rally", "militia") if getattr(asked, n)]
    if len(given) > 1:
        message = phrase(
            "Give either `{one}` or `{other}`, one command for each.", one=given[0], other=given[1]
        )
        raise Refusal(OrderReason.LIMIT, message)
    if asked.repeat is not None and (asked.rally or asked.militia):
        raise Refusal(OrderReason.LIMIT, phrase("`repeat` goes only with `build` or `buy`."))
    if asked.rally:
        to = None if NOWHERE.is_typed(asked.rally) else read_place(desk, asked.rally)
        return SetRally(None if city is None else city.tile, to)
    if asked.militia:
        if city is not None:
            raise Refusal(
                OrderReason.LIMIT, phrase("`militia` holds for every city. Give `city:all`.")
            )
        return SetMilitia(asked.militia == "join")
    only_buys = city is not None and city.buys is not None and not city.repeats
    if asked.buy or (only_buys and asked == Asked(repeat=False)):
        return _purchase(survey, city, asked._replace(buy=asked.buy or NOTHING.value))
    if asked.build or asked.repeat is not None:
        return _queue(survey, city, asked)
    return standing_panel.panel(desk) if city is None else city_panel.panel(desk, city)


def _items(survey: Survey, typed: str) -> list[Item]:
    return read_some(typed, items.by_name(survey))


def _hurry(survey: Survey, city: City | None, asked: Asked) -> Hurry:
    if city is None or asked != Asked(build=asked.build, hurry=asked.hurry):
        raise Refusal(
            OrderReason.LIMIT, phrase("`hurry` takes one city, and goes only with `build`.")
        )
    in_hand = city.queue[:1] or [holding.value for holding in production.unbuilt(city)[:1]]
    named = _items(survey, asked.build) if asked.build else in_hand
    if len(named) != 1 or (holding := production.holding_of(named[0])) is None:
        raise Refusal(OrderReason.CANNOT_BUILD, phrase("Name one holding to hurry, in `build`."))
    return Hurry(city.tile, holding.value, Purse(asked.hurry))


def _queue(survey: Survey, city: City | None, asked: Asked) -> SetQueue:
    if city is None:
        raise Refusal(OrderReason.NO_SUCH_CITY, phrase("Each city has its own queue. Name one."))
    if not asked.build and not city.queue:
        raise Refusal(
            OrderReason.NO_TARGET, phrase("{city} has no queue. Give `build` too.", city=city.name)
        )
    if AUTO.is_typed(asked.build):
        return SetQueue(city.tile, ())
    queue = tuple(_items(survey, asked.build)) if asked.build else city.queue
    return SetQueue(city.tile, queue, bool(asked.repeat))


def _purchase(survey: Survey, city: City | None, asked: Asked) -> Buy | BuyIn | RepeatPurchase:
    cities = survey.cities if city is None else [city]
    if NOTHING.is_typed(asked.buy):
        once = city and (city.buys is None or (survey.terms.sealed and city.purchase))
        if city and once and not asked.repeat:
            return Buy(city.tile, None)
        return RepeatPurchase(tuple(each.tile for each in cities), None)
    unit, *more = _items(survey, asked.buy)
    if more:
        raise Refusal(OrderReason.LIMIT, phrase("Mana buys one unit for each city and turn."))
    if city is None:
        able = market_panel.sellers if asked.repeat else market_panel.buyers
        cities = able(survey, unit) or cities
    tiles = tuple(each.tile for each in cities)
    if asked.repeat:
        return RepeatPurchase(tiles, unit)
    return BuyIn(tiles, unit) if city is None else Buy(city.tile, unit)


def reserve(faith: int | None, mana: int | None) -> SetReserve | SetManaReserve:
    if faith is not None and mana is None:
        return SetReserve(faith)
    if mana is not None and faith is None:
        return SetManaReserve(mana)
    raise Refusal(OrderReason.LIMIT, phrase("Give either `faith` or `mana`, one command for each."))


def check_name(survey: Survey, kind: Kind) -> None:
    """Refuse a design that could not be asked for by its name."""
    with suppress(Refusal):
        read = read_counted(kind.name, items.by_name(survey) | {kind.label: kind})
        if read == [kind] and not (AUTO.is_typed(kind.name) or NOTHING.is_typed(kind.name)):
            return
    message = phrase(
        "In a typed order, {name} means something else. Pick another name.", name=echo(kind.name)
    )
    raise Refusal(OrderReason.BAD_DESIGN, message)
