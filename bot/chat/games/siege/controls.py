"""Which panel a duel or a war shows."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from bot.chat.controls import Command, Controls, Desk, Dispatcher, Hint, Lend, Panel
from bot.chat.games.battles import panels as battles
from bot.chat.games.siege import battle_panel, hints, lessons, muster_panel, typed_orders
from bot.chat.games.siege.commands import siege_commands
from bot.chat.games.siege.routes import ROUTES, DuelRoute
from bot.chat.games.siege.war import controls as war
from bot.chat.games.siege.war import hints as war_hints
from bot.chat.games.siege.war.commands import WAR_DESK, war_group
from bot.chat.games.siege.war.naming import action_name
from bot.chat.routes import Path
from render.siege.artist import ARTIST
from rules.core.delegation import Delegate, HandOver, TakeCommand
from rules.core.refusal import Reason, Refusal
from rules.core.text.phrases import phrase
from rules.siege.battle.state import Battle
from rules.siege.duel.state import DuelAction, DuelView
from rules.siege.game import SiegeAction, SiegeView
from rules.siege.war.state import War


def _dice(desk: Desk[Any]) -> Desk[Battle]:
    if isinstance(desk.view, War):
        return war.dice(desk)
    if desk.view.battle is None:
        raise Refusal(
            Reason.NOT_NOW, phrase("The battle begins once both armies are chosen: `/muster`.")
        )
    return replace(desk, view=desk.view.battle)


class SiegeControls(Controls[SiegeView, SiegeAction]):
    quick = True
    lends: Mapping[str, Lend] = {
        typed_orders.DICE_DESK: _dice,
        battles.BATTLE_DESK: war.battle_options,
        WAR_DESK: war.in_war,
    }

    tutorials = lessons.TUTORIALS

    def in_public(self, view: SiegeView) -> bool:
        return war.in_public(view) if isinstance(view, War) else view.battle is not None

    def follow(self, desk: Desk[Any], path: Path) -> Panel | SiegeAction:
        if isinstance(desk.view, War):
            return war.follow(desk, path)
        return _duel(desk, ROUTES.read(path))

    def explain(self, desk: Desk[Any], action: Any) -> Hint:
        if isinstance(desk.view, War):
            claim = war_hints.reason(desk.view, desk.seat, action)
        else:
            claim = hints.reason(desk.view, action)
        return Hint(self.name(desk, action), str(claim.words))

    def name(self, desk: Desk[Any], action: Any) -> str:
        if isinstance(action, Delegate | HandOver | TakeCommand):
            return battles.name(action)
        if isinstance(desk.view, War):
            return action_name(desk, action)
        return hints.name(desk.view, action)

    def commands(self, dispatcher: Dispatcher) -> Sequence[Command]:
        return [*siege_commands(dispatcher), war_group(dispatcher)]


def _duel(desk: Desk[DuelView], route: DuelRoute) -> Panel | DuelAction:
    if desk.view.battle is None:
        return muster_panel.follow(desk, route)
    picture = partial(ARTIST.draw, desk.view, desk.latest, desk.given_names)
    return battle_panel.for_side(_dice(desk), route, picture)
