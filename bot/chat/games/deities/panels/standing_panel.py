"""What the realm does by itself: rally points, Militia and repeated purchases."""

from bot.chat.controls import Desk, Panel
from bot.chat.games.deities import lessons, previews
from bot.chat.games.deities.panels.footer import footer
from bot.chat.games.deities.panels.market_panel import PURCHASES
from bot.chat.games.deities.routes.market import (
    KeepMana,
    MilitiaJoin,
    OpenStanding,
    Standing,
    StopBuying,
)
from bot.chat.games.deities.routes.places import Aim, PickPlace, PlaceFor
from bot.chat.games.deities.routes.realm import NextOrder
from bot.chat.games.deities.routes.switch import Switch
from bot.chat.routes import Path, Route
from bot.chat.widgets import MENU_LENGTH, Button, Offer, Row, Tone, menu_of
from render.deities.text.standing import place_words, rally_line
from rules.deities.model.actions import RealmOrder, RepeatPurchase, SetManaReserve, SetMilitia
from rules.deities.model.cities import City
from rules.deities.world.production import item_name
from rules.deities.world.survey import Survey
from rules.deities.world.view import WorldView

RALLY = Button("Rally point…", PickPlace(PlaceFor(Aim.RALLY)).path)
_RESERVES = (0, 10, 20, 30, 50, 75, 100, 150, 200)


def follow(desk: Desk[WorldView], route: Standing) -> Panel | RealmOrder:
    match route:
        case OpenStanding():
            return panel(desk)
        case StopBuying(cities):
            return RepeatPurchase(cities, None)
        case KeepMana(mana):
            return SetManaReserve(mana)
        case MilitiaJoin(switch):
            return SetMilitia(switch is Switch.ON)


def militia_button(survey: Survey) -> Button[Path]:
    if survey.civ.militia_join:
        return Button("Keep new Militia as soldiers", MilitiaJoin(Switch.OFF).path, Tone.COMMIT)
    return Button("New Militia join their city", MilitiaJoin(Switch.ON).path, Tone.COMMIT)


def panel(desk: Desk[WorldView]) -> Panel:
    survey = previews.survey_of(desk)
    civ = survey.civ
    lines = [
        "### Standing orders",
        rally_line(survey, None),
        "New Militia **join their city**, and stop being repeated before it would go hungry."
        if civ.militia_join
        else "New Militia serve as soldiers.",
        *(f"**{c.name}** {orders}." for c in survey.cities if (orders := _orders(survey, c))),
    ]
    reserves = [
        Offer[Route](
            f"Keep {mana} mana in reserve",
            KeepMana(mana),
            "Repeated purchases leave it alone",
            mana == civ.mana_reserve,
        )
        for mana in sorted({*_RESERVES, civ.mana_reserve})
    ]
    rows: list[Row[Path]] = [[RALLY, militia_button(survey), PURCHASES], menu_of("Mana…", reserves)]
    buying = [
        Offer[Route](city.name, StopBuying((city.tile,)), str(item_name(survey.rules, city.buys)))
        for city in survey.cities
        if city.buys is not None
    ][:MENU_LENGTH]
    if buying:
        rows.append(menu_of("Stop buying every turn, in…", buying, len(buying)))
    return Panel("\n".join(lines), rows, footer(desk, NextOrder()), lesson=lessons.standing(survey))


def _orders(survey: Survey, city: City) -> str:
    orders = []
    if city.buys is not None:
        orders.append(f"buys {item_name(survey.rules, city.buys)} every turn")
    if city.repeats:
        orders.append("repeats its queue")
    if city.rally is not None:
        orders.append(f"sends its units to {place_words(survey, city.rally)}")
    return ", ".join(orders)
