"""The briefing that opens a turn, all the news since the last one, and each battle's picture."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from bot.chat.controls import Desk, Panel
from bot.chat.games.deities import lessons, previews
from bot.chat.games.deities.panels import diplomacy_panel
from bot.chat.games.deities.panels.footer import footer, link, next_button
from bot.chat.games.deities.routes.realm import (
    BattlesPage,
    NewsPage,
    NextOrder,
    OpenNews,
    OpenRealm,
    OpenReport,
    ReadingNews,
)
from bot.chat.messages import wording
from bot.chat.routes import Path, Route
from bot.chat.widgets import Button, Offer, Row, Tone, paged_menu
from render.deities.pictures.battles import battle_picture
from render.deities.pictures.post import post_picture
from render.deities.text import diplomacy, engagements, race, reports, routine
from render.deities.text.movements import movements
from render.deities.text.narration import narrate
from render.deities.text.position import title
from render.deities.text.warnings import warnings
from render.deities.text.words import (
    labels,
    place_name,
    roll_call,
)
from render.language.words import tr, tr_n
from rules.deities.model import events
from rules.deities.model.actions import ArmyOrder, Send, Several
from rules.deities.model.engagement import Method
from rules.deities.model.events import (
    Collected,
    Engaged,
    Fact,
    Fought,
    News,
    Ordered,
    RoundBegan,
    TurnEnded,
)
from rules.deities.orders import choices
from rules.deities.turn.sequence import may_order
from rules.deities.world.survey import Survey
from rules.deities.world.view import WorldView

_PAGE, _MARCHES, _LAST_TURNS, _FEW_LINES = 1500, 3, 2, 2
_PRIVATE = (
    events.Stopped
    | events.StoppedInWords
    | events.Offered
    | events.OfferClosed
    | events.TradeUndone
)
"""What no post tells."""
_PROCLAIMED = (
    events.SidesTaken
    | events.Fell
    | events.Traded
    | events.PactMade
    | events.PactBroken
    | events.PactEnded
    | events.Deciding
)
"""What a post tells even under fog."""


def follow(desk: Desk[WorldView], route: ReadingNews) -> Panel:
    battles = _battles(desk)
    match route:
        case OpenReport(number) if 0 <= number < len(battles):
            return battle_panel(desk, battles[number], OpenNews())
        case NewsPage(page):
            return _news(desk, page=page)
        case BattlesPage(page):
            return _news(desk, menu_page=page)
    return _news(desk)


def battle_panel(desk: Desk[WorldView], report: Fought, back: Route | None = None) -> Panel:
    picture = partial(battle_picture, report, desk.given_names)
    lines = [f"### {engagements.title(desk.view, report.tile)}", *_surprises(desk, report)]
    buttons = footer(desk, back)
    return Panel("\n".join(lines), [_onward(desk)], buttons, picture, lesson=lessons.battle(report))


def after_battle(desk: Desk[WorldView], report: Fought, closing: Callable[[], Panel]) -> Panel:
    """Show a battle just fought. With nothing left to ask, the turn's last panel carries it."""
    panel, survey = battle_panel(desk, report), previews.survey_of(desk)
    if any(map(choices.needs_order, survey.armies)) or choices.asking_cities(survey):
        # The battle's own line stands above, in place of a heading.
        text = "\n".join(_surprises(desk, report))
        return replace(panel, text=text, rows=[[next_button()]], footer=[link(OpenRealm)])
    last = closing()
    text = "\n".join([*_surprises(desk, report), last.text])
    return replace(last, text=text, picture=panel.picture)


def _surprises(desk: Desk[WorldView], report: Fought) -> Iterator[str]:
    """Tell an attacker why a battle did not go as its button led them to expect."""
    if report.attackers.owner != desk.seat:
        return
    rules = report.rules
    if hidden := [u.type for u in report.defenders.units if rules.sheet(u.type).kind.stealthy]:
        units = roll_call(rules, hidden)
        yield tr("Stealth units fought: {units}. Odds count only those in sight.", units=units)
    just_begun = any(isinstance(news.fact, Engaged) for news in desk.latest)
    own = (each for each in _battles(desk) if each.attackers.owner == desk.seat)
    if just_begun and report == next((each for each in own if each.method is Method.DICE), None):
        yield tr("**Auto-battle**, under **Realm**, assigned your dice.")


def briefing(desk: Desk[WorldView], first_question: Callable[[], Panel]) -> Panel:
    """Open a turn with what neither the post has told, nor an army's own panel will.

    A line or two of that sort stand with the round and the purse over the turn's first question.
    """
    survey, view = previews.survey_of(desk), desk.view
    answered = _answered_stops(desk)
    news = [n for n in _happenings(desk) if _is_untold(survey, n.fact) and n.fact not in answered]
    lines = [
        *diplomacy.waiting(view, desk.names),
        *warnings(view, survey),
        *narrate(view, news, desk.names),
        *movements(view, news, desk.names)[:_MARCHES],
    ]
    count = race.in_the_last_rounds(view, desk.seat) if survey.turns_to_come < _LAST_TURNS else []
    lesson = lessons.briefing(desk, survey)
    needs_a_page = survey.terms.fog or diplomacy_panel.answer_buttons(desk) or lines[_FEW_LINES:]
    if not (lesson or (lines and needs_a_page)):
        panel = first_question()
        untold = (line for line in (*count, *lines) if line not in panel.text)
        top = labels(title(view), previews.stock(survey))
        return replace(panel, text="\n".join([top, *untold, panel.text]))
    purse = _purse(desk, survey)
    buttons = [*_onward(desk), *diplomacy_panel.answer_buttons(desk), link(OpenNews)]
    text = "\n".join([f"### {title(view)}", purse, *count, *wording.within(lines, _PAGE)])
    picture = partial(post_picture, view, desk.news, desk.given_names)
    return Panel(text, [buttons, *_battle_menu(desk, 0)], footer(desk), picture, lesson=lesson)


def _answered_stops(desk: Desk[WorldView]) -> list[Fact]:
    """Return the stops of those armies that have been given a new order since."""
    ordered: set[int] = set()
    found: list[Fact] = []
    for news in reversed(desk.news):
        match news.fact:
            case Ordered(Send(armies)):
                ordered.update(armies)
            case Ordered(order):
                each = order.orders if isinstance(order, Several) else (order,)
                ordered.update(given.army for given in each if isinstance(given, ArmyOrder))
            case events.Stopped(army=army) if army in ordered:
                found.append(news.fact)
    return found


def _is_untold(survey: Survey, fact: Fact) -> bool:
    if isinstance(fact, events.Stopped) and fact.army is not None:
        army = survey.find_army(fact.army)
        return not (army and choices.needs_order(army) and army.hindrance == fact.hindrance)
    if survey.terms.fog:
        return not (isinstance(fact, _PROCLAIMED) or routine.is_routine(fact))
    return isinstance(fact, _PRIVATE)


def _news(desk: Desk[WorldView], page: int = 0, menu_page: int = 0) -> Panel:
    survey, view, news = previews.survey_of(desk), desk.view, _happenings(desk)
    lines = [*diplomacy.waiting(view, desk.names), *narrate(view, news, desk.names)]
    if marches := movements(view, news, desk.names):
        lines += [f"**{tr('On the move')}**", *marches]
    pages = wording.in_pages(lines or [tr("Nothing of note since your last turn.")], _PAGE)
    buttons = [*_onward(desk), *diplomacy_panel.answer_buttons(desk)]
    if page + 1 < len(pages):
        buttons.append(Button(tr("More news"), NewsPage(page + 1).path))
    text = "\n".join([f"### {title(view)}", _purse(desk, survey), pages[min(page, len(pages) - 1)]])
    picture = partial(post_picture, view, desk.news, desk.given_names)
    return Panel(text, [buttons, *_battle_menu(desk, menu_page)], footer(desk), picture)


def _happenings(desk: Desk[WorldView]) -> list[News]:
    return [n for n in desk.news if not isinstance(n.fact, Ordered | RoundBegan | TurnEnded)]


def _battles(desk: Desk[WorldView]) -> list[Fought]:
    return [news.fact for news in desk.news if isinstance(news.fact, Fought)]


def _purse(desk: Desk[WorldView], survey: Survey) -> str:
    incomes = [(n.fact.mana, n.fact.faith) for n in desk.news if isinstance(n.fact, Collected)]
    return previews.stock(survey, *(incomes[-1] if incomes else ()))


def _battle_menu(desk: Desk[WorldView], page: int) -> list[Row[Path]]:
    offers = [
        Offer[Route](
            f"{place_name(desk.view, report.tile)}: {reports.verdict(report)}",
            OpenReport(number),
            tr(
                "{attackers} against {defenders}",
                attackers=_units(report, report.attackers),
                defenders=_units(report, report.defenders),
            ),
        )
        for number, report in enumerate(_battles(desk))
    ]
    return [paged_menu(tr("See a battle…"), offers, page, BattlesPage)] if offers else []


def _units(report: Fought, party: events.Party) -> str:
    return roll_call(report.rules, (unit.type for unit in party.units)) or "?"


def _onward(desk: Desk[WorldView]) -> list[Button[Path]]:
    if not may_order(desk.view.world, desk.seat):
        return []
    survey = previews.survey_of(desk)
    armies = sum(map(choices.needs_order, survey.armies))
    cities = len(choices.asking_cities(survey))
    waiting = labels(
        tr_n("{count} army", "{count} armies", armies) if armies else "",
        tr_n("{count} city", "{count} cities", cities) if cities else "",
        separator=", ",
    )
    label = tr("Give orders: {waiting}", waiting=waiting)
    return [Button(label, NextOrder().path, Tone.LEAD) if waiting else next_button()]
