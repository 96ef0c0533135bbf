"""All of a turn's purchases."""

from contextlib import suppress
from itertools import islice

from bot.chat.controls import Desk, Panel
from bot.chat.games.deities import lessons, previews
from bot.chat.games.deities.panels import chances, hurry_panel
from bot.chat.games.deities.panels.city_panel import read_item
from bot.chat.games.deities.panels.footer import REALM, footer
from bot.chat.games.deities.routes.market import (
    BuyEveryTurn,
    BuyGuards,
    BuyNow,
    OpenMarket,
    ShopFor,
    Shopping,
)
from bot.chat.games.deities.routes.realm import AskToEnd
from bot.chat.routes import Path, Route
from bot.chat.widgets import MENU_LENGTH, Button, Offer, Row, Tone, menu_of
from render.deities.text.standing import purchases_due
from rules.core.refusal import Refusal
from rules.core.text.names import fold
from rules.deities.model.actions import BuyIn, RepeatPurchase
from rules.deities.model.cities import City
from rules.deities.model.kinds import UnitType
from rules.deities.orders import choices, purchases
from rules.deities.orders.city_orders import free_mana
from rules.deities.rulebook import summary
from rules.deities.world import production
from rules.deities.world.income import mana_income
from rules.deities.world.production import item_name
from rules.deities.world.survey import Survey
from rules.deities.world.view import WorldView

PURCHASES = Button("Purchases", OpenMarket().path)
_DONE = Button("Done", AskToEnd().path, Tone.LEAD)


def follow(desk: Desk[WorldView], route: Shopping) -> Panel | BuyIn | RepeatPurchase:
    if isinstance(route, OpenMarket):
        return panel(desk)
    survey = previews.survey_of(desk)
    unit = read_item(survey, route.item)
    match route:
        case ShopFor():
            return panel(desk, unit)
        case BuyNow(_, cities):
            return BuyIn(cities or tuple(city.tile for city in buyers(survey, unit)), unit)
        case BuyGuards(_, cities):
            return BuyIn(cities, unit, garrison=True)
        case BuyEveryTurn(_, cities):
            return RepeatPurchase(cities or tuple(c.tile for c in sellers(survey, unit)), unit)


def needs_a_visit(desk: Desk[WorldView], survey: Survey) -> bool:
    """Whether a city that has no purchase to make could buy something with the spare mana."""
    spare = purchases.spare_mana(survey) - survey.civ.mana_reserve
    idle = (city for city in survey.cities if city.purchase is None and city.buys is None)
    offers = (buy.unit for city in idle for buy in choices.purchases(survey, city) if buy.unit)
    in_time = desk.view.world.turns_to_come(desk.seat) > 0
    return in_time and any(survey.rules.sheet(unit).cost <= spare for unit in offers)


def sellers(survey: Survey, unit: UnitType) -> list[City]:
    return [c for c in survey.cities if unit in production.for_sale(survey.rules, survey.civ, c)]


def buyers(survey: Survey, unit: UnitType) -> list[City]:
    """Return the cities that have not bought yet, and could buy it now."""
    found = []
    for city in (city for city in survey.cities if city.purchase is None):
        with suppress(Refusal):
            purchases.check_buy_in(survey, BuyIn((city.tile,), unit))
            found.append(city)
    return found


def panel(desk: Desk[WorldView], unit: UnitType | None = None) -> Panel:
    survey = previews.survey_of(desk)
    rules, mana = survey.rules, free_mana(survey)
    units = [
        u for u in production.unit_types(rules, survey.civ, academy=True) if sellers(survey, u)
    ]
    if not units:
        return Panel("Mana buys units in cities, and you have none.", footer=footer(desk))
    chosen = unit if unit is not None and unit in units else _likeliest(survey, units)
    sheets = [rules.sheet(unit) for unit in units]
    offers = [
        Offer[Route](
            f"{s.kind.name} ({s.cost} mana)",
            ShopFor(fold(s.kind.name)),
            str(summary(s.kind)),
            s.type == chosen,
        )
        for s in sheets
    ]
    reserve = f", of which {kept} is in reserve" if (kept := survey.civ.mana_reserve) else ""
    lines = [
        "### Purchases",
        f"**{mana}** mana (+{mana_income(desk.view.world, desk.seat)} a turn){reserve}. "
        "A city buys one unit a turn.",
        *(f"**{city.name}**: {_state(survey, city)}" for city in survey.cities),
        *purchases_due(desk.view, survey),
    ]
    rows = [menu_of("Unit…", offers), *_ways_to_buy(survey, chosen)]
    return Panel(
        "\n".join(lines),
        rows,
        [REALM, *hurry_panel.buttons(survey)],
        lesson=lessons.market(survey, rows),
    )


def _likeliest(survey: Survey, units: list[UnitType]) -> UnitType:
    """Return the strongest soldier that the most cities sell."""
    kind = survey.rules.kind
    return max(units, key=lambda u: (len(sellers(survey, u)), kind(u).attack, kind(u).power))


def _state(survey: Survey, city: City) -> str:
    facts = []
    if city.purchase is not None:
        verb = "will buy" if survey.terms.sealed else "has bought"
        facts.append(f"{verb} {item_name(survey.rules, city.purchase)}")
    if city.buys is not None:
        facts.append(f"{item_name(survey.rules, city.buys)} every turn")
    if survey.room_at(city.tile) < 1:
        facts.append("full")
    return "; ".join(facts or ["no purchase"]) + (" ⚠" if survey.worst_threat(city.tile) else "")


def _ways_to_buy(survey: Survey, unit: UnitType) -> list[Row[Path]]:
    sheet = survey.rules.sheet(unit)
    name, item, most = sheet.kind.name, fold(sheet.kind.name), free_mana(survey) // sheet.cost
    now, always = buyers(survey, unit), [c for c in sellers(survey, unit) if c.buys != unit]
    rows: list[Row[Path]] = []
    buttons = []
    if len(now) > 1:
        once = [Offer[Route](c.name, BuyNow(item, (c.tile,))) for c in now[:MENU_LENGTH]]
        rows.append(menu_of(f"Buy {name} now, in…", once, min(most, len(once))))
    if 0 < len(now) <= most:
        label = f"Buy {name} in {_all(now)} ({len(now) * sheet.cost} mana)"
        buttons.append(Button(label, BuyNow(item).path, Tone.COMMIT))
    if len(everywhere := sellers(survey, unit)) > 1 and always:
        each = [Offer[Route](c.name, BuyEveryTurn(item, (c.tile,))) for c in always[:MENU_LENGTH]]
        rows.append(menu_of(f"Buy {name} every turn, in…", each, len(each)))
    if always:
        label = f"{name} every turn in {_all(everywhere)}"
        buttons.append(Button(label, BuyEveryTurn(item).path, Tone.COMMIT))
    return [*rows, [*buttons, *islice(chances.purchases(survey), 2), _DONE]]


def _all(cities: list[City]) -> str:
    return cities[0].name if len(cities) == 1 else f"{len(cities)} cities"
