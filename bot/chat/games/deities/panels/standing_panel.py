"""What the realm does by itself: rally points, Militia and repeated purchases."""

from bot.chat.controls import Desk, Panel
from bot.chat.games.deities import lessons, previews
from bot.chat.games.deities.panels.footer import footer, heading, link
from bot.chat.games.deities.panels.place_panel import rally_button
from bot.chat.games.deities.routes.market import (
    Automating,
    KeepMana,
    MilitiaJoin,
    OpenMarket,
    OpenStanding,
    StopBuying,
)
from bot.chat.games.deities.routes.realm import NextOrder
from bot.chat.games.deities.routes.switch import Switch
from bot.chat.routes import Path, Route
from bot.chat.widgets import MENU_LENGTH, Button, Offer, Row, Tone, menu_of
from render.deities.text.standing import place_words, rally_line
from render.deities.text.words import (
    labels,
)
from render.language.words import tr
from rules.deities.model.actions import RealmOrder, RepeatPurchase, SetManaReserve, SetMilitia
from rules.deities.model.cities import City
from rules.deities.world.production import item_name
from rules.deities.world.survey import Survey
from rules.deities.world.view import WorldView

_RESERVES = (0, 10, 20, 30, 50, 75, 100, 150, 200)


def follow(desk: Desk[WorldView], route: Automating) -> Panel | RealmOrder:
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
        return Button(tr("Keep new Militia as soldiers"), MilitiaJoin(Switch.OFF).path, Tone.COMMIT)
    return Button(tr("New Militia join their city"), MilitiaJoin(Switch.ON).path, Tone.COMMIT)


def panel(desk: Desk[WorldView]) -> Panel:
    survey = previews.survey_of(desk)
    civ = survey.civ
    lines = [
        heading(OpenStanding),
        rally_line(survey, None),
        tr("New Militia **join their city**, and stop being repeated before it would go hungry.")
        if civ.militia_join
        else tr("New Militia serve as soldiers."),
        *(f"**{c.name}**: {orders}" for c in survey.cities if (orders := _orders(survey, c))),
    ]
    reserves = [
        Offer[Route](
            tr("Keep {mana} mana in reserve", mana=mana),
            KeepMana(mana),
            tr("Repeated purchases leave it alone"),
            mana == civ.mana_reserve,
        )
        for mana in sorted({*_RESERVES, civ.mana_reserve})
    ]
    rows: list[Row[Path]] = [
        [rally_button(), militia_button(survey), link(OpenMarket)],
        menu_of(tr("Mana reserve…"), reserves),
    ]
    buying = [
        Offer[Route](city.name, StopBuying((city.tile,)), str(item_name(survey.rules, city.buys)))
        for city in survey.cities
        if city.buys is not None
    ][:MENU_LENGTH]
    if buying:
        rows.append(menu_of(tr("Stop buying every turn, in…"), buying, len(buying)))
    return Panel("\n".join(lines), rows, footer(desk, NextOrder()), lesson=lessons.standing(survey))


def _orders(survey: Survey, city: City) -> str:
    orders = []
    if city.buys is not None:
        orders.append(tr("Buys {unit} every turn", unit=item_name(survey.rules, city.buys)))
    if city.repeats:
        orders.append(tr("Repeats its queue"))
    if city.rally is not None:
        orders.append(tr("Sends its units to {place}", place=place_words(survey, city.rally)))
    return labels(*orders)
