"""Giving an order: unit, action, destination, target."""

import dataclasses
from collections.abc import Callable, Iterable
from functools import partial
from itertools import groupby

from msgspec.structs import replace

from bot.chat.controls import Desk, Panel
from bot.chat.games.antares import chances, lessons, presets_panel, previews
from bot.chat.games.antares.routes import (
    EngageFrom,
    EngageNobody,
    EngageSoleTarget,
    EngageTarget,
    ForUnit,
    HoldFire,
    ManoeuvreTo,
    NewTarget,
    OpenPlan,
    OpenUnit,
    PassTurn,
    PickManoeuvre,
    StandStill,
)
from bot.chat.routes import Path, Root, Route
from bot.chat.widgets import MENU_LENGTH, Button, Offer, Row, Tone, back_to, in_rows, menu_of
from render.antares.pictures.battlefield import Aids, close_up, whole_battlefield
from render.antares.text.plans import why_in_full
from render.antares.text.position import condition, place
from render.language.words import tr, tr_c
from rules.antares.model import hexes
from rules.antares.model.actions import Act, Order, Pass, Retarget
from rules.antares.model.events import Acted
from rules.antares.model.hexes import OFF_FIELD, Hex
from rules.antares.model.state import Phase, Skirmish, Status, Unit
from rules.antares.rulebook import weapon
from rules.antares.turn import combat, legality, movement, planning, scoring

_FEW_TARGETS = 3
"""So many targets get a button each, which saves a tap."""


def plan_button() -> Button[Path]:
    return Button(tr_c("a list of orders", "Plan"), OpenPlan().path)


def follow(desk: Desk[Skirmish], route: Route) -> Panel | Act | Pass:
    if isinstance(route, PassTurn):
        return Pass()
    return for_unit(desk, route) if isinstance(route, ForUnit) else _units(desk)


def for_unit(desk: Desk[Skirmish], route: ForUnit) -> Panel | Act:
    unit = desk.view.unit(route.unit, desk.seat)
    match route:
        case OpenUnit():
            return unit_panel(desk, unit)
        case EngageFrom():
            return engage(desk, unit, route.at)
        case EngageSoleTarget() | EngageTarget():
            return Act(unit.id, Order.ENGAGE, route.at, route.target)
        case EngageNobody():
            return Act(unit.id, Order.ENGAGE, route.at)
        case PickManoeuvre():
            return _manoeuvre(desk, unit)
        case ManoeuvreTo():
            return Act(unit.id, Order.MANOEUVRE, route.at)
        case StandStill():
            return Act(unit.id, route.order)


def _units(desk: Desk[Skirmish]) -> Panel:
    skirmish = desk.view
    able, buttons = _able(desk), unit_buttons(desk)
    heading = tr(
        "Your action {number} of {actions}",
        number=skirmish.taken // 2 + 1,
        actions=skirmish.intensity,
    )
    lines = [f"### {heading}", *why_asked(desk)]
    lines += [tr("Which unit acts?") if able else tr("None of your units can act.")]
    decline = tr_c("give up a turn", "Pass")
    if supporting := skirmish.phase is Phase.SUPPORT:
        lines = [f"### {Order.SUPPORT.label}", tr("A supporting unit may Engage or Manoeuvre now.")]
        decline = tr("Keep it for later") if skirmish.actions_after() else tr("Do not support")
    tone = Tone.COMMIT if supporting or not able else Tone.PLAIN
    footer = [plan_button(), presets_panel.button(), Button(decline, PassTurn().path, tone)]
    tips = lessons.on_last_turn(skirmish, desk.seat)
    if len(able) == 1 and not able[0].shaken and not supporting:
        only = unit_panel(desk, able[0])
        text = "\n".join([f"{heading}.", *why_asked(desk), only.text])
        lesson = lessons.worded(skirmish, tips) or only.lesson
        return dataclasses.replace(only, text=text, footer=footer, lesson=lesson)
    last = max((n for n, event in enumerate(desk.news) if isinstance(event, Acted)), default=0)
    picture = partial(whole_battlefield, skirmish, desk.news[last:], desk.given_names)
    lesson = lessons.worded(skirmish, tips or (lessons.on_picking(skirmish) if able else []))
    return Panel("\n".join(lines), in_rows(buttons, width=2), footer, picture, lesson=lesson)


def why_asked(desk: Desk[Skirmish]) -> list[str]:
    """Return a line on why the seat's plan has stopped, if it did so on this very turn."""
    skirmish, armed = desk.view, desk.view.plan_of(desk.seat)
    if armed is None or armed.stopped is None or armed.moment != skirmish.moment:
        return []
    if not planning.has_turn(skirmish, desk.seat):
        return []
    reason = why_in_full(skirmish, armed.plan, armed.stopped)
    return [tr("**Your plan has stopped.** {reason}", reason=reason)]


def _able(desk: Desk[Skirmish]) -> list[Unit]:
    return [unit for unit in desk.view.side(desk.seat) if legality.useful_orders(desk.view, unit)]


def unit_buttons(desk: Desk[Skirmish]) -> list[Button[Path]]:
    return [_unit_button(unit) for unit in _able(desk)]


def _unit_button(unit: Unit) -> Button[Path]:
    if not unit.shaken:
        return Button(f"{unit.label} · {hexes.name(unit.at)}", OpenUnit(unit.id).path, Tone.LEAD)
    order = Order.REGROUP if unit.status is Status.BROKEN else Order.REST
    return Button(f"{unit.label}: {order.label}", StandStill(unit.id, order).path, Tone.COMMIT)


def unit_panel(desk: Desk[Skirmish], unit: Unit) -> Panel:
    skirmish, orders = desk.view, legality.useful_orders(desk.view, unit)
    near, far = (
        movement.ways(skirmish, unit, order) if order in orders else {} for order in legality.MOVING
    )
    rows: list[Row[Path]] = []
    attack, details = partial(EngageTarget, unit.id, unit.at), []
    shots = previews.target_choices(skirmish, unit) if Order.ENGAGE in orders else []
    if len(shots) > _FEW_TARGETS:
        offers = [shot.leading_to(attack(shot.value)) for shot in shots]
        rows.append(menu_of(tr("Attack from here…"), offers))
    elif shots:
        rows.append(_attacks(skirmish, unit, attack))
        details = _details(shots)
    if places := previews.engage_choices(skirmish, unit, near):
        rows.append(menu_of(tr('Engage: move 6", then attack…'), places))
    buttons = [Button(tr('Manoeuvre 12"…'), PickManoeuvre(unit.id).path, Tone.LEAD)] if far else []
    buttons += [_still_button(skirmish, unit, o) for o in orders if o not in legality.MOVING]
    facts = f"{place(skirmish, unit.at)} · {weapon(unit.profile, unit.models)}"
    text = "\n".join([f"### {unit.label}: {condition(unit)}", facts, *details])
    picture = partial(close_up, skirmish, replace(_aids(skirmish, unit), near=near, far=far))
    shown = [*shots, *places] if lessons.is_early(skirmish) else shots
    note = _note(skirmish, (offer.label for offer in shown), reach=bool(near))
    lesson = lessons.worded(skirmish, lessons.on_ordering(skirmish, unit))
    return Panel(text, [*rows, buttons], [back_to(Root())], picture, note, lesson)


def _note(skirmish: Skirmish, labels: Iterable[str], *, reach: bool = False) -> str:
    """Explain any range of odds, and early in a game the marks of a close-up."""
    notes = chances.note_on(labels)
    if lessons.is_early(skirmish):
        notes += [tr("An Engage reaches the light labels, a Manoeuvre all.")] if reach else []
        notes.append(tr("`/legend` explains the picture."))
    return " ".join(notes)


def _still_button(skirmish: Skirmish, unit: Unit, order: Order) -> Button[Path]:
    """An order that can come to nothing is not coloured like one that is worth giving."""
    tone = Tone.COMMIT if legality.can_pay_off(skirmish, unit, order) else Tone.PLAIN
    return Button(_still_label(skirmish, unit, order), StandStill(unit.id, order).path, tone)


def _still_label(skirmish: Skirmish, unit: Unit, order: Order) -> str:
    if order is Order.REST:
        return tr("Rest: become ready") if unit.shaken else tr("Rest: become active")
    pays = legality.can_pay_off(skirmish, unit, order)
    if order is Order.REGROUP:
        return str(order.label) if pays else tr("Regroup: no use now")
    if pays:
        return tr("Support: act with a friend")
    near = any(legality.within_support(unit, f) for f in scoring.unbroken(skirmish, unit.seat))
    return tr("Support: no use now") if near else tr("Support: no friend near")


def _row_of(offer: Offer[Hex]) -> int:
    return offer.value // hexes.COLUMNS + 1


def _row_span(places: list[Offer[Hex]]) -> str:
    rows = sorted({_row_of(offer) for offer in places if offer.value != OFF_FIELD})
    if len(rows) > 1:
        return tr("Rows {first} to {last}…", first=rows[0], last=rows[-1])
    return tr("Row {row}…", row=rows[0]) if rows else tr("Off the far edge")


def _manoeuvre(desk: Desk[Skirmish], unit: Unit) -> Panel:
    skirmish = desk.view
    ways = movement.ways(skirmish, unit, Order.MANOEUVRE)
    parts: list[list[Offer[Hex]]] = [[]]
    for _, row in groupby(previews.place_choices(skirmish, unit, ways), _row_of):
        places = list(row)
        if len(parts[-1]) + len(places) > MENU_LENGTH:
            parts.append([])
        parts[-1] += places
    menus = [
        menu_of(_row_span(part), [p.leading_to(ManoeuvreTo(unit.id, p.value)) for p in part])
        for part in parts
    ]
    picture = partial(close_up, skirmish, Aids(unit.at, ways, ways))
    question = tr("Where does {unit} manoeuvre?", unit=unit.label)
    return Panel(question, menus, [back_to(OpenUnit(unit.id))], picture)


def engage(desk: Desk[Skirmish], unit: Unit, at: Hex) -> Panel | Act:
    """Ask for the target of an Engage that ends on a hex, if there is any."""
    there = replace(unit, at=at)
    if at == OFF_FIELD or not combat.targets(desk.view, there):
        return Act(unit.id, Order.ENGAGE, at)
    text = tr("Whom does {unit} attack from {hex}?", unit=unit.label, hex=hexes.name(at))
    attack, hold_fire = partial(EngageTarget, unit.id, at), EngageNobody(unit.id, at)
    return _aiming(desk.view, there, text, attack, hold_fire, OpenUnit(unit.id))


def retarget(desk: Desk[Skirmish], route: Route) -> Panel | Retarget:
    if isinstance(route, NewTarget):
        return Retarget(route.target)
    if isinstance(route, HoldFire):
        return Retarget(None)
    unit = desk.view.mover
    text = tr("An enemy has withdrawn. Whom does {unit} attack now?", unit=unit.label)
    return _aiming(desk.view, unit, text, NewTarget, HoldFire())


def _aiming(
    skirmish: Skirmish,
    unit: Unit,
    question: str,
    attack: Callable[[str], Route],
    hold_fire: Route,
    back: Route | None = None,
) -> Panel:
    buttons = _attacks(skirmish, unit, attack)
    if not skirmish.in_contact(unit):
        buttons.append(Button(tr("Hold fire"), hold_fire.path, Tone.COMMIT))
    lines = [question, *_details(previews.target_choices(skirmish, unit))]
    planned = skirmish.copy()
    planned.units[unit.id] = unit
    picture = partial(close_up, planned, _aids(skirmish, unit))
    note = _note(skirmish, lines)
    footer = [] if back is None else [back_to(back)]
    return Panel("\n".join(lines), in_rows(buttons), footer, picture, note)


def _attacks(skirmish: Skirmish, unit: Unit, attack: Callable[[str], Route]) -> list[Button[Path]]:
    return [
        Button(previews.attack_label(skirmish, unit, target), attack(target.id).path, Tone.COMMIT)
        for target in combat.targets(skirmish, unit)
    ]


def _details(shots: list[Offer[str]]) -> list[str]:
    return [f"**{shot.label}**\n-# {shot.description}" for shot in shots]


def _aids(skirmish: Skirmish, unit: Unit) -> Aids:
    targets = [target.at for target in combat.targets(skirmish, unit)]
    alert = [enemy.at for enemy in previews.reactors(skirmish, unit)]
    return Aids(unit.at, targets=targets, alert=alert)
