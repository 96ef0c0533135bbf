"""A plan in words, for its owner alone."""

from rules.antares.model import hexes
from rules.antares.model.actions import Act, Intent, Order, Plan, StopPlan, StopReason
from rules.antares.model.hexes import OFF_FIELD
from rules.antares.model.state import CLOSE, Skirmish
from rules.antares.plans import changes

_CHANGES = {
    StopReason.DESTROYED: "{unit} has been destroyed",
    StopReason.BROKEN: "{unit} has broken",
    StopReason.EXHAUSTED: "{unit} has become exhausted",
    StopReason.CHARGED: "{unit} has come into contact",
    StopReason.APPROACHED: f'{{unit}} is now in sight within {CLOSE}" of your force',
    StopReason.OBJECTIVE: "{unit} has reached an objective",
    StopReason.LAST_TURN: "the last game turn has begun",
    StopReason.IMPOSSIBLE: "{unit} can no longer carry out its order",
    StopReason.DONE: "it has nothing to do",
    StopReason.TAKEN_BACK: "the game has gone back to before it was made",
}
_STILL = {Order.REST: "rests", Order.REGROUP: "regroups", Order.SUPPORT: "supports"}


def unit_name(skirmish: Skirmish, letter: str) -> str:
    everybody = (*skirmish.units.values(), *skirmish.destroyed, *skirmish.escaped)
    return next((unit.name for unit in everybody if unit.id == letter), f"Unit {letter}")


def why_stopped(skirmish: Skirmish, stop: StopPlan) -> str:
    return _CHANGES[stop.change].format(unit=stop.unit and unit_name(skirmish, stop.unit))


def when_it_stops(skirmish: Skirmish, plan: Plan) -> str:
    losses = "lost or broken" if Intent.REST in plan.intents else "lost, broken or exhausted"
    objective = "an objective of yours" if Intent.SEIZE in plan.intents else "an objective"
    reaching = f" or reaches {objective}" if skirmish.battlefield.objectives else ""
    stops = [f"when a unit is {losses}", f"when an enemy comes close{reaching}"]
    if changes.last_turn_matters(skirmish) and skirmish.game_turn < skirmish.game_turns:
        stops.append("as the last game turn begins")
    return f"It stops {', '.join(stops[:-1])}, and {stops[-1]}."


def order_line(skirmish: Skirmish, act: Act) -> str:
    """Such as "Rifles A moves to H5 and attacks Levy S"."""
    deeds = [_STILL[act.order]] if act.order in _STILL else []
    if act.to == OFF_FIELD:
        deeds.append("leaves by the far edge")
    elif act.to is not None:
        verb = "moves" if act.order is Order.ENGAGE else "manoeuvres"
        deeds.append(f"{verb} to {hexes.name(act.to)}")
    if act.target:
        deeds.append(f"attacks {unit_name(skirmish, act.target)}")
    return f"{unit_name(skirmish, act.unit)} {' and '.join(deeds) or 'holds fire'}"
