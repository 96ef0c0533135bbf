"""A plan's answer when its owner's combat turn comes."""

from rules.antares.model.actions import Act, ByPlan, Intent, Order, StopPlan, StopReason
from rules.antares.model.state import Armed, Skirmish, Status
from rules.antares.plans import changes, intents
from rules.antares.turn import planning, sequence
from rules.core.game import Seat

PlanStep = ByPlan | StopPlan


def due(skirmish: Skirmish, seat: Seat) -> PlanStep | None:
    """A plan takes combat turns only. Any other question is put to its owner, and it goes on."""
    armed = skirmish.plan_of(seat)
    if not armed or armed.stopped or not planning.has_turn(skirmish, seat):
        return None
    return next_step(sequence.view(skirmish, seat), armed)


def next_step(view: Skirmish, armed: Armed) -> PlanStep:
    """For the side whose combat turn it is."""
    if stop := next(changes.since(view, armed), None):
        return stop
    plan = armed.plan
    # The orders were given without knowing of these.
    newly = [u for u in view.side(view.acting) if u.status > armed.seen[u.id][1]]
    if Intent.REST in plan.intents and (rest := intents.rest(newly)):
        return ByPlan(rest)
    for done, order in enumerate(plan.orders):
        if _is_needless(view, order):
            continue
        if planning.is_possible(view, view.acting, [order]):
            return ByPlan(order, done + 1)
        return StopPlan(StopReason.IMPOSSIBLE, order.unit)
    act = intents.first_that_applies(view, plan)
    return ByPlan(act, len(plan.orders)) if act else StopPlan(StopReason.DONE)


def _is_needless(view: Skirmish, order: Act) -> bool:
    if order.order is Order.REST:
        return order.unit in view.units and view.units[order.unit].status is Status.ACTIVE
    return order.to is None and order.target is not None and order.target not in view.units
