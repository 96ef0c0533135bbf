"""Which panel a path leads to in a war."""

from dataclasses import replace
from typing import Any

from bot.chat.controls import Desk, Panel
from bot.chat.games.battles import panels as battles
from bot.chat.games.battles.panels import BattleOptions
from bot.chat.games.battles.routes import AroundBattle
from bot.chat.games.siege.war import (
    far_panel,
    fight_panel,
    march_panel,
    previews,
    repeat_panel,
    standing_panel,
    store_panel,
    turn_panel,
)
from bot.chat.games.siege.war.routes import (
    ROUTES,
    FactionDeed,
    FinishTurn,
    Marching,
    Ordering,
    Repeating,
    Sending,
    StandingOrders,
    TurnPage,
)
from bot.chat.routes import Path, Root
from render.language.words import tr
from rules.core.delegation import Delegated
from rules.core.refusal import Reason, Refusal
from rules.core.text.phrases import phrase
from rules.siege.battle.state import Battle
from rules.siege.war import economy, fighting, sequence
from rules.siege.war.actions import EndTurn, Recruit, WarAction
from rules.siege.war.events import Did, Report
from rules.siege.war.state import War


def in_war(desk: Desk[Any]) -> Desk[War]:
    if not isinstance(desk.view, War):
        raise Refusal(Reason.OTHER_MODE, phrase("That command is for a war, and this is a duel."))
    return desk


def dice(desk: Desk[War]) -> Desk[Battle]:
    if (fight := desk.view.fight) is None:
        raise Refusal(Reason.NOT_NOW, phrase("No battle is being fought."))
    inner = desk.within(fight.battle, fight.command)
    if fight.rerolling is not None:
        raise Refusal(Reason.NOT_NOW, fighting.waits_for(desk.view, fight, desk.seat))
    return inner


def battle_options(desk: Desk[Any]) -> Desk[BattleOptions]:
    war = in_war(desk).view
    return replace(
        desk, view=BattleOptions(war.players[desk.seat].delegation, previews.retreats(desk))
    )


def in_public(war: War) -> bool:
    return war.fight is not None and war.fight.battle.winner is None


def follow(desk: Desk[War], path: Path) -> Panel | WarAction:
    war, seat = desk.view, desk.seat
    player = war.players[seat]
    if player.out:
        return Panel(tr("You have resigned from this war."))
    route = ROUTES.read(path)
    if isinstance(route, AroundBattle):
        return battles.follow(player.delegation, route)
    if isinstance(route, Root) and isinstance(next(iter(desk.latest), None), Delegated):
        return battles.settings(player.delegation)
    if isinstance(route, Ordering):
        sequence.check_moment(war, seat)
        return _order(desk, route)
    if not sequence.may_order(war, seat):
        return fight_panel.follow(desk, route)
    return _after_recruiting(desk) or turn_panel.panel(desk)


def _order(desk: Desk[War], route: Ordering) -> Panel | WarAction:
    if isinstance(route, TurnPage):
        return turn_panel.panel(desk, route)
    if isinstance(route, Marching):
        return march_panel.follow(desk, route)
    if isinstance(route, FactionDeed):
        return turn_panel.deed(desk, route)
    if isinstance(route, Sending):
        return far_panel.follow(desk, route)
    if isinstance(route, Repeating):
        return repeat_panel.follow(desk, route)
    if isinstance(route, StandingOrders):
        return standing_panel.follow(desk, route)
    if isinstance(route, FinishTurn):
        return EndTurn()
    return store_panel.follow(desk, route)


def _after_recruiting(desk: Desk[War]) -> Panel | None:
    """Stay where a player has just recruited, for as long as more can be had there."""
    war, seat = desk.view, desk.seat
    if any(isinstance(event, Report) for event in desk.latest):
        return None
    for event in desk.latest:
        if isinstance(event, Did) and isinstance(order := event.order, Recruit):
            units = economy.recruitable(war, seat)
            if any(economy.most_recruits(war, seat, order.at, unit) for unit in units):
                return store_panel.recruiting(desk, order.at)
    return None
