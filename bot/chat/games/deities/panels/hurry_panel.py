"""Paying to have a holding next turn."""

from bot.chat.controls import Desk, Panel
from bot.chat.games.deities import previews
from bot.chat.games.deities.panels.footer import footer
from bot.chat.games.deities.routes.cities import Hurrying, HurryPage, HurryWith, OpenHurry
from bot.chat.games.deities.routes.realm import AskToEnd
from bot.chat.routes import Path, Route
from bot.chat.widgets import Button, Offer, Row, menu_of, paged_menu
from rules.deities.model.actions import Hurry, Purse
from rules.deities.model.cities import City, Holding
from rules.deities.model.grid import Tile
from rules.deities.orders import choices, hurrying
from rules.deities.rulebook import holding_effect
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
    """Return the cities where the seat can pay for one, the cheapest first."""
    able = (city for city in survey.cities if any(choices.hurries(survey, city)))
    return sorted(able, key=lambda city: hurrying.lacking(survey, city))


def buttons(survey: Survey, city: City | None = None) -> list[Button[Path]]:
    """Return the way here, if there is anything to hurry in that city, or in any."""
    able = any(choices.hurries(survey, city)) if city else _able(survey)
    return [Button("Hurry a holding…", OpenHurry(city.tile if city else None).path)] if able else []


def _panel(desk: Desk[WorldView], tile: Tile | None, page: int = 0) -> Panel:
    survey = previews.survey_of(desk)
    if not (able := _able(survey)):
        return Panel(
            "You cannot pay for a holding in any city now.", footer=footer(desk, AskToEnd())
        )
    city = next((city for city in able if city.tile == tile), able[0])
    cities = [Offer[Route](c.name, OpenHurry(c.tile), _prices(survey, c), c == city) for c in able]
    rows: list[Row[Path]] = [paged_menu("City…", cities, page, HurryPage)] if len(able) > 1 else []
    for purse in Purse:
        offers = [
            Offer[Route](
                str(Holding(order.holding).label),
                HurryWith(city.tile, purse, order.holding),
                str(holding_effect(survey.rules, Holding(order.holding))),
            )
            for order in choices.hurries(survey, city)
            if order.purse is purse
        ]
        if offers:
            rows.append(
                menu_of(f"Hurry for {hurrying.price(survey, city, purse)} {purse}…", offers)
            )
    points = survey.rules.holding_points
    means = " · ".join(f"**{hurrying.means(survey, purse)}** {purse}" for purse in Purse)
    lines = [
        f"### Hurry a holding in {city.name}",
        means,
        f"It goes first in the queue, is finished next turn, and scores {points}.",
        f"The city lacks {hurrying.lacking(survey, city)} labor for that: {_prices(survey, city)}.",
    ]
    return Panel("\n".join(lines), rows, footer(desk, AskToEnd()))


def _prices(survey: Survey, city: City) -> str:
    return " or ".join(f"{hurrying.price(survey, city, purse)} {purse}" for purse in Purse)
