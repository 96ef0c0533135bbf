"""Paying to have a holding next turn."""

from bot.chat.controls import Desk, Panel
from bot.chat.games.deities import previews
from bot.chat.games.deities.panels.footer import footer
from bot.chat.games.deities.routes.cities import Hurrying, HurryPage, HurryWith, OpenHurry
from bot.chat.games.deities.routes.realm import AskToEnd
from bot.chat.routes import Path, Route
from bot.chat.widgets import Button, Offer, Row, menu_of, paged_menu
from render.deities.text.words import (
    amount_of,
    labels,
)
from render.language.words import tr
from rules.core.text.phrases import (
    either,
)
from rules.deities.model.actions import Hurry, Purse
from rules.deities.model.cities import City, Holding
from rules.deities.model.grid import Tile
from rules.deities.orders import choices, hurrying
from rules.deities.world.survey import Survey
from rules.deities.world.view import WorldView


def follow(desk: Desk[WorldView], route: Hurrying) -> Panel | Hurry:
    match route:
        case OpenHurry(city):
            return _panel(desk, city)
        case HurryPage(page):
            return _panel(desk, None, page)
        case HurryWith(city, purse, holding):
            return Hurry(city, holding, purse)


def _able(survey: Survey) -> list[City]:
    """Return the cities where the seat can pay for a holding, the cheapest first."""
    able = (city for city in survey.cities if any(choices.hurries(survey, city)))
    return sorted(able, key=lambda city: hurrying.lacking(survey, city))


def buttons(survey: Survey, city: City | None = None) -> list[Button[Path]]:
    """Return the way here, if there is anything to hurry in that city, or in any."""
    able = any(choices.hurries(survey, city)) if city else _able(survey)
    route = OpenHurry(city.tile if city else None)
    return [Button(tr("Hurry a holding…"), route.path)] if able else []


def _panel(desk: Desk[WorldView], tile: Tile | None, page: int = 0) -> Panel:
    survey, back = previews.survey_of(desk), footer(desk, AskToEnd())
    if not (able := _able(survey)):
        return Panel(tr("You cannot pay for a holding in any city now."), footer=back)
    city = next((city for city in able if city.tile == tile), able[0])
    cities = [Offer[Route](c.name, OpenHurry(c.tile), _prices(survey, c), c == city) for c in able]
    rows: list[Row[Path]] = [paged_menu(tr("City…"), cities, page, HurryPage)] if able[1:] else []
    for purse in Purse:
        offers = [
            Offer[Route](
                str(Holding(order.holding).label),
                HurryWith(city.tile, purse, order.holding),
                previews.item_effect(survey.rules, order.holding),
            )
            for order in choices.hurries(survey, city)
            if order.purse is purse
        ]
        if offers:
            price = amount_of(purse, hurrying.price(survey, city, purse))
            rows.append(menu_of(tr("Hurry for {price}…", price=price), offers))
    lines = [
        f"### {tr('Hurry in {city}', city=city.name)}",
        labels(*(amount_of(purse, f"**{hurrying.means(survey, purse)}**") for purse in Purse)),
        tr("Ready next turn, it scores {points}.", points=survey.rules.holding_points),
    ]
    return Panel("\n".join(lines), rows, back)


def _prices(survey: Survey, city: City) -> str:
    return str(either(amount_of(purse, hurrying.price(survey, city, purse)) for purse in Purse))
