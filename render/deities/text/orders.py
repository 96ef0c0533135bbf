"""A player's own orders: each by its name, once it is given, and while it stands."""

from contextlib import suppress

from render.deities.text import standing
from render.deities.text.words import deed_name, place_name, roll_call
from rules.core.refusal import Refusal
from rules.core.text.english import counted
from rules.deities.model import actions
from rules.deities.model.actions import ArmyOrder, Order, RealmOrder, Stance
from rules.deities.model.armies import Army, army_key
from rules.deities.model.hindrances import Why
from rules.deities.orders import journeys
from rules.deities.orders.army_orders import check_settling, settler_in
from rules.deities.orders.standing import missions
from rules.deities.orders.ways import will_attack
from rules.deities.world import production
from rules.deities.world.production import item_name
from rules.deities.world.survey import Survey
from rules.deities.world.view import WorldView

_STANCES = {
    Stance.READY: ("await an order", "awaits an order", ""),
    Stance.WAITING: ("skip", "waits this turn", "waiting"),
    Stance.HOLDING: ("hold", "holds its position", "holding"),
    Stance.CLAIMING: ("claim land", "claims land by itself", "claiming land"),
    Stance.RAIDING: ("raid", "raids by itself", "raiding"),
    Stance.SENTRY: ("stand sentry", "stands sentry", "on sentry"),
}
"""By its name, once it is given, and while it stands."""
_WAITS = {
    Why.GUARDING: "guards its city first",
    Why.DANGER: "waits short of danger",
    Why.NOTHING_TO_RAID: "no land is safe to take",
}
_AIMS = {
    "attack": "attacking",
    "march on": "marching on",
    "build a city at": "settling at",
    "go to": "going to",
}


def named(view: WorldView, order: Order) -> str:
    """Say what an order is, in the position before it is given."""
    rules = view.world.rules
    if isinstance(order, ArmyOrder):
        return f"Army {order.army}: {_army_order(view, order)}"
    if isinstance(order, RealmOrder):
        return standing.named(view, _survey(view), order)
    match order:
        case actions.Several(orders):
            return " · ".join(named(view, each) for each in orders)
        case actions.Send():
            return standing.sending(_survey(view), order)
        case actions.SetQueue(city, ()):
            return f"Let {place_name(view, city)} choose what to build"
        case actions.SetQueue(city):
            return f"Build {_queue(view, order)} in {place_name(view, city)}"
        case actions.Buy(city, unit):
            deed = f"Buy {item_name(rules, unit)}" if unit else "Cancel the purchase"
            return f"{deed} in {place_name(view, city)}"
        case actions.Hurry(city, holding, purse):
            return f"Hurry the {item_name(rules, holding)} in {place_name(view, city)} with {purse}"
        case actions.SetReserve(faith):
            return f"Keep {faith} faith in reserve"
    return f"Design the {order.kind.name}"


def _army_order(view: WorldView, order: ArmyOrder) -> str:
    rules, grid = view.world.rules, view.world.grid
    match order:
        case actions.March(_, to, settle):
            return f"{'settle at' if settle else 'move to'} {grid.name(to)}"
        case actions.SetStance(_, stance):
            return _STANCES[stance][0]
        case actions.GoOn():
            return "go on"
        case actions.Merge(_, into):
            return f"join army {into}"
        case actions.Split(army, ids):
            whole = _army(view, army)
            types = [unit.type for unit in whole.units if unit.id in ids] if whole else []
            return f"split off {roll_call(rules, types) or 'units'}"
    return deed_name(rules, order, grid)


def _queue(view: WorldView, order: actions.SetQueue) -> str:
    plan = ", ".join(str(item_name(view.world.rules, item)) for item in order.items)
    units = [item for item in order.items if not production.holding_of(item)]
    if not (order.repeat and units):
        return plan
    return f"{plan}, {'' if len(units) == len(order.items) else 'the units '}again and again"


def confirmed(view: WorldView, order: Order) -> str | None:
    """Confirm an order, unless what it did speaks for itself."""
    world, rules = view.world, view.world.rules
    if isinstance(order, ArmyOrder):
        return _army_order_given(view, order)
    if isinstance(order, RealmOrder):
        return standing.confirmed(view, _survey(view), order)
    match order:
        case actions.Send() | actions.Several():
            return f"{named(view, order)}."
        case actions.SetQueue(city):
            plan = _queue(view, order) or "what it sees fit"
            return f"{place_name(view, city)} will build {plan}."
        case actions.Hurry(city, holding):
            return f"{place_name(view, city)} will have its {item_name(rules, holding)} next turn."
        case actions.SetReserve(faith):
            return f"Miracles in battle will not take you below {faith} faith."
        case actions.Design(kind):
            plain = kind in production.unit_types(rules, _survey(view).civ, academy=False)
            makers = "Your cities" if plain else "A city of yours with an Academy"
            return (
                f"{makers} can now make the {kind.name}, for {rules.costs.of(kind)} labor or mana."
            )
        case actions.Buy(city, unit) if world.terms.sealed:
            purchase = item_name(rules, unit) if unit else "nothing"
            return f"{place_name(view, city)} will buy {purchase}."
    return None


def _army_order_given(view: WorldView, order: ArmyOrder) -> str | None:
    match order:
        case actions.March():
            return _journey(view, order)
        case actions.SetStance(army, stance):
            return f"Army {army} {_STANCES[stance][1]}."
        case actions.GoOn(army):
            return f"Army {army} goes on."
        case actions.Merge(army, into):
            return f"Army {army} joins army {into}."
        case actions.Split():
            return _split(view, order)
    done = isinstance(order, actions.Use) and not view.world.terms.sealed
    return None if done else f"{named(view, order)}."


def orders_of(survey: Survey, army: Army) -> str:
    """Say what an army will do by itself, or nothing."""
    steps = [_STANCES[army.stance][2]]
    if army.goal is not None:
        steps = [f"{_AIMS[_aim(survey, army)]} {survey.grid.name(army.goal)}"]
    if army.mission is not None:
        steps = [standing.errand_words(survey, army.mission, standing=True)]
    if wait := waiting_for(survey, army):
        steps[0] += f" ({wait})"
    if toil := max(unit.toil for unit in army.units):
        steps.append(f"restoring the tile, {counted(toil, 'turn', 'turns')} in")
    steps += [deed_name(survey.rules, deed, survey.grid) for deed in army.deeds]
    return ", then ".join(filter(None, steps))


def waiting_for(survey: Survey, army: Army) -> str:
    """Say why an army that keeps its order will not move this turn."""
    if not (army.travelling and army.moves):
        return ""
    if missions.awaits_room(survey, army):
        return "waits for room"
    hindrance = journeys.hindrance_ahead(survey, army)
    return _WAITS.get(hindrance.why, "") if hindrance else ""


def _aim(survey: Survey, army: Army) -> str:
    assert army.goal is not None
    if will_attack(survey, army):
        return "attack"
    if survey.enemy_tiles >> army.goal & 1:
        return "march on"
    if army.settles:
        with suppress(Refusal):
            check_settling(survey, army, army.goal)
            return "build a city at"
    return "go to"


def _journey(view: WorldView, move: actions.March) -> str | None:
    army, goal = _army(view, move.army), view.world.grid.name(move.to)
    if army is not None and army.goal == move.to:
        aim = _aim(_survey(view), army)
        asks = ", and ask you before it attacks" if aim == "march on" else ""
        return f"Army {move.army} will {aim} {goal}{asks}."
    return f"Army {move.army} moves to {goal}." if army and army.tile == move.to else None


def _split(view: WorldView, split: actions.Split) -> str:
    line = f"{counted(len(split.units), 'unit', 'units')} left army {split.army} to form a new one."
    rest = _army(view, split.army)
    if rest is not None and rest.settles and settler_in(rest) is None:
        line += f" Army {split.army} walks on, but can build no city."
    return line


def _survey(view: WorldView) -> Survey:
    assert view.seat is not None
    return Survey(view.world, view.seat)


def _army(view: WorldView, number: int) -> Army | None:
    assert view.seat is not None
    return view.world.armies.get(army_key(view.seat, number))
