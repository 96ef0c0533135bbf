"""Which panel a path leads to, and the walk through all that needs an order."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from bot.chat.controls import Command, Controls, Desk, Dispatcher, Hint, Lend, Panel, Talk
from bot.chat.games.battles import panels as battles
from bot.chat.games.battles.routes import AroundBattle
from bot.chat.games.deities import battle_panel, hints, lessons, previews, scenes
from bot.chat.games.deities.panels import (
    army_panel,
    chances,
    city_panel,
    design_panel,
    diplomacy_panel,
    group_panel,
    hurry_panel,
    market_panel,
    news_panel,
    place_panel,
    race_panel,
    realm_panel,
    standing_panel,
)
from bot.chat.games.deities.panels.footer import link
from bot.chat.games.deities.routes import ROUTES, AtAnyTime, DeitiesRoute, Ordering
from bot.chat.games.deities.routes.armies import ForArmy
from bot.chat.games.deities.routes.cities import ForCity, Hurrying
from bot.chat.games.deities.routes.dealing import Negotiating, OpenDiplomacy
from bot.chat.games.deities.routes.designs import Designing
from bot.chat.games.deities.routes.groups import Grouping
from bot.chat.games.deities.routes.market import Automating, Shopping
from bot.chat.games.deities.routes.places import Placing
from bot.chat.games.deities.routes.realm import (
    ArmiesPage,
    AskToEnd,
    CitiesPage,
    EndNow,
    ForRealm,
    NextOrder,
    OpenNews,
    OpenRealm,
    PickSide,
    Racing,
    ReadingNews,
)
from bot.chat.games.deities.slash.commands import deities_commands
from bot.chat.games.siege import typed_orders
from bot.chat.routes import Path, Root
from bot.chat.widgets import Button, Tone
from render.language.words import tr
from render.picture import Drawing
from rules.antares.game import ANTARES
from rules.core.delegation import Delegated
from rules.deities.model.actions import DeitiesAction, EndTurn, SetReserve, TakeSide
from rules.deities.model.events import Fought, OfferClosed, Offered, PactBroken
from rules.deities.model.kinds import DEITIES, Side
from rules.deities.orders import choices
from rules.deities.turn import sequence
from rules.deities.world.view import WorldView


class DeitiesControls(Controls[WorldView, DeitiesAction | Talk]):
    lends: Mapping[str, Lend] = {
        ANTARES.id: battle_panel.skirmish,
        typed_orders.DICE_DESK: battle_panel.dice,
        battles.BATTLE_DESK: battle_panel.battle_options,
    }

    tutorials = lessons.TUTORIALS

    def in_public(self, view: WorldView) -> bool:
        return battle_panel.in_public(view)

    def follow(self, desk: Desk[WorldView], path: Path) -> Panel | Talk | DeitiesAction:
        world = desk.view.world
        if world.civs[desk.seat].out:
            return Panel(tr("Your civilization is out of the game."))
        delegation = world.civs[desk.seat].delegation
        route = ROUTES.read(path)
        if isinstance(route, AroundBattle):
            return battles.follow(delegation, route)
        if isinstance(route, Root) and desk.latest and isinstance(desk.latest[0].fact, Delegated):
            return battles.settings(delegation)
        return _in_play(desk, route) if world.round else _taking_sides(desk, route)

    def meanwhile(self, desk: Desk[WorldView]) -> Panel | None:
        return battle_panel.meanwhile(desk)

    def shortcuts(self, view: WorldView) -> Sequence[Button[Path]]:
        world = view.world
        dealing = world.terms.diplomacy and world.round and not world.halted
        return [link(OpenDiplomacy)] if dealing else battle_panel.shortcuts(view)

    def explain(self, desk: Desk[WorldView], action: DeitiesAction) -> Hint:
        return hints.explain(desk, action)

    def name(self, desk: Desk[WorldView], action: DeitiesAction) -> str:
        return hints.name(desk, action)

    def picture(self, desk: Desk[WorldView], actions: Sequence[DeitiesAction]) -> Drawing | None:
        return scenes.picture(desk, actions)

    def commands(self, dispatcher: Dispatcher) -> Sequence[Command]:
        return deities_commands(dispatcher)


def _at_any_time(desk: Desk[WorldView], route: AtAnyTime) -> Panel | Talk | DeitiesAction:
    if isinstance(route, ReadingNews):
        return news_panel.follow(desk, route)
    if isinstance(route, Negotiating):
        return diplomacy_panel.follow(desk, route)
    if isinstance(route, Racing):
        return race_panel.follow(desk, route)
    return realm_panel.realm(desk) if isinstance(route, OpenRealm) else SetReserve(route.faith)


def _in_play(desk: Desk[WorldView], route: DeitiesRoute) -> Panel | Talk | DeitiesAction:
    if isinstance(route, AtAnyTime):
        return _at_any_time(desk, route)
    if isinstance(route, Ordering):
        sequence.check_moment(desk.view.world, desk.seat)
        reached = _ordering(desk, route)
        return _as_step(reached) if isinstance(reached, Panel) else reached
    if (battle := desk.view.world.battle) is not None and desk.seat in battle.command.seats:
        return battle_panel.follow(desk, battle, route)
    return _opening(desk)


def _taking_sides(desk: Desk[WorldView], route: DeitiesRoute) -> Panel | TakeSide:
    if isinstance(route, PickSide):
        return TakeSide(route.side)
    if side := desk.view.world.civs[desk.seat].side:
        chosen = tr("You are good.") if side is Side.GOOD else tr("You are evil.")
        return Panel(f"{chosen} {tr('The sides are shown once everybody has chosen.')}")
    lines = [
        f"### {tr('Good or evil?')}",
        tr(
            "**Good** has a sturdy deity, Knights and Griffons. Its faith heals, inspires and "
            "summons Archons."
        ),
        tr(
            "**Evil** has a flying, vampiric deity, Dragons and Assassins. Its faith raises the "
            "dead, enslaves, spreads plague and opens gateways for demons."
        ),
    ]
    buttons = [Button(str(side.label), PickSide(side).path, Tone.COMMIT) for side in DEITIES]
    picture = previews.own_map(desk) if desk.view.world.terms.fog else None
    return Panel("\n".join(lines), [buttons], picture=picture, lesson=lessons.sides())


def _opening(desk: Desk[WorldView]) -> Panel:
    """A turn opens with its briefing. After an order comes its battle, or the next question."""
    if desk.latest and isinstance(desk.latest[0].fact, Offered | OfferClosed | PactBroken):
        return diplomacy_panel.panel(desk)
    if not sequence.may_order(desk.view.world, desk.seat):
        return realm_panel.realm(desk) if desk.latest else news_panel.follow(desk, OpenNews())
    if reports := [news.fact for news in desk.latest if isinstance(news.fact, Fought)]:
        return _as_step(news_panel.after_battle(desk, reports[-1], partial(_next, desk)))
    if desk.view.world.civs[desk.seat].sealed:
        return realm_panel.closing(desk)
    return _as_step(_next(desk)) if desk.latest else news_panel.briefing(desk, partial(_next, desk))


def _as_step(panel: Panel) -> Panel:
    """Leave Rules and Status to the post, and to the panel that opened the turn."""
    return replace(panel, look_ups=False)


def _ordering(desk: Desk[WorldView], route: Ordering) -> Panel | DeitiesAction:
    if isinstance(route, ForArmy):
        return army_panel.follow(desk, route)
    if isinstance(route, Grouping):
        return group_panel.follow(desk, route)
    if isinstance(route, ForCity):
        return city_panel.follow(desk, route)
    if isinstance(route, Designing):
        return design_panel.follow(desk, route)
    if isinstance(route, Shopping):
        return market_panel.follow(desk, route)
    if isinstance(route, Automating):
        return standing_panel.follow(desk, route)
    if isinstance(route, Hurrying):
        return hurry_panel.follow(desk, route)
    if isinstance(route, Placing):
        return place_panel.follow(desk, route)
    return _for_realm(desk, route)


def _for_realm(desk: Desk[WorldView], route: ForRealm) -> Panel | EndTurn:
    match route:
        case ArmiesPage(page):
            return realm_panel.realm(desk, army_page=page)
        case CitiesPage(page):
            return realm_panel.realm(desk, city_page=page)
        case NextOrder():
            return _next(desk)
        case AskToEnd():
            return realm_panel.closing(desk)
        case EndNow():
            return EndTurn()


def _next(desk: Desk[WorldView]) -> Panel:
    survey = previews.survey_of(desk)
    for army in filter(choices.needs_order, survey.armies):
        return army_panel.panel(desk, army)
    for city in choices.asking_cities(survey):
        return city_panel.panel(desk, city)
    # Once purchases repeat, the turn's last panel offers the same to a city that has none.
    if market_panel.needs_a_visit(desk, survey) and not any(chances.repeats(desk.view, survey)):
        return market_panel.panel(desk)
    return realm_panel.closing(desk)
