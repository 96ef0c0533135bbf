"""Choosing a force and deploying it."""

from functools import partial

from bot.chat.controls import Desk, Panel
from bot.chat.games.antares import presets_panel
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
from render.antares.text.position import objectives, place, unit_at
from render.language.words import tr, tr_n
from rules.antares.model import forces, hexes
from rules.antares.model.actions import Deploy, Muster, PlaceUnit, SetUp
from rules.antares.model.ruleset import AntaresRuleset
from rules.antares.model.state import Skirmish
from rules.antares.rulebook import GOALS, summary
from rules.antares.turn import deployment
from rules.core.refusal import Refusal
from rules.core.text.phrases import joined, named, phrase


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
    goal = [GOALS[desk.view.scenario]]
    if attacker is not None:
        goal.append(phrase("You attack.") if attacker == desk.seat else phrase("You defend."))
    lines = [f"**{named(name)}**: {rules.roll_call(f)}" for name, f in rules.forces.items()]
    text = "\n".join(["### " + tr("Choose your force"), str(joined(goal, " ")), "", *lines])
    buttons = [Button(str(named(n)), TakeReadyMade(n).path, Tone.LEAD) for n in rules.forces]
    own = Button(tr("Build my own…"), BeginForce().path)
    return Panel(text, [*in_rows(buttons, width=4), [own]])


def _builder(rules: AntaresRuleset, force: tuple[str, ...]) -> Panel:
    offers = [
        Button(
            f"+ {named(profile.short_name)} ({profile.points})",
            _building(rules, (*force, unit)).path,
        )
        for unit, profile in rules.units.items()
        if _is_legal(rules, [*force, unit])
    ]
    title = rules.roll_call(force) or tr("Your own force")
    left = tr_n(
        "**{left}** of {count} point left.",
        "**{left}** of {count} points left.",
        rules.points,
        left=rules.points - forces.points(rules, force),
    )
    types = (f"**{named(each.name)}**: {summary(each)}" for each in rules.units.values())
    lines = [f"### {title}", left, "", *types]
    take = (
        [Button(tr("Take this force"), TakeForce(force_code(rules, force)).path, Tone.LEAD)]
        if force
        else []
    )
    back = (
        Button(tr("Drop the last"), _building(rules, force[:-1]).path)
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
        Offer(unit_at(u), PickPost(u.id), str(summary(u.profile)))
        for u in desk.view.side(desk.seat)
    ]
    buttons = [
        Button(tr("Deploy like this"), ConfirmDeployment().path, Tone.COMMIT),
        Button(tr("Change force"), OpenForces().path),
    ]
    rows: list[Row[Path]] = [menu_of(tr("Move a unit first…"), units), buttons]
    said = [tr("It stays secret until you have both deployed."), *objectives(desk.view)]
    text = "\n".join(["### " + tr("Your deployment"), " ".join(said)])
    picture = partial(whole_battlefield, desk.view, (), desk.given_names)
    return Panel(text, rows, [presets_panel.button()], picture)


def _placing(desk: Desk[Skirmish], letter: str) -> Panel:
    skirmish = desk.view
    unit, friends = skirmish.unit(letter, desk.seat), {u.at: u for u in skirmish.side(desk.seat)}
    rows: dict[int, list[Offer[Route]]] = {}
    for at in deployment.zone(skirmish.battlefield, desk.seat):
        friend, label = friends.get(at, unit), place(skirmish, at)
        swap = None if friend == unit else tr("Changes places with {unit}", unit=friend.label)
        rows.setdefault(at // hexes.COLUMNS, []).append(Offer(label, PlaceAt(letter, at), swap))
    menus = [menu_of(tr("Row {row}…", row=row + 1), places) for row, places in rows.items()]
    picture = partial(whole_battlefield, skirmish, (), desk.given_names)
    question = tr("Where does {unit} deploy?", unit=unit.label)
    return Panel(question, menus, [back_to(Root())], picture)
