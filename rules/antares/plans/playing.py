"""A plan's answer when its owner's combat turn comes."""

from rules.antares.model.actions import ByPlan, Intent, Plan, StopPlan, StopReason
from rules.antares.model.state import Armed, Skirmish
from rules.antares.plans import changes, intents
from rules.antares.turn import planning, sequence
from rules.core.game import Seat

PlanStep = ByPlan | StopPlan


def due(skirmish: Skirmish, seat: Seat) -> PlanStep | None:
    """Return a running plan's step on its owner's combat turn. It answers no other question."""
    armed = skirmish.plan_of(seat)
    if not armed or armed.stopped or not planning.has_turn(skirmish, seat):
        return None
    return next_step(sequence.view(skirmish, seat), armed)


def next_step(view: Skirmish, armed: Armed) -> PlanStep:
    """Return what a plan does for the side whose combat turn it is."""
    if armed.has_run_out:
        return StopPlan(StopReason.RUN_OUT)
    if stop := changes.gravest(view, armed):
        return stop
    plan = armed.plan
    # The orders were given without knowing of these.
    newly = [u for u in view.side(view.acting) if u.status > armed.seen[u.id][1]]
    if Intent.REST in plan.intents and (rest := intents.rest(newly)):
        return ByPlan(rest)
    if (place := next_order(view, plan)) is not None:
        order = plan.orders[place]
        if planning.why_impossible(view, view.acting, [order]):
            return StopPlan(StopReason.IMPOSSIBLE, order.unit)
        return ByPlan(order, place + 1)
    if act := intents.first_that_applies(view, plan):
        return ByPlan(act, len(plan.orders))
    return StopPlan(StopReason.DONE if plan.intents else StopReason.RUN_OUT)


def next_order(view: Skirmish, plan: Plan) -> int | None:
    """Return the place of the first order that a plan does not skip, if it has one."""
    return next((n for n, o in enumerate(plan.orders) if not planning.is_needless(view, o)), None)
