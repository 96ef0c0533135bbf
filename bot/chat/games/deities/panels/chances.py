"""Single taps for what is worth doing now, though nothing asks for an order."""

from collections.abc import Iterator
from itertools import chain, islice

from bot.chat.games.deities import previews
from bot.chat.games.deities.items import item_id
from bot.chat.games.deities.panels import army_offers
from bot.chat.games.deities.routes.armies import MarchTo
from bot.chat.games.deities.routes.cities import HurryWith
from bot.chat.games.deities.routes.market import BuyGuards, BuyNow
from bot.chat.routes import Path
from bot.chat.widgets import Button
from render.deities.text.words import (
    amount_of,
    army_name,
)
from render.language.words import tr
from rules.core.text.phrases import (
    listed,
)
from rules.deities.abilities.records import CHOSEN
from rules.deities.computer import economy
from rules.deities.computer.outlook import Outlook, Temper
from rules.deities.model.abilities import Ability
from rules.deities.model.actions import Purse, Use
from rules.deities.model.armies import Army
from rules.deities.model.grid import Tile
from rules.deities.orders import choices, hurrying
from rules.deities.world.danger import might
from rules.deities.world.production import item_name
from rules.deities.world.survey import Survey
from rules.deities.world.view import WorldView

_MOST, _ATTACKS = 4, 2


def at_the_end(view: WorldView, survey: Survey) -> list[Button[Path]]:
    unasked = [army for army in survey.armies if not (choices.needs_order(army) or army.bold)]
    found = chain(
        purchases(view, survey),
        _attacks(survey, unasked),
        _gifts(view, survey, unasked),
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


def _attacks(survey: Survey, armies: list[Army]) -> Iterator[Button[Path]]:
    best: dict[Tile, Army] = {}
    for army in sorted(armies, key=lambda army: might(army.units)):
        for tile in army_offers.targets(survey, army):
            if might(army.units) > might(survey.enemy_units(tile)):
                best[tile] = army
    prizes = sorted(best, key=lambda t: (not survey.city_at(t), -might(survey.enemy_units(t))))
    for tile, army in ((tile, best[tile]) for tile in prizes[:_ATTACKS]):
        if not army_offers.is_poor(survey, army, tile):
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
                yield Button(f"{army_name(army.number)}: {offer.label}", offer.value.path)


def _hurry(view: WorldView, survey: Survey) -> Iterator[Button[Path]]:
    if order := economy.hurry(Outlook(survey, Temper(), view.scores)):
        city, holding = survey.own_city(order.city), item_name(survey.rules, order.holding)
        label = tr("Hurry {holding} in {city}", holding=holding, city=city.name)
        price = amount_of(order.purse, hurrying.price(survey, city, order.purse))
        yield Button(f"{label} ({price})", HurryWith(city.tile, order.purse, order.holding).path)
