"""Having a recruit repeat."""

from functools import partial

from bot.chat.controls import Desk, Panel
from bot.chat.games.siege.war import previews
from bot.chat.games.siege.war.routes import (
    OpenStanding,
    Repeating,
    RepeatPage,
    RepeatUnits,
)
from bot.chat.routes import Path, Route
from bot.chat.widgets import Menu, Offer, back_to, paged_menu
from render.language.words import tr
from render.siege.war import standing as words
from render.siege.war.position import hex_label
from rules.core.hexes import Hex
from rules.siege.war import economy, standing
from rules.siege.war.actions import Repeat
from rules.siege.war.events import RepeatReport, Report
from rules.siege.war.state import War


def follow(desk: Desk[War], route: Repeating) -> Panel | Repeat:
    if isinstance(route, RepeatUnits):
        return Repeat(route.at, route.unit, route.count)
    page = route.page if isinstance(route, RepeatPage) else 0
    return Panel(
        "### " + tr("Repeat a recruit at {hex}", hex=desk.view.board.grid.name(route.at)),
        [menu(desk, route.at, page)],
        [back_to(OpenStanding(0))],
        previews.picture(desk, route.at),
        tr("It recruits now, and then as you end each turn, with what you have left."),
    )


def sites(desk: Desk[War]) -> list[Offer[Hex]]:
    """Offer every place of recruiting, since a repeat can wait for the means and the room."""
    return [Offer(hex_label(desk.view, at), at) for at in economy.sites(desk.view, desk.seat)]


def menu(desk: Desk[War], at: Hex, page: int = 0) -> Menu[Path]:
    war, seat = desk.view, desk.seat
    offers: list[Offer[Route]] = [
        Offer(
            words.quota(war, unit, count),
            RepeatUnits(at, unit, count),
            _at_once(war, standing.trial(war, seat, Repeat(at, unit, count))),
        )
        for count in (None, *range(1, war.rules.stack))
        for unit in economy.recruitable(war, seat)
    ]
    return paged_menu(tr("Recruit now and every turn…"), offers, page, partial(RepeatPage, at))


def _at_once(war: War, report: Report) -> str:
    assert isinstance(report, RepeatReport)
    price = economy.amounts(economy.unit_price(war, report.unit))
    if not report.recruited:
        return tr("{price} each · none now", price=price)
    return tr("{price} each · {units} now", price=price, units=report.recruited)
