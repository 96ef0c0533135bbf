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
from render.language.words import tr, tr_c
from rules.antares.model.actions import Preset, Priority, SetPriority, SetStanding, StandingReaction
from rules.antares.model.events import Noted
from rules.antares.model.state import Skirmish
from rules.antares.rulebook import STANDINGS


def button() -> Button[Path]:
    return Button(tr("Reactions"), OpenPresets().path)


def follow(desk: Desk[Skirmish], route: Presetting) -> Panel | Preset:
    match route:
        case OpenPresets():
            return panel(desk)
        case OpenStanding(letter):
            name = desk.view.unit(letter, desk.seat).label
            menu = _standings(f"{name}…", partial(StandingForOne, letter))
            return Panel(tr("How does {unit} react?", unit=name), [menu], [back_to(OpenPresets())])
        case StandingForOne(letter, standing):
            return SetStanding(letter, standing)
        case StandingForAll(standing):
            return SetStanding(None, standing)
        case PresetPriority(priority):
            return SetPriority(priority)


def _standings(placeholder: str, route: Callable[[StandingReaction], Route]) -> Menu[Path]:
    offers = [Offer(str(s.label), route(s), str(meaning)) for s, meaning in STANDINGS.items()]
    return menu_of(placeholder, offers)


def _priorities(desk: Desk[Skirmish]) -> Menu[Path]:
    preset = desk.view.presets[desk.seat]
    offers = [Offer(str(p.label), PresetPriority(p), picked=p is preset) for p in Priority]
    return menu_of(tr_c("who goes first", "Priority"), offers)


def after_a_change(desk: Desk[Skirmish]) -> Panel | None:
    """Return the panel for what was just set. A priority needs no words but the line above it."""
    noted = {type(event.choice) for event in desk.latest if isinstance(event, Noted)}
    if SetPriority in noted:
        return Panel("", [_priorities(desk)], [back_to(Home()), button()])
    return panel(desk) if SetStanding in noted else None


def panel(desk: Desk[Skirmish]) -> Panel:
    units = desk.view.side(desk.seat)
    rows: list[Row[Path]] = [_priorities(desk)]
    if units:
        each = [Offer(str(u.label), OpenStanding(u.id), str(u.standing.label)) for u in units]
        rows = [
            _standings(tr("Set all units…"), StandingForAll),
            menu_of(tr("Set one unit…"), each),
            *rows,
        ]
    lines = [f"**{unit.label}**: {unit.standing.label}" for unit in units]
    text = "\n".join(["### " + tr("Standing reactions"), tr("Only you see these."), *lines])
    return Panel(text, rows, [back_to(Home())])
