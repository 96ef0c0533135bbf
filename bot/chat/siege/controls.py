"""Which panel a duel shows."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.chat.address import Path
from bot.chat.controls import Command, Desk, Orders, Panel
from bot.chat.siege import battle_panel, muster_panel
from bot.chat.siege.commands import siege_commands
from render.siege.artist import ARTIST
from rules.siege.duel.state import DuelAction, DuelView


class SiegeControls:
    def in_public(self, view: DuelView) -> bool:
        return view.battle is not None

    def follow(self, desk: Desk[DuelView], path: Path) -> Panel | DuelAction:
        battle = desk.view.battle
        if battle is None:
            return muster_panel.follow(desk, path)
        picture = partial(ARTIST.draw, desk.view, desk.latest, desk.given_names)
        if battle.turn != desk.seat or battle.winner is not None:
            return Panel("", picture=picture)
        reached = battle_panel.follow(battle, desk.names[desk.seat], path)
        return replace(reached, picture=picture) if isinstance(reached, Panel) else reached

    def commands(self, orders: Orders) -> Sequence[Command]:
        return siege_commands(orders)
