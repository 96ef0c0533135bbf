"""Single taps for what is worth doing now, though nothing asks for an order."""

from collections.abc import Iterator
from itertools import chain, islice

from bot.chat.games.deities import previews
from bot.chat.games.deities.items import item_id
from bot.chat.games.deities.panels import army_offers
from bot.chat.games.deities.routes.armies import MarchTo
from bot.chat.games.deities.routes.cities import HurryWith
from bot.chat.games.deities.routes.market import BuyEveryTurn, BuyGuards, BuyNow
from bot.chat.routes import Path
from bot.chat.widgets import Button
from render.deities.text.words import (
    amount_of,
    army_name,
)
from render.language.words import tr, tr_n
from rules.core.text.phrases import (
    listed,
)
from rules.deities.abilities.records import CHOSEN
from rules.deities.computer import economy
from rules.deities.computer.outlook import Outlook, Temper
from rules.deities.model.abilities import Ability
from rules.deities.model.actions import Purse, Use
from rules.deities.model.armies import Army
from rules.deities.model.cities import City
from rules.deities.model.grid import Tile
from rules.deities.model.kinds import UnitType
from rules.deities.orders import choices, hurrying
from rules.deities.orders.standing import growth
from rules.deities.world.danger import might
from rules.deities.world.production import for_sale, item_name
from rules.deities.world.survey import Survey
from rules.deities.world.view import WorldView

_MOST, _TARGETS, _MILITIA_UNDER_WAY = 3, 2, 2
_GOOD = 0.65
"""The least chance at which an attack is worth breaking into an army's order."""


def at_the_end(view: WorldView, survey: Survey) -> list[Button[Path]]:
    """Return the best few, with one attack at most. Each that is taken makes room for the next."""
    unasked = [army for army in survey.armies if not (choices.needs_order(army) or army.bold)]
    found = chain(
        purchases(view, survey),
        islice(_attacks(survey, unasked), 1),
        _gifts(view, survey, unasked),
        repeats(view, survey),
        _hurry(view, survey),
    )
    return list(islice(found, _MOST))


def purchases(view: WorldView, survey: Survey) -> Iterator[Button[Path]]:
    for order in economy.urgent_purchases(Outlook(survey, Temper(), view.scores)):
        sheet, names = (
            survey.rules.sheet(order.unit),
            (survey.own_city(t).name for t in order.cities),
        )
        if order.garrison:
            aim = tr("Defend {cities}: {unit}", cities=listed(names), unit=sheet.kind.label)
        else:
            aim = tr("Buy {unit} in {cities}", cities=listed(names), unit=sheet.kind.label)
        route = (BuyGuards if order.garrison else BuyNow)(item_id(order.unit), order.cities)
        price = amount_of(Purse.MANA, len(order.cities) * sheet.cost)
        yield Button(f"{aim} ({price})", route.path)


def usual_soldiers(survey: Survey) -> list[UnitType]:
    """Return what cities buy every turn, but for Militia, the dearest first."""
    bought = dict.fromkeys(city.buys for city in survey.cities)
    soldiers = (unit for unit in bought if unit is not None and unit != "militia")
    return sorted(soldiers, key=lambda unit: -survey.rules.sheet(unit).cost)


def repeats(view: WorldView, survey: Survey) -> Iterator[Button[Path]]:
    """Offer a city what the others repeat: Militia while it is small and fed, then soldiers."""
    if not (survey.turns_to_come and any(city.buys for city in survey.cities)):
        return
    open_to_change = (None, "militia") if survey.civ.militia_join else (None,)
    outlook = Outlook(survey, Temper(), view.scores)
    wishes: dict[UnitType, list[City]] = {}
    for city in (city for city in survey.cities if city.buys in open_to_change):
        small = survey.civ.militia_join and (city.citizens < outlook.temper.grown or outlook.ending)
        grows = small and growth.feeds(view, city, _MILITIA_UNDER_WAY)
        sold = for_sale(survey.rules, survey.civ, city)
        units = ["militia"] if grows else usual_soldiers(survey)
        if (unit := next((unit for unit in units if unit in sold), None)) and unit != city.buys:
            wishes.setdefault(unit, []).append(city)
    for unit, cities in islice(wishes.items(), 1):
        names = (
            cities[0].name
            if len(cities) == 1
            else tr_n("{count} more city", "{count} more cities", len(cities))
        )
        label = tr(
            "{unit} every turn in {cities}", unit=item_name(survey.rules, unit), cities=names
        )
        yield Button(label, BuyEveryTurn(item_id(unit), tuple(city.tile for city in cities)).path)


def _attacks(survey: Survey, armies: list[Army]) -> Iterator[Button[Path]]:
    best: dict[Tile, Army] = {}
    for army in sorted(armies, key=lambda army: might(army.units)):
        for tile in army_offers.targets(survey, army):
            if might(army.units) > might(survey.enemy_units(tile)):
                best[tile] = army
    cities = [tile for tile, army in best.items() if survey.city_at(tile) and not army.flying]
    prizes = sorted(best, key=lambda t: (t not in cities, -might(survey.enemy_units(t))))
    for tile, army in ((tile, best[tile]) for tile in prizes[:_TARGETS]):
        if not army_offers.is_poor(survey, army, tile, _GOOD):
            label = previews.destination(survey, army, tile).label
            yield Button(f"{army_name(army.number)}: {label}", MarchTo(army.number, tile).path)


def _gifts(view: WorldView, survey: Survey, armies: list[Army]) -> Iterator[Button[Path]]:
    """Offer each miracle once, whichever priest would work it."""
    offered = set()
    for army in (army for army in armies if any(u.can(Ability.PRAY) for u in army.units)):
        for deed in choices.legal_deeds(survey, army):
            if not isinstance(deed, Use) or deed.ability in offered:
                continue
            if CHOSEN[deed.ability].reminded:
                offered.add(deed.ability)
                offer = previews.deed_choice(view, survey, army, deed)
                yield Button(offer.label, offer.value.path)


def _hurry(view: WorldView, survey: Survey) -> Iterator[Button[Path]]:
    if order := economy.hurry(Outlook(survey, Temper(), view.scores)):
        city, holding = survey.own_city(order.city), item_name(survey.rules, order.holding)
        label = tr("Hurry {city}'s {holding}", holding=holding, city=city.name)
        price = amount_of(order.purse, hurrying.price(survey, city, order.purse))
        yield Button(f"{label} ({price})", HurryWith(city.tile, order.purse, order.holding).path)
