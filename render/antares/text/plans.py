"""Orders, and the stops of a plan, in words."""

from render.language.words import tr
from rules.antares.model import hexes
from rules.antares.model.actions import Act, Intent, Order, Plan, StopPlan, StopReason
from rules.antares.model.hexes import OFF_FIELD, Hex
from rules.antares.model.state import Skirmish
from rules.antares.plans import changes, playing
from rules.antares.turn import planning
from rules.core.text.phrases import Words, joined, phrase


def unit_name(skirmish: Skirmish, letter: str) -> Words:
    """Return the label of a unit, on the table or not. One that is unknown goes by its letter."""
    known = (unit.label for unit in skirmish.everybody() if unit.id == letter)
    return next(known, None) or tr("Unit {letter}", letter=letter)


def why_stopped(skirmish: Skirmish, stop: StopPlan) -> str:
    """Return a stop's reason, as a sentence that follows the news of the stop."""
    unit = unit_name(skirmish, stop.unit) if stop.unit else ""
    reasons = {
        StopReason.DESTROYED: phrase("{unit} has been destroyed.", unit=unit),
        StopReason.BROKEN: phrase("{unit} has broken.", unit=unit),
        StopReason.EXHAUSTED: phrase("{unit} has become exhausted.", unit=unit),
        StopReason.CHARGED: phrase("{unit} has moved into contact.", unit=unit),
        StopReason.OBJECTIVE: phrase("{unit} has reached an objective.", unit=unit),
        StopReason.APPROACHED: phrase(
            '{unit} has come into sight within 12" of your force.', unit=unit
        ),
        StopReason.LAST_TURN: phrase("The last game turn has begun."),
        StopReason.IMPOSSIBLE: phrase("{unit} can no longer carry out its order.", unit=unit),
        StopReason.DONE: phrase("The plan has nothing to do."),
        StopReason.RUN_OUT: phrase("The plan has no orders left."),
        StopReason.TAKEN_BACK: phrase("The game has gone back to before the plan was made."),
    }
    return str(reasons[stop.change])


def why_in_full(skirmish: Skirmish, plan: Plan, stop: StopPlan) -> str:
    """Return a stop's reason, and what stands in an order's way. `skirmish` is where it stops."""
    reason, place = why_stopped(skirmish, stop), playing.next_order(skirmish, plan)
    if stop.change is not StopReason.IMPOSSIBLE or place is None:
        return reason
    order = plan.orders[place]
    if gone := [u for u in (order.unit, order.target) if u and u not in skirmish.units]:
        return " ".join([reason, tr("{unit} is gone.", unit=unit_name(skirmish, gone[0]))])
    obstacle = planning.why_impossible(skirmish, skirmish.acting, [order])
    return f"{reason} {obstacle}" if obstacle else reason


def when_it_stops(skirmish: Skirmish, plan: Plan) -> str:
    """List the changes for which this plan would stop, and no others."""
    rests = Intent.REST in plan.intents
    stops = [
        tr("A unit is lost or broken.") if rests else tr("A unit is lost, broken or exhausted."),
        tr("An enemy comes close."),
    ]
    if skirmish.battlefield.objectives and Intent.SEIZE in plan.intents:
        stops.append(tr("An enemy reaches an objective of yours."))
    elif skirmish.battlefield.objectives:
        stops.append(tr("An enemy reaches an objective."))
    if changes.last_turn_matters(skirmish) and skirmish.game_turn < skirmish.game_turns:
        stops.append(tr("The last game turn begins."))
    return tr("What stops it: {changes}", changes=joined(stops, " "))


def order_line(skirmish: Skirmish, act: Act) -> str:
    """Return an order as a sentence, such as "Rifles A moves to H5 and attacks Levy S."."""
    unit, to = unit_name(skirmish, act.unit), None if act.to is None else hexes.name(act.to)
    if act.target is None:
        return deed(unit, act.order, act.to)
    target = unit_name(skirmish, act.target)
    if to is None:
        return tr("{unit} attacks {target}.", unit=unit, target=target)
    return tr("{unit} moves to {hex} and attacks {target}.", unit=unit, hex=to, target=target)


def deed(unit: Words, order: Order, to: Hex | None) -> str:
    """Return an action as a sentence, apart from any attack. `to` is where it moves, if at all."""
    if order is Order.REST:
        return tr("{unit} rests.", unit=unit)
    if order is Order.REGROUP:
        return tr("{unit} regroups.", unit=unit)
    if order is Order.SUPPORT:
        return tr("{unit} stands by to support.", unit=unit)
    if to is None:
        return tr("{unit} holds fire.", unit=unit)
    if to == OFF_FIELD:
        return tr("{unit} leaves by the far edge.", unit=unit)
    if order is Order.MANOEUVRE:
        return tr("{unit} manoeuvres to {hex}.", unit=unit, hex=hexes.name(to))
    return tr("{unit} moves to {hex}.", unit=unit, hex=hexes.name(to))
