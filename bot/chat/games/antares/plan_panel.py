"""Making a plan, confirming it, and seeing the one that is armed."""

import dataclasses
from functools import partial

from msgspec.structs import replace

from bot.chat.controls import Desk, Panel
from bot.chat.games.antares import chances, drafts, lessons, order_panel
from bot.chat.games.antares.routes import (
    ROUTES,
    AddOrder,
    ArmDraft,
    Drafting,
    Drop,
    ForUnit,
    OpenDraft,
    OpenPlan,
    StandStill,
)
from bot.chat.routes import Home, Path
from bot.chat.widgets import Button, Menu, Offer, Row, Tone, back_to, in_rows, menu_of
from render.antares.pictures.battlefield import whole_battlefield
from render.antares.text.plans import order_line, unit_name, when_it_stops, why_stopped
from rules.antares.model import hexes
from rules.antares.model.actions import Act, ArmPlan, ByPlan, DropPlan, Intent, Order, Pass, Plan
from rules.antares.model.state import Armed, Phase, Skirmish
from rules.antares.plans import playing
from rules.antares.rulebook import INTENTS
from rules.antares.turn import planning
from rules.core.text.english import listed

_SHORT = {
    Intent.REST: "Rest",
    Intent.SEIZE: "Seize",
    Intent.ATTACK: "Attack",
    Intent.SHOOT: "Shoot from here",
    Intent.ADVANCE: "Advance",
    Intent.PASS: "Else pass",
}
_BREAKING = "The foremost unit heads for the far edge, and leaves by it"
_MOVING = (Intent.SEIZE, Intent.ADVANCE, Intent.ATTACK)


def follow(desk: Desk[Skirmish], route: Drafting) -> Panel | ArmPlan | DropPlan:
    match route:
        case OpenPlan() if running := armed(desk):
            return dataclasses.replace(running, footer=[back_to(Home())])
        case OpenPlan():
            return editor(desk, drafts.suggested(desk.view, desk.seat))
        case OpenDraft(code):
            return editor(desk, drafts.coded(code))
        case AddOrder(code, onward):
            return _adding(desk, drafts.coded(code), onward)
        case ArmDraft(code):
            return planning.arming(desk.view, desk.seat, drafts.coded(code))
        case Drop():
            return DropPlan()


def armed(desk: Desk[Skirmish]) -> Panel | None:
    """Show the seat's plan, if it is running."""
    if (running := desk.view.plan_of(desk.seat)) is None or running.stopped:
        return None
    lines = ["### Your plan is armed", *_in_brief(desk.view, running.plan)]
    rest = drafts.suggested(desk.view, desk.seat)
    buttons = [Button("Change…", _draft(rest).path), Button("Drop the plan", Drop().path)]
    afresh = planning.armed(desk.view, rest)
    if rest == running.plan and not _plays(desk, running) and _plays(desk, afresh):
        buttons.insert(0, Button("Go on anyway", ArmDraft(drafts.code_of(rest)).path, Tone.COMMIT))
    return Panel(
        "\n".join([*lines, *_forecast(desk, running)]),
        [buttons],
        footnote=_footnote(desk, running.plan),
    )


def offer(desk: Desk[Skirmish]) -> Panel | None:
    """Propose a plan to a seat that waits, so that one tap arms it."""
    skirmish, seat = desk.view, desk.seat
    if running := armed(desk):
        return running
    last_turn = skirmish.game_turn == skirmish.game_turns
    spent = last_turn and skirmish.combat_turns_left <= (2 if skirmish.acting == seat else 1)
    if (
        spent
        or skirmish.phase is Phase.OVER
        or not (skirmish.deployed[seat] and skirmish.side(seat))
    ):
        return None
    plan = drafts.suggested(skirmish, seat)
    lines = ["### Plan your next turns?", *_in_brief(skirmish, plan)]
    lines += _forecast(desk, planning.armed(skirmish, plan))
    buttons = [_arm_button(desk, plan), *_add_button(plan), Button("Change…", _draft(plan).path)]
    return Panel("\n".join(lines), [buttons], footnote=_footnote(desk, plan))


def with_resume(desk: Desk[Skirmish], turn: Panel) -> Panel:
    """Let one tap go on with a plan that has just stopped, if all of it can still be done."""
    old = desk.view.plan_of(desk.seat)
    if old is None or not order_panel.why_asked(desk) or not _plays_at_once(desk):
        return turn
    plan = drafts.suggested(desk.view, desk.seat)
    afresh = planning.armed(desk.view, plan)
    whole = (plan.orders, plan.intents) == (old.plan.orders, old.plan.intents)
    if not whole or not _plays(desk, afresh):
        return turn
    text = "\n".join([turn.text, *_forecast(desk, afresh, "If you resume the plan")])
    resume = Button("Resume the plan", ArmDraft(drafts.code_of(plan)).path, Tone.COMMIT)
    return dataclasses.replace(turn, text=text, rows=[*turn.rows, [resume]])


def editor(desk: Desk[Skirmish], plan: Plan) -> Panel:
    skirmish, seat = desk.view, desk.seat
    planning.check(skirmish, seat, plan)
    toggles = [
        Button(
            f"{'✓' if intent in plan.intents else '+'} {_SHORT[intent]}",
            _draft(drafts.toggling_intent(plan, intent)).path,
        )
        for intent in planning.open_intents(skirmish, seat)
    ]
    rows: list[Row[Path]] = [*in_rows(toggles)]
    if skirmish.side(seat) and any(intent in _MOVING for intent in plan.intents):
        rows.append(_staying(desk, plan))
    buttons = _add_button(plan)
    if plan.orders:
        buttons.append(
            Button("Remove the last", _draft(replace(plan, orders=plan.orders[:-1])).path)
        )
    lines, would = _in_full(skirmish, plan), planning.armed(skirmish, plan)
    if plan.orders or plan.intents:
        lines += _forecast(desk, would)
        if _plays(desk, would) or not _plays_at_once(desk):
            buttons.insert(0, _arm_button(desk, plan))
    old = skirmish.plan_of(seat)
    title = "### A new plan, in place of yours" if old and not old.stopped else "### Your plan"
    return Panel(
        f"{title}\n{order_panel.why_asked(desk)}" + "\n".join(lines),
        [*rows, buttons],
        [back_to(Home())],
        footnote=_footnote(desk, plan),
        lesson=lessons.plan(armable=any(button.tone is Tone.COMMIT for button in buttons)),
    )


def _footnote(desk: Desk[Skirmish], plan: Plan) -> str:
    return f"Secret. {when_it_stops(desk.view, plan)}"


def _draft(plan: Plan) -> OpenDraft:
    return OpenDraft(drafts.code_of(plan))


def _add_button(plan: Plan) -> list[Button[Path]]:
    full = len(plan.orders) == planning.MOST_ORDERS
    return [] if full else [Button("Add an order…", AddOrder(drafts.code_of(plan)).path)]


def _arm_button(desk: Desk[Skirmish], plan: Plan) -> Button[Path]:
    label = "Arm and play now" if _plays_at_once(desk) else "Arm this plan"
    return Button(label, ArmDraft(drafts.code_of(plan)).path, Tone.COMMIT)


def _plays_at_once(desk: Desk[Skirmish]) -> bool:
    return planning.has_turn(desk.view, desk.seat)


def _staying(desk: Desk[Skirmish], plan: Plan) -> Menu[Path]:
    offers = [
        Offer(
            f"{unit.name} at {hexes.name(unit.at)}",
            _draft(drafts.toggling_unit(plan, unit.id)),
            "Stays put now: let it move" if unit.id in plan.staying else "Only an order moves it",
        )
        for unit in desk.view.side(desk.seat)
    ]
    return menu_of("Have a unit stay put…", offers)


def _in_brief(skirmish: Skirmish, plan: Plan) -> list[str]:
    intents = [f"• {intent.label}" for intent in plan.intents]
    return _with_orders(skirmish, plan, intents)


def _in_full(skirmish: Skirmish, plan: Plan) -> list[str]:
    rules = INTENTS if skirmish.battlefield.objectives else {**INTENTS, Intent.ADVANCE: _BREAKING}
    intents = [f"**{_SHORT[intent]}**. {rules[intent]}." for intent in plan.intents]
    empty = f"Add up to {planning.MOST_ORDERS} orders, and intents for the turns after them."
    return _with_orders(skirmish, plan, intents) or [empty]


def _with_orders(skirmish: Skirmish, plan: Plan, intents: list[str]) -> list[str]:
    lines = [f"**{n}.** {order_line(skirmish, act)}." for n, act in enumerate(plan.orders, 1)]
    if intents:
        each = "Then on each turn" if lines else "On each of your turns"
        lines += [f"{each}{', the first that applies' if len(intents) > 1 else ''}:", *intents]
    if plan.staying and any(intent in _MOVING for intent in plan.intents):
        lines.append(f"Staying put: {listed(unit_name(skirmish, u) for u in plan.staying)}.")
    return lines


def _first_step(desk: Desk[Skirmish], plan: Armed) -> playing.PlanStep:
    return playing.next_step(planning.projected(desk.view, desk.seat), plan)


def _plays(desk: Desk[Skirmish], plan: Armed) -> bool:
    return isinstance(_first_step(desk, plan), ByPlan)


def _forecast(desk: Desk[Skirmish], plan: Armed, when: str = "") -> list[str]:
    if not all(desk.view.deployed):
        return []
    step, skirmish = _first_step(desk, plan), planning.projected(desk.view, desk.seat)
    when = when or ("Now" if _plays_at_once(desk) else "As things stand")
    if not isinstance(step, ByPlan):
        return [f"→ {when} it would stop, since {why_stopped(skirmish, step)}."]
    act, odds = step.act, ""
    if isinstance(act, Pass):
        return [f"→ {when}: you pass."]
    if act.target:
        unit = skirmish.units[act.unit]
        there = unit if act.to is None else replace(unit, at=act.to)
        dealt = chances.of_attack(skirmish, there, skirmish.units[act.target]).dealt
        odds = f", {chances.to_harm(dealt)} to harm"
    return [f"→ {when}: {order_line(skirmish, act)}{odds}."]


def _adding(desk: Desk[Skirmish], plan: Plan, onward: Path) -> Panel:
    """Take the way through an order's panels, on the table as the earlier orders leave it."""
    planning.check(desk.view, desk.seat, plan)
    then = dataclasses.replace(desk, view=planning.projected(desk.view, desk.seat, plan.orders))
    heading = f"Order {len(plan.orders) + 1} of your plan."
    stem, route = AddOrder(drafts.code_of(plan)).path, ROUTES.read(onward)
    if not isinstance(route, ForUnit):
        units = [_under(stem, row) for row in in_rows(order_panel.unit_buttons(then), width=2)]
        picture = partial(whole_battlefield, then.view, (), desk.given_names)
        note = "Your units are shown where the earlier orders leave them." if plan.orders else ""
        return Panel(f"{heading} Which unit acts?", units, [back_to(_draft(plan))], picture, note)
    reached = order_panel.for_unit(then, route)
    if isinstance(reached, Act):
        return editor(desk, replace(plan, orders=(*plan.orders, reached)))
    return dataclasses.replace(
        reached,
        text=f"{heading}\n{reached.text}",
        rows=[_under(stem, row) for row in reached.rows],
        footer=[_leading_on(stem, button) for button in reached.footer],
        lesson="",
    )


def _under(stem: Path, row: Row[Path]) -> Row[Path]:
    if isinstance(row, Menu):
        return dataclasses.replace(row, to=(*stem, *row.to))
    return [_leading_on(stem, button) for button in row if not _supports(button)]


def _supports(button: Button[Path]) -> bool:
    return (route := StandStill.find(button.to)) is not None and route.order is Order.SUPPORT


def _leading_on(stem: Path, button: Button[Path]) -> Button[Path]:
    """Nothing here makes a move, so nothing is green."""
    tone = Tone.LEAD if button.tone is Tone.COMMIT else button.tone
    return Button(button.label, (*stem, *button.to), tone)
