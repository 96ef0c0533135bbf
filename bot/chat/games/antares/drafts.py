"""A plan that is not armed yet. It lives in the paths of its panel's buttons."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from rules.antares.model.actions import Act, Intent, Order, Plan
from rules.antares.model.state import Skirmish
from rules.antares.turn import planning
from rules.core.game import Seat

_INTENTS = {
    Intent.REST: "r",
    Intent.SEIZE: "z",
    Intent.ATTACK: "a",
    Intent.SHOOT: "s",
    Intent.ADVANCE: "o",
    Intent.PASS: "x",
}
_ORDERS = {Order.ENGAGE: "e", Order.MANOEUVRE: "m", Order.REST: "r", Order.REGROUP: "g"}
_ORDER = re.compile(r"_([A-Z])([emrg])(-1|[0-9]{1,3})?([A-Z])?")
CODE = r"p[rzasox]*[A-Z]*(?:_[A-Z][emrg](?:-1|[0-9]{1,3})?[A-Z]?)*"
"""The intents, the units that stay, and the orders, as in "praC_Ae71S_Br". A stored format."""


def code_of(plan: Plan) -> str:
    orders = (
        f"_{act.unit}{_ORDERS[act.order]}{'' if act.to is None else act.to}{act.target or ''}"
        for act in plan.orders
    )
    return "".join(["p", *map(_INTENTS.__getitem__, plan.intents), *plan.staying, *orders])


def coded(code: str) -> Plan:
    head, by_code = code.partition("_")[0], {letter: order for order, letter in _ORDERS.items()}
    orders = (
        Act(unit, by_code[order], int(to) if to else None, target or None)
        for unit, order, to, target in _ORDER.findall(code)
    )
    intents = (intent for intent in Intent if _INTENTS[intent] in head)
    return Plan(tuple(orders), tuple(intents), tuple(filter(str.isupper, head)))


def remaining(skirmish: Skirmish, seat: Seat) -> Plan:
    """Return what can still be done of the seat's last plan, which may be nothing."""
    if (armed := skirmish.plan_of(seat)) is None:
        return Plan()
    orders: list[Act] = []
    for order in armed.plan.orders:
        if not planning.why_impossible(skirmish, seat, [*orders, order]):
            orders.append(order)
    staying = tuple(letter for letter in armed.plan.staying if letter in skirmish.units)
    return Plan(tuple(orders), armed.plan.intents, staying)


def is_whole(skirmish: Skirmish, plan: Plan, rest: Plan) -> bool:
    """Return whether what remains of a plan lacks only orders that the plan would skip."""
    return all(o in rest.orders or planning.is_needless(skirmish, o) for o in plan.orders)


def suggested(skirmish: Skirmish, seat: Seat) -> Plan:
    """Return what remains of the seat's last plan, or else one to begin with."""
    rest = remaining(skirmish, seat)
    if rest.orders or rest.intents:
        return rest
    return replace(rest, intents=_usual_intents(skirmish, seat))


def _usual_intents(skirmish: Skirmish, seat: Seat) -> tuple[Intent, ...]:
    """Return the intents to begin with. An attacker who stops to shoot never gets through."""
    unwanted = {Intent.SHOOT, Intent.ATTACK} if skirmish.attacker == seat else {Intent.SHOOT}
    return _in_order(set(planning.open_intents(skirmish, seat)) - unwanted - {Intent.PASS})


def with_intents(plan: Plan, intents: Iterable[Intent]) -> Plan:
    return replace(plan, intents=_in_order(set(intents)))


def toggling_intent(plan: Plan, intent: Intent) -> Plan:
    """Turn an intent on or off. The two ways to attack take each other's place."""
    rivals = {Intent.ATTACK, Intent.SHOOT}
    others = set(plan.intents) - (rivals if intent in rivals else {intent})
    return with_intents(plan, others if intent in plan.intents else {*others, intent})


def toggling_unit(plan: Plan, letter: str) -> Plan:
    return replace(plan, staying=tuple(sorted(set(plan.staying) ^ {letter})))


def _in_order(intents: set[Intent]) -> tuple[Intent, ...]:
    return tuple(intent for intent in Intent if intent in intents)
