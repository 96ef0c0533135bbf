"""What has happened since a player's last turn, and each battle's picture."""

from collections.abc import Iterator
from functools import partial

from bot.chat.controls import Desk, Panel
from bot.chat.games.deities import lessons, previews
from bot.chat.games.deities.panels import diplomacy_panel
from bot.chat.games.deities.panels.footer import footer
from bot.chat.games.deities.routes.realm import (
    BattlesPage,
    NewsPage,
    NextOrder,
    OpenNews,
    OpenReport,
    ReadingNews,
)
from bot.chat.messages import wording
from bot.chat.routes import Path, Route
from bot.chat.widgets import Button, Offer, Row, Tone, paged_menu
from render.deities.pictures.battles import battle_picture
from render.deities.pictures.post import post_picture
from render.deities.text import diplomacy, reports
from render.deities.text.movements import movements
from render.deities.text.narration import narrate
from render.deities.text.position import title
from render.deities.text.warnings import warnings
from render.deities.text.words import place_name, roll_call
from rules.core.text.english import counted
from rules.deities.model.engagement import Method
from rules.deities.model.events import Collected, Engaged, Fought, Ordered, RoundBegan, TurnEnded
from rules.deities.orders import choices
from rules.deities.orders.city_orders import free_mana
from rules.deities.orders.deeds import free_faith
from rules.deities.turn.sequence import may_order
from rules.deities.world.view import WorldView

_PAGE = 1500
_MARCHES = 4
"""The post's Report has them all."""


def follow(desk: Desk[WorldView], route: ReadingNews) -> Panel:
    battles = [news.fact for news in desk.news if isinstance(news.fact, Fought)]
    match route:
        case OpenReport(number) if 0 <= number < len(battles):
            return battle_panel(desk, battles[number], OpenNews())
        case NewsPage(page):
            return _briefing(desk, battles, page=page)
        case BattlesPage(page):
            return _briefing(desk, battles, menu_page=page)
    return _briefing(desk, battles)


def battle_panel(desk: Desk[WorldView], report: Fought, back: Route | None = None) -> Panel:
    picture = partial(battle_picture, report, desk.given_names)
    text = "\n".join(
        [f"### Battle at {place_name(desk.view, report.tile)}", *_surprises(desk, report)]
    )
    return Panel(text, [_onward(desk)], footer(desk, back), picture, lesson=lessons.battle(report))


def _surprises(desk: Desk[WorldView], report: Fought) -> Iterator[str]:
    """Tell an attacker why a battle did not go as its button led them to expect."""
    if report.attackers.owner != desk.seat:
        return
    rules = report.rules
    if hidden := [u.type for u in report.defenders.units if rules.sheet(u.type).kind.stealthy]:
        yield f"Stealth units fought: {roll_call(rules, hidden)}. Odds count only those in sight."
    just_begun = any(isinstance(news.fact, Engaged) for news in desk.latest)
    if just_begun and report.method is Method.DICE:
        yield "Your dice were assigned for you. **Auto-battle**, under **Realm**, sets when."


def _briefing(
    desk: Desk[WorldView], battles: list[Fought], page: int = 0, menu_page: int = 0
) -> Panel:
    survey = previews.survey_of(desk)
    news = [n for n in desk.news if not isinstance(n.fact, Ordered | RoundBegan | TurnEnded)]
    lines = [
        *diplomacy.waiting(desk.view, desk.names),
        *warnings(desk.view, survey),
        *narrate(desk.view, news, desk.names),
    ]
    if marches := movements(desk.view, news, desk.names):
        lines += ["**On the move**", *marches[:_MARCHES]]
        lines += [f"…and {len(marches) - _MARCHES} more."] if len(marches) > _MARCHES else []
    pages = wording.in_pages(lines or ["Nothing of note since your last turn."], _PAGE)
    incomes = [n.fact for n in desk.news if isinstance(n.fact, Collected)]
    mana, faith = (f" (+{incomes[-1].mana})", f" (+{incomes[-1].faith})") if incomes else ("", "")
    stock = f"**{free_mana(survey)}** mana{mana} · **{free_faith(survey)}** faith{faith}"
    buttons = [*_onward(desk), *diplomacy_panel.answer_buttons(desk)]
    if page + 1 < len(pages):
        buttons.append(Button("More news", NewsPage(page + 1).path))
    rows: list[Row[Path]] = [buttons]
    if battles:
        offers = [
            Offer(
                f"{place_name(desk.view, report.tile)}: {reports.verdict(report)}",
                OpenReport(number),
                " against ".join(
                    roll_call(survey.rules, (unit.type for unit in party.units)) or "unseen units"
                    for party in (report.attackers, report.defenders)
                ),
            )
            for number, report in enumerate(battles)
        ]
        rows.append(paged_menu("See a battle…", offers, menu_page, BattlesPage))
    text = f"### {title(desk.view)}\n{stock}\n{pages[min(page, len(pages) - 1)]}"
    picture = partial(post_picture, desk.view, desk.news, desk.given_names)
    return Panel(text, rows, footer(desk), picture, lesson=lessons.briefing(desk, survey, rows))


def _onward(desk: Desk[WorldView]) -> list[Button[Path]]:
    if not may_order(desk.view.world, desk.seat):
        return []
    survey = previews.survey_of(desk)
    armies = sum(map(choices.needs_order, survey.armies))
    cities = sum(map(choices.needs_queue, survey.cities))
    waiting = []
    if armies:
        waiting.append(counted(armies, "army", "armies"))
    if cities:
        waiting.append(counted(cities, "city", "cities"))
    label = f"Give orders: {', '.join(waiting)}" if waiting else "Next"
    return [Button(label, NextOrder().path, Tone.LEAD)]
