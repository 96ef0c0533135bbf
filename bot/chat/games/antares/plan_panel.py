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
from render.antares.text.plans import order_line, unit_name, when_it_stops, why_in_full
from render.antares.text.position import unit_at
from render.language.words import tr, tr_n
from rules.antares.model.actions import Act, ArmPlan, ByPlan, DropPlan, Intent, Order, Pass, Plan
from rules.antares.model.state import Armed, Phase, Skirmish
from rules.antares.plans import playing
from rules.antares.rulebook import INTENTS
from rules.antares.turn import planning
from rules.core.text.phrases import joined, listed, phrase, phrase_c

_SHORT = {
    Intent.REST: phrase_c("intent", "Rest"),
    Intent.SEIZE: phrase_c("intent", "Seize"),
    Intent.ATTACK: phrase_c("intent", "Attack"),
    Intent.SHOOT: phrase_c("intent", "Shoot from here"),
    Intent.ADVANCE: phrase_c("intent", "Advance"),
    Intent.PASS: phrase_c("intent", "Else pass"),
}
_BREAKING = phrase("The foremost unit heads for the far edge, and leaves by it.")
_SECRET = phrase("A plan is secret, and stops when something changes.")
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


def _running(desk: Desk[Skirmish]) -> Armed | None:
    found = desk.view.plan_of(desk.seat)
    return found if found and not (found.stopped or found.has_run_out) else None


def armed(desk: Desk[Skirmish]) -> Panel | None:
    """Show the seat's plan, if it is running."""
    if (running := _running(desk)) is None:
        return None
    lines = ["### " + tr("Your plan is armed"), *_in_brief(desk.view, running.plan)]
    change = _draft(drafts.suggested(desk.view, desk.seat))
    buttons = [Button(tr("Change…"), change.path), Button(tr("Drop the plan"), Drop().path)]
    if not _plays(desk, running) and (afresh := _resumed(desk, running)):
        buttons.insert(0, _arming(tr("Go on anyway"), afresh.plan))
    return Panel("\n".join([*lines, *_forecast(desk, running)]), [buttons], footnote=str(_SECRET))


def _resumed(desk: Desk[Skirmish], old: Armed) -> Armed | None:
    """Return a plan as it would be if armed afresh, if all of it can be done and it would play."""
    rest = drafts.remaining(desk.view, desk.seat)
    afresh = planning.armed(desk.view, rest)
    return afresh if drafts.is_whole(desk.view, old.plan, rest) and _plays(desk, afresh) else None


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
    old = skirmish.plan_of(seat)
    lines = [tr("Your plan has played its last order.")] if old and not old.stopped else []
    lines += ["### " + tr("Plan your next turns?"), *_in_brief(skirmish, plan)]
    lines += _forecast(desk, planning.armed(skirmish, plan))
    change = Button(tr("Change…"), _draft(plan).path)
    buttons = [_arm_button(desk, plan), *_add_button(plan), change]
    return Panel("\n".join(lines), [buttons], footnote=str(_SECRET))


def with_resume(desk: Desk[Skirmish], turn: Panel) -> Panel:
    """Let one tap go on with a plan that has just stopped, if all of it can still be done."""
    old = desk.view.plan_of(desk.seat)
    if old is None or not order_panel.why_asked(desk) or not (afresh := _resumed(desk, old)):
        return turn
    forecast = tr("If you resume the plan: {step}", step=_first_step_in_words(desk, afresh))
    rows = [*turn.rows, [_arming(tr("Resume the plan"), afresh.plan)]]
    return dataclasses.replace(turn, text=f"{turn.text}\n→ {forecast}", rows=rows)


def editor(desk: Desk[Skirmish], plan: Plan) -> Panel:
    skirmish, seat = desk.view, desk.seat
    planning.check(skirmish, seat, plan)
    plan = planning.as_meant(skirmish, seat, plan)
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
            Button(tr("Remove the last"), _draft(replace(plan, orders=plan.orders[:-1])).path)
        )
    lines, would = _in_full(skirmish, plan), planning.armed(skirmish, plan)
    if plan.orders or plan.intents:
        lines += _forecast(desk, would)
        if _plays(desk, would) or not _plays_at_once(desk):
            buttons.insert(0, _arm_button(desk, plan))
    title = tr("A new plan, in place of yours") if _running(desk) else tr("Your plan")
    tips = lessons.on_planning(armable=any(button.tone is Tone.COMMIT for button in buttons))
    return Panel(
        "\n".join([f"### {title}", *order_panel.why_asked(desk), *lines]),
        [*rows, buttons],
        [back_to(Home())],
        footnote=" ".join([tr("Your plan is secret."), when_it_stops(skirmish, plan)]),
        lesson=lessons.worded(skirmish, tips),
    )


def _draft(plan: Plan) -> OpenDraft:
    return OpenDraft(drafts.code_of(plan))


def _add_button(plan: Plan) -> list[Button[Path]]:
    full = len(plan.orders) == planning.MOST_ORDERS
    return [] if full else [Button(tr("Add an order…"), AddOrder(drafts.code_of(plan)).path)]


def _arm_button(desk: Desk[Skirmish], plan: Plan) -> Button[Path]:
    label = tr("Arm and play now") if _plays_at_once(desk) else tr("Arm this plan")
    return _arming(label, plan)


def _arming(label: str, plan: Plan) -> Button[Path]:
    return Button(label, ArmDraft(drafts.code_of(plan)).path, Tone.COMMIT)


def _plays_at_once(desk: Desk[Skirmish]) -> bool:
    return planning.has_turn(desk.view, desk.seat)


def _staying(desk: Desk[Skirmish], plan: Plan) -> Menu[Path]:
    offers = [
        Offer(
            unit_at(unit),
            _draft(drafts.toggling_unit(plan, unit.id)),
            tr("Let it move again") if unit.id in plan.staying else tr("Let only an order move it"),
        )
        for unit in desk.view.side(desk.seat)
    ]
    return menu_of(tr("Have a unit stay put…"), offers)


def _in_brief(skirmish: Skirmish, plan: Plan) -> list[str]:
    """List a plan. Its intents are spelt out in the first game turn, and only named after that."""
    if skirmish.game_turn > 1 and plan.intents:
        return _with_orders(skirmish, plan, [str(joined((_SHORT[i] for i in plan.intents), " · "))])
    return _with_orders(skirmish, plan, [f"• {intent.label}" for intent in plan.intents])


def _in_full(skirmish: Skirmish, plan: Plan) -> list[str]:
    rules = INTENTS if skirmish.battlefield.objectives else {**INTENTS, Intent.ADVANCE: _BREAKING}
    intents = [f"**{_SHORT[intent]}**: {rules[intent]}" for intent in plan.intents]
    empty = tr_n(
        "Add up to {count} order, and intents for the turns after it.",
        "Add up to {count} orders, and intents for the turns after them.",
        planning.MOST_ORDERS,
    )
    return _with_orders(skirmish, plan, intents) or [empty]


def _with_orders(skirmish: Skirmish, plan: Plan, intents: list[str]) -> list[str]:
    lines = [f"**{n}.** {order_line(skirmish, act)}" for n, act in enumerate(plan.orders, 1)]
    lines += [_before_intents(plan), *intents] if intents else []
    if plan.staying and any(intent in _MOVING for intent in plan.intents):
        units = listed(unit_name(skirmish, letter) for letter in plan.staying)
        lines.append(tr("Staying put: {units}.", units=units))
    return lines


def _before_intents(plan: Plan) -> str:
    if len(plan.intents) == 1:
        return tr("Then each turn:") if plan.orders else tr("Each turn:")
    if plan.orders:
        return tr("Then each turn, the first that applies:")
    return tr("Each turn, the first that applies:")


def _first_step(desk: Desk[Skirmish], plan: Armed) -> playing.PlanStep:
    return playing.next_step(planning.projected(desk.view, desk.seat), plan)


def _plays(desk: Desk[Skirmish], plan: Armed) -> bool:
    return isinstance(_first_step(desk, plan), ByPlan)


def _forecast(desk: Desk[Skirmish], plan: Armed) -> list[str]:
    if not all(desk.view.deployed):
        return []
    step = _first_step_in_words(desk, plan)
    if _plays_at_once(desk):
        return ["→ " + tr("Now: {step}", step=step)]
    return ["→ " + tr("As things stand: {step}", step=step)]


def _first_step_in_words(desk: Desk[Skirmish], plan: Armed) -> str:
    """Return what a plan would do on the seat's next turn, in whole sentences."""
    step, skirmish = _first_step(desk, plan), planning.projected(desk.view, desk.seat)
    if not isinstance(step, ByPlan):
        return tr("It would stop. {reason}", reason=why_in_full(skirmish, plan.plan, step))
    if isinstance(act := step.act, Pass):
        return tr("You pass.")
    if act.target is None:
        return order_line(skirmish, act)
    unit = skirmish.units[act.unit]
    there = unit if act.to is None else replace(unit, at=act.to)
    dealt = chances.of_attack(skirmish, there, skirmish.units[act.target]).dealt
    odds = tr("{odds} to harm", odds=chances.to_harm(dealt))
    return f"{order_line(skirmish, act)} {odds}."


def _adding(desk: Desk[Skirmish], plan: Plan, onward: Path) -> Panel:
    """Take the way through an order's panels, on the table as the earlier orders leave it."""
    planning.check(desk.view, desk.seat, plan)
    then = dataclasses.replace(desk, view=planning.projected(desk.view, desk.seat, plan.orders))
    heading = tr("Order {number} of your plan.", number=len(plan.orders) + 1)
    stem, route = AddOrder(drafts.code_of(plan)).path, ROUTES.read(onward)
    if not isinstance(route, ForUnit):
        units = [_under(stem, row) for row in in_rows(order_panel.unit_buttons(then), width=2)]
        picture = partial(whole_battlefield, then.view, (), desk.given_names)
        note = (
            tr("Your units are shown where the earlier orders leave them.") if plan.orders else ""
        )
        text = " ".join([heading, tr("Which unit acts?")])
        return Panel(text, units, [back_to(_draft(plan))], picture, note)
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
    """Return a button that adds to the plan. It makes no move, so it is never green."""
    tone = Tone.LEAD if button.tone is Tone.COMMIT else button.tone
    return Button(button.label, (*stem, *button.to), tone)
