"""Standing reactions and the priority preset, which can be changed at any time."""

from collections.abc import Callable
from functools import partial

from bot.chat.controls import Desk, Panel
from bot.chat.games.antares.routes import (
    OpenPresets,
    OpenStanding,
    PresetPriority,
    Presetting,
    StandingForAll,
    StandingForOne,
)
from bot.chat.routes import Home, Path, Route
from bot.chat.widgets import Button, Menu, Offer, Row, back_to, menu_of
from rules.antares.model.actions import Preset, Priority, SetPriority, SetStanding, StandingReaction
from rules.antares.model.state import Skirmish
from rules.antares.rulebook import STANDINGS

REACTIONS = Button("Reactions", OpenPresets().path)
_PRIORITIES = {
    Priority.FIRST: "If I win priority, go first",
    Priority.SECOND: "If I win priority, go second",
    Priority.ASK: "If I win priority, ask me",
}


def follow(desk: Desk[Skirmish], route: Presetting) -> Panel | Preset:
    match route:
        case OpenPresets():
            return panel(desk)
        case OpenStanding(letter):
            name = desk.view.unit(letter, desk.seat).name
            menu = _standings(f"{name}…", partial(StandingForOne, letter))
            return Panel(f"How does {name} react?", [menu], [back_to(OpenPresets())])
        case StandingForOne(letter, standing):
            return SetStanding(letter, standing)
        case StandingForAll(standing):
            return SetStanding(None, standing)
        case PresetPriority(priority):
            return SetPriority(priority)


def _standings(placeholder: str, route: Callable[[StandingReaction], Route]) -> Menu[Path]:
    offers = [Offer(name, route(s), meaning) for s, (name, meaning) in STANDINGS.items()]
    return menu_of(placeholder, offers)


def panel(desk: Desk[Skirmish]) -> Panel:
    units, preset = desk.view.side(desk.seat), desk.view.presets[desk.seat]
    offers = [
        Offer(label, PresetPriority(value), picked=value is preset)
        for value, label in _PRIORITIES.items()
    ]
    rows: list[Row[Path]] = [menu_of("Priority", offers)]
    if units:
        each = [Offer(u.name, OpenStanding(u.id), STANDINGS[u.standing][0]) for u in units]
        rows = [_standings("Set all units…", StandingForAll), menu_of("Set one unit…", each), *rows]
    lines = [f"**{unit.name}**: {STANDINGS[unit.standing][0]}" for unit in units]
    text = "\n".join(["### Standing reactions", "Only you see these.", *lines])
    return Panel(text, rows, [back_to(Home())])
