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
from rules.core.text.phrases import Words, phrase, phrase_n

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
                raise Refusal(AntaresReason.BAD_PLAN, phrase("A plan needs an order or an intent."))
            return armed(view, as_meant(view, seat, plan))


def arming(view: Skirmish, seat: Seat, plan: Plan) -> ArmPlan:
    return ArmPlan(plan, view.moment, at_once=has_turn(view, seat))


def as_meant(view: Skirmish, seat: Seat, plan: Plan) -> Plan:
    """Return a plan in which an attack from where its unit will stand has no move.

    With one, the unit would walk back to that hex after it had withdrawn.
    """
    orders: tuple[Act, ...] = ()
    for act in plan.orders:
        orders += (legality.as_meant(projected(view, seat, orders), act),)
    return replace(plan, orders=orders)


def has_turn(skirmish: Skirmish, seat: Seat) -> bool:
    return skirmish.phase is Phase.ACTION and skirmish.acting == seat


def armed(view: Skirmish, plan: Plan) -> Armed:
    return Armed(plan, view.moment, {u.id: (u.at, u.status) for u in view.units.values()})


def use(skirmish: Skirmish, seat: Seat, orders: int) -> None:
    """Strike orders off the plan. One with nothing left stops on its next turn, and says so."""
    running = _running(skirmish, seat)
    rest = replace(running.plan, orders=running.plan.orders[orders:])
    skirmish.set_plan(seat, replace(running, plan=rest))


def take_stock(skirmish: Skirmish, seat: Seat) -> None:
    """Note the table as the seat's combat turn leaves it, so that its plan stops only for news.

    A status is noted only if it has risen: what the turn has cost is still news.
    """
    if (running := skirmish.plan_of(seat)) is None or running.stopped:
        return
    seen = running.seen.copy()
    for letter, unit in skirmish.units.items():
        seen[letter] = unit.at, min(unit.status, seen[letter][1] if letter in seen else unit.status)
    skirmish.set_plan(seat, replace(running, seen=seen))


def _running(skirmish: Skirmish, seat: Seat) -> Armed:
    if (found := skirmish.plan_of(seat)) is None or found.stopped:
        raise Refusal(Reason.NOT_NOW, phrase("You have no plan armed."))
    return found


def open_intents(skirmish: Skirmish, seat: Seat) -> list[Intent]:
    if skirmish.battlefield.objectives:
        return list(Intent)
    shut = (Intent.SEIZE,) if skirmish.attacker == seat else (Intent.SEIZE, Intent.ADVANCE)
    return [intent for intent in Intent if intent not in shut]


def check(view: Skirmish, seat: Seat, plan: Plan) -> None:
    if not view.deployed[seat]:
        raise Refusal(Reason.NOT_NOW, phrase("Deploy first, and then you can make a plan."))
    if len(plan.orders) > MOST_ORDERS:
        message = phrase_n(
            "A plan has at most {count} order.", "A plan has at most {count} orders.", MOST_ORDERS
        )
        raise Refusal(AntaresReason.BAD_PLAN, message)
    if not set(plan.intents) <= set(open_intents(view, seat)):
        raise Refusal(AntaresReason.BAD_PLAN, phrase("Your side has no objective for that intent."))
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
            raise Refusal(
                AntaresReason.BAD_PLAN, phrase("Support is given by hand, and not in a plan.")
            )
        if legality.target_of(then, act, end) != act.target:
            raise legality.must_fight(then.in_contact(replace(unit, at=end)))
        then.change(
            unit.id,
            at=end,
            status=Status(max(Status.ACTIVE, unit.status - (act.order is Order.REST))),
            regrouping=act.order is Order.REGROUP,
        )
        if end == OFF_FIELD:
            then.escaped += (then.units.pop(unit.id),)
    return then


def why_impossible(view: Skirmish, seat: Seat, orders: Iterable[Act]) -> Words | None:
    """Say why these orders could not be given in turn, unless they could."""
    try:
        projected(view, seat, orders)
    except Refusal as refusal:
        return refusal.message
    return None


def is_needless(view: Skirmish, order: Act) -> bool:
    """Return whether events have left an order nothing to do, so that a plan skips it."""
    if order.target is not None:
        return order.target not in view.units and legality.as_meant(view, order).to is None
    if (unit := view.units.get(order.unit)) is None:
        return False
    if order.order is Order.REST:
        return unit.status is Status.ACTIVE
    if order.order is Order.REGROUP:
        return unit.status is not Status.BROKEN
    return order.to == unit.at
