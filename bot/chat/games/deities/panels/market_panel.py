"""All of a turn's purchases."""

from contextlib import suppress
from itertools import islice

from bot.chat.controls import Desk, Panel
from bot.chat.games.deities import lessons, previews
from bot.chat.games.deities.items import item_id, read_item
from bot.chat.games.deities.panels import chances, hurry_panel
from bot.chat.games.deities.panels.footer import footer, heading, link
from bot.chat.games.deities.routes.market import (
    BuyEveryTurn,
    BuyGuards,
    BuyNow,
    OpenMarket,
    ShopFor,
    Shopping,
)
from bot.chat.games.deities.routes.realm import AskToEnd, OpenRealm
from bot.chat.routes import Path, Route
from bot.chat.widgets import MENU_LENGTH, Button, Offer, Row, Tone, menu_of
from render.deities.text.standing import purchases_due, purchases_missed
from render.deities.text.words import (
    amount_of,
    labels,
)
from render.language.words import tr, tr_c, tr_n
from rules.core.refusal import Refusal
from rules.core.text.phrases import (
    joined,
)
from rules.deities.model.actions import BuyIn, Purse, RepeatPurchase
from rules.deities.model.cities import City
from rules.deities.model.events import Ordered
from rules.deities.model.kinds import UnitType
from rules.deities.orders import choices, purchases
from rules.deities.orders.city_orders import free_mana
from rules.deities.world import production
from rules.deities.world.production import item_name
from rules.deities.world.survey import Survey
from rules.deities.world.view import WorldView


def follow(desk: Desk[WorldView], route: Shopping) -> Panel | BuyIn | RepeatPurchase:
    if isinstance(route, OpenMarket):
        return panel(desk)
    survey = previews.survey_of(desk)
    unit = read_item(survey, route.item)
    match route:
        case ShopFor():
            return panel(desk, unit)
        case BuyNow(_, cities):
            return BuyIn(cities or tuple(city.tile for city in _free_buyers(survey, unit)), unit)
        case BuyGuards(_, cities):
            return BuyIn(cities, unit, garrison=True)
        case BuyEveryTurn(_, cities):
            return RepeatPurchase(cities or tuple(c.tile for c in sellers(survey, unit)), unit)


def needs_a_visit(desk: Desk[WorldView], survey: Survey) -> bool:
    """Whether a city that has no purchase to make could buy something with the spare mana."""
    spare = purchases.spare_mana(survey)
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


def _free_buyers(survey: Survey, unit: UnitType) -> list[City]:
    """A city buys once a turn, so one tap for all leaves out any that repeats another unit."""
    able = buyers(survey, unit)
    return [city for city in able if city.buys in (None, unit)] or able


def panel(desk: Desk[WorldView], unit: UnitType | None = None) -> Panel:
    survey = previews.survey_of(desk)
    made = production.unit_types(survey.rules, survey.civ, academy=True)
    if not (units := [each for each in made if sellers(survey, each)]):
        return Panel(tr("Mana buys units in cities, and you have none."), footer=footer(desk))
    chosen = unit if unit is not None and unit in units else _likeliest(survey, units)
    offers = [
        previews.purchase_choice(survey.rules, each)
        .leading_to(ShopFor(item_id(each)))
        ._replace(picked=each == chosen)
        for each in units
    ]
    # How things stand is told on arrival, and not again after each pick or purchase.
    given = (news.fact.order for news in desk.latest if isinstance(news.fact, Ordered))
    arriving = unit is None and not any(isinstance(o, BuyIn | RepeatPurchase) for o in given)
    state = _state(desk, survey) if arriving else []
    rows, repeating = _ways_to_buy(desk.view, survey, chosen)
    return Panel(
        "\n".join([heading(OpenMarket), _purse(survey), *state]),
        [menu_of(tr("Unit…"), offers), *rows],
        [link(OpenRealm), *hurry_panel.buttons(survey)],
        lesson=lessons.market(survey, repeating),
    )


def _purse(survey: Survey) -> str:
    mana = amount_of(Purse.MANA, f"**{free_mana(survey)}**")
    kept = tr("{mana} in reserve", mana=survey.civ.mana_reserve) if survey.civ.mana_reserve else ""
    return labels(f"{mana} (+{survey.mana_income})", kept)


def _likeliest(survey: Survey, units: list[UnitType]) -> UnitType:
    """Return the dearest soldier that more cities could repeat, or the best that most sell."""
    for unit in chances.usual_soldiers(survey):
        if any(city.buys != unit for city in sellers(survey, unit)):
            return unit
    kind = survey.rules.kind
    return max(units, key=lambda u: (len(sellers(survey, u)), kind(u).attack, kind(u).power))


def _state(desk: Desk[WorldView], survey: Survey) -> list[str]:
    rules = survey.rules
    bought = joined(
        tr("{item} in {cities}", item=item_name(rules, city.purchase), cities=city.name)
        for city in survey.cities
        if city.purchase is not None
    )
    lines = [*purchases_due(survey), *purchases_missed(desk.view, survey)]
    if bought and survey.terms.sealed:
        lines.insert(0, tr("To be bought: {items}.", items=bought))
    return lines or [tr("A city buys one unit a turn.")]


def _ways_to_buy(
    view: WorldView, survey: Survey, unit: UnitType
) -> tuple[list[Row[Path]], Button[Route] | None]:
    """Return the rows, and among their buttons the one that buys the unit every turn."""
    sheet, item = survey.rules.sheet(unit), item_id(unit)
    name, most = sheet.kind.label, free_mana(survey) // sheet.cost
    now, everywhere = buyers(survey, unit), sellers(survey, unit)
    always = [city for city in everywhere if city.buys != unit]
    rows: list[Row[Path]] = []
    buttons, repeating = [], None
    if len(now) > 1:
        once = [_city(survey, c, BuyNow(item, (c.tile,))) for c in now[:MENU_LENGTH]]
        rows.append(menu_of(tr("Buy now in…"), once, min(most, len(once))))
    if 0 < len(free := _free_buyers(survey, unit)) <= most:
        label = tr("Buy {unit} in {cities}", unit=name, cities=_all(free))
        price = amount_of(Purse.MANA, len(free) * sheet.cost)
        buttons.append(Button(f"{label} ({price})", BuyNow(item).path, Tone.COMMIT))
    if len(everywhere) > 1 and always:
        each = [_city(survey, c, BuyEveryTurn(item, (c.tile,))) for c in always[:MENU_LENGTH]]
        rows.append(menu_of(tr("Every turn in…"), each, len(each)))
    if always:
        label = tr("{unit} every turn in {cities}", unit=name, cities=_all(everywhere))
        repeating = Button[Route](label, BuyEveryTurn(item))
        buttons.append(Button(label, repeating.to.path, Tone.COMMIT))
    done = Button(tr_c("a button", "Done"), AskToEnd().path, Tone.LEAD)
    return [*rows, [*buttons, *islice(chances.purchases(view, survey), 2), done]], repeating


def _city(survey: Survey, city: City, route: Route) -> Offer[Route]:
    facts = labels(
        tr("{unit} every turn", unit=item_name(survey.rules, city.buys)) if city.buys else "",
        tr("An enemy can attack it") if (threat := survey.worst_threat(city.tile)) else "",
    )
    return Offer(f"⚠ {city.name}" if threat else city.name, route, facts or None)


def _all(cities: list[City]) -> str:
    return tr_n("{count} city", "{count} cities", len(cities)) if cities[1:] else cities[0].name
