"""Arming a plan and using it up. What it does next is worked out in `plans`."""

from collections.abc import Iterable

from msgspec.structs import replace

from rules.antares.model.actions import (
    Act,
    AntaresReason,
    ArmPlan,
    DropPlan,
    Intent,
    Order,
    Plan,
    Planning,
    StopPlan,
    StopReason,
)
from rules.antares.model.hexes import OFF_FIELD
from rules.antares.model.state import Armed, Phase, Skirmish, Status
from rules.antares.turn import legality
from rules.core.game import Seat
from rules.core.refusal import Reason, Refusal

MOST_ORDERS = 4


def after(view: Skirmish, seat: Seat, choice: Planning) -> Armed | None:
    """Return the seat's plan as a choice leaves it, or raise a `Refusal`."""
    match choice:
        case DropPlan():
            return None
        case StopPlan():
            return replace(_running(view, seat), stopped=choice, moment=view.moment)
        case ArmPlan(plan, made):
            if made > view.moment:
                return replace(armed(view, plan), stopped=StopPlan(StopReason.TAKEN_BACK))
            check(view, seat, plan)
            if not (plan.orders or plan.intents):
                raise Refusal(AntaresReason.BAD_PLAN, "A plan needs an order or an intent.")
            return armed(view, plan)


def arming(view: Skirmish, seat: Seat, plan: Plan) -> ArmPlan:
    return ArmPlan(plan, view.moment, at_once=has_turn(view, seat))


def has_turn(skirmish: Skirmish, seat: Seat) -> bool:
    return skirmish.phase is Phase.ACTION and skirmish.acting == seat


def armed(view: Skirmish, plan: Plan) -> Armed:
    return Armed(plan, view.moment, {u.id: (u.at, u.status) for u in view.units.values()})


def use(skirmish: Skirmish, seat: Seat, orders: int) -> None:
    """Strike orders off the plan, which is gone once it has nothing left."""
    running = _running(skirmish, seat)
    rest = replace(running.plan, orders=running.plan.orders[orders:])
    skirmish.set_plan(seat, replace(running, plan=rest) if rest.orders or rest.intents else None)


def _running(skirmish: Skirmish, seat: Seat) -> Armed:
    if (found := skirmish.plan_of(seat)) is None or found.stopped:
        raise Refusal(Reason.NOT_NOW, "You have no plan armed.")
    return found


def open_intents(skirmish: Skirmish, seat: Seat) -> list[Intent]:
    if skirmish.battlefield.objectives:
        return list(Intent)
    shut = (Intent.SEIZE,) if skirmish.attacker == seat else (Intent.SEIZE, Intent.ADVANCE)
    return [intent for intent in Intent if intent not in shut]


def check(view: Skirmish, seat: Seat, plan: Plan) -> None:
    if not view.deployed[seat]:
        raise Refusal(Reason.NOT_NOW, "Deploy first, and then you can make a plan.")
    if len(plan.orders) > MOST_ORDERS:
        raise Refusal(AntaresReason.BAD_PLAN, f"A plan has at most {MOST_ORDERS} orders.")
    if not set(plan.intents) <= set(open_intents(view, seat)):
        raise Refusal(AntaresReason.BAD_PLAN, "Your side has no objective for that intent.")
    for letter in plan.staying:
        view.unit(letter, seat)
    projected(view, seat, plan.orders)


def projected(view: Skirmish, seat: Seat, orders: Iterable[Act] = ()) -> Skirmish:
    """Return the seat's combat turn after these orders, if no enemy moves and nobody is harmed.

    Raise a `Refusal` at the first order that could not be given then.
    """
    then = view.copy()
    then.phase, then.underway, then.supporters = Phase.ACTION, None, ()
    then.taken += then.acting != seat
    for act in orders:
        end, unit = legality.check_move(then, act)[-1], then.units[act.unit]
        if act.order is Order.SUPPORT:
            raise Refusal(AntaresReason.BAD_PLAN, "Support is given by hand, and not in a plan.")
        if legality.target_of(then, act, end) != act.target:
            raise Refusal(AntaresReason.IN_CONTACT, "That ends in contact. Say whom to fight.")
        then.change(
            unit.id,
            at=end,
            status=Status(max(Status.ACTIVE, unit.status - (act.order is Order.REST))),
            regrouping=act.order is Order.REGROUP,
        )
        if end == OFF_FIELD:
            then.escaped += (then.units.pop(unit.id),)
    return then


def is_possible(view: Skirmish, seat: Seat, orders: Iterable[Act]) -> bool:
    try:
        projected(view, seat, orders)
    except Refusal:
        return False
    return True
