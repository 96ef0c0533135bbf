"""Which panel each phase shows."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.chat.controls import Command, Controls, Desk, Dispatcher, Hint, Panel
from bot.chat.games.antares import (
    hints,
    lessons,
    order_panel,
    plan_panel,
    presets_panel,
    reaction_panel,
    set_up_panel,
)
from bot.chat.games.antares.commands import antares_commands
from bot.chat.games.antares.routes import ROUTES, Drafting, ForUnit, GoFirst, GoSecond, Presetting
from bot.chat.routes import Path, Root, Route
from bot.chat.widgets import Button, Tone
from render.antares.pictures.battlefield import whole_battlefield
from render.language.words import tr, tr_n
from rules.antares.model.actions import AntaresAction, ChoosePriority
from rules.antares.model.state import Phase, Skirmish
from rules.antares.turn.sequence import is_up


class AntaresControls(Controls[Skirmish, AntaresAction]):
    quick = True
    tutorials = lessons.TUTORIALS

    def follow(self, desk: Desk[Skirmish], path: Path) -> Panel | AntaresAction:
        return follow(desk, ROUTES.read(path))

    def meanwhile(self, desk: Desk[Skirmish]) -> Panel | None:
        return plan_panel.offer(desk)

    def shortcuts(self, view: Skirmish) -> Sequence[Button[Path]]:
        return [order_panel.plan_button()] if all(view.deployed) else []

    def explain(self, desk: Desk[Skirmish], action: AntaresAction) -> Hint:
        return hints.explain(desk, action)

    def name(self, desk: Desk[Skirmish], action: AntaresAction) -> str:
        return hints.name(desk.view, action)

    def commands(self, dispatcher: Dispatcher) -> Sequence[Command]:
        return antares_commands(dispatcher)


def follow(desk: Desk[Skirmish], route: Route) -> Panel | AntaresAction:
    if isinstance(route, Presetting):
        return presets_panel.follow(desk, route)
    if isinstance(route, Drafting):
        return plan_panel.follow(desk, route)
    if isinstance(route, Root) and (answer := presets_panel.after_a_change(desk)):
        return answer
    picture = partial(whole_battlefield, desk.view, (), desk.given_names)
    if not is_up(desk.view, desk.seat):
        waiting = plan_panel.offer(desk) or Panel("")
        shown = None if desk.latest and desk.view.game_turn else picture
        return replace(waiting, footer=[presets_panel.button()], picture=shown)
    match desk.view.phase:
        case Phase.SET_UP:
            return set_up_panel.follow(desk, route)
        case Phase.REACTION:
            return reaction_panel.follow(desk, route)
        case Phase.RETARGET:
            return order_panel.retarget(desk, route)
        case Phase.PRIORITY if isinstance(route, GoFirst | GoSecond):
            return ChoosePriority(first=isinstance(route, GoFirst))
        case Phase.PRIORITY:
            buttons = [
                Button(tr("Go first"), GoFirst().path, Tone.COMMIT),
                Button(tr("Go second"), GoSecond().path, Tone.COMMIT),
            ]
            text = tr_n(
                "You have won priority. Each side has {count} action.",
                "You have won priority. Each side has {count} actions.",
                desk.view.intensity,
            )
            return Panel(text, [buttons], picture=picture)
    return _combat_turn(desk, route)


def _combat_turn(desk: Desk[Skirmish], route: Route) -> Panel | AntaresAction:
    reached = order_panel.follow(desk, route)
    if isinstance(reached, Panel) and not isinstance(route, ForUnit):
        return plan_panel.with_resume(desk, reached)
    return reached
