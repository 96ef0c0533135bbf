"""Choosing a force and deploying it."""

from functools import partial

from bot.chat.controls import Desk, Panel
from bot.chat.games.antares.presets_panel import REACTIONS
from bot.chat.games.antares.routes import (
    BeginForce,
    BuildForce,
    ConfirmDeployment,
    OpenForces,
    PickPost,
    PlaceAt,
    TakeForce,
    TakeReadyMade,
    force_code,
    force_coded,
)
from bot.chat.routes import Path, Root, Route
from bot.chat.widgets import Button, Offer, Row, Tone, back_to, in_rows, menu_of
from render.antares.pictures.battlefield import whole_battlefield
from render.antares.text.position import ground_name, objective_name
from rules.antares.model import forces, hexes
from rules.antares.model.actions import Deploy, Muster, PlaceUnit, SetUp
from rules.antares.model.ruleset import AntaresRuleset
from rules.antares.model.state import Skirmish
from rules.antares.rulebook import GOALS, summary
from rules.antares.turn import deployment
from rules.core.refusal import Refusal


def follow(desk: Desk[Skirmish], route: Route) -> Panel | SetUp:
    rules = desk.view.rules
    match route:
        case TakeReadyMade(name):
            return Muster(rules.forces[name])
        case BeginForce():
            return _builder(rules, ())
        case BuildForce(code):
            return _builder(rules, force_coded(rules, code))
        case TakeForce(code):
            return Muster(force_coded(rules, code))
        case PickPost(unit):
            return _placing(desk, unit)
        case PlaceAt(unit, at):
            return PlaceUnit(unit, at)
        case ConfirmDeployment():
            return Deploy()
    choosing = isinstance(route, OpenForces) or not desk.view.side(desk.seat)
    return _forces(desk) if choosing else _deployment(desk)


def _forces(desk: Desk[Skirmish]) -> Panel:
    attacker, rules = desk.view.attacker, desk.view.rules
    role = "" if attacker is None else " You attack." if attacker == desk.seat else " You defend."
    lines = [f"**{name}**: {rules.roll_call(force)}" for name, force in rules.forces.items()]
    text = "\n".join(["### Choose your force", GOALS[desk.view.scenario] + role, "", *lines])
    buttons = [Button(name, TakeReadyMade(name).path, Tone.LEAD) for name in rules.forces]
    return Panel(text, [*in_rows(buttons, width=4), [Button("Build my own…", BeginForce().path)]])


def _builder(rules: AntaresRuleset, force: tuple[str, ...]) -> Panel:
    offers = [
        Button(f"+ {profile.short_name} ({profile.points})", _building(rules, (*force, unit)).path)
        for unit, profile in rules.units.items()
        if _is_legal(rules, [*force, unit])
    ]
    lines = [
        f"### {rules.roll_call(force) or 'Your own force'}",
        f"**{rules.points - forces.points(rules, force)}** of {rules.points} points left.\n",
        *(f"**{profile.name}**: {summary(profile)}." for profile in rules.units.values()),
    ]
    take = (
        [Button("Take this force", TakeForce(force_code(rules, force)).path, Tone.LEAD)]
        if force
        else []
    )
    back = (
        Button("Drop the last", _building(rules, force[:-1]).path)
        if force
        else back_to(OpenForces())
    )
    return Panel("\n".join(lines), [*in_rows(offers, rows=3), take], [back])


def _building(rules: AntaresRuleset, force: tuple[str, ...]) -> Route:
    return BuildForce(force_code(rules, force)) if force else BeginForce()


def _is_legal(rules: AntaresRuleset, force: list[str]) -> bool:
    try:
        forces.check(rules, force)
    except Refusal:
        return False
    return True


def _deployment(desk: Desk[Skirmish]) -> Panel:
    units = [
        Offer(f"{u.name} at {hexes.name(u.at)}", PickPost(u.id), summary(u.profile))
        for u in desk.view.side(desk.seat)
    ]
    buttons = [
        Button("Deploy like this", ConfirmDeployment().path, Tone.COMMIT),
        Button("Change force", OpenForces().path),
    ]
    rows: list[Row[Path]] = [menu_of("Move a unit first…", units), buttons]
    text = "### Your deployment\nIt stays secret until you have both deployed."
    if objectives := desk.view.battlefield.objectives:
        text += f" To hold: {', '.join(map(objective_name, objectives))}."
    picture = partial(whole_battlefield, desk.view, (), desk.given_names)
    return Panel(text, rows, [REACTIONS], picture)


def _placing(desk: Desk[Skirmish], letter: str) -> Panel:
    skirmish = desk.view
    unit, friends = skirmish.unit(letter, desk.seat), {u.at: u for u in skirmish.side(desk.seat)}
    rows: dict[int, list[Offer[Route]]] = {}
    for at in deployment.zone(skirmish.battlefield, desk.seat):
        swap = (
            f"Changes places with {friends[at].name}" if at in friends and at != unit.at else None
        )
        label = f"{hexes.name(at)}: {ground_name(skirmish, at)}"
        rows.setdefault(at // hexes.COLUMNS, []).append(Offer(label, PlaceAt(letter, at), swap))
    menus = [menu_of(f"Row {row + 1}…", places) for row, places in rows.items()]
    picture = partial(whole_battlefield, skirmish, (), desk.given_names)
    return Panel(f"Where does {unit.name} deploy?", menus, [back_to(Root())], picture)
