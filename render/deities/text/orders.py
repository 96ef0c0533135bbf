"""A player's own orders: each by its name, once it is given, and while it stands."""

from collections.abc import Sequence
from contextlib import suppress
from enum import Enum, auto

from render.deities.text import standing
from render.deities.text.words import (
    army_name,
    deed_name,
    labels,
    place_name,
    roll_call,
    sentences,
)
from render.language.words import tr, tr_c, tr_n
from rules.core.refusal import Refusal
from rules.core.text.phrases import joined, phrase, phrase_c
from rules.deities.model import actions
from rules.deities.model.actions import ArmyOrder, Order, Purse, RealmOrder, Stance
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

STANCE_NAMES = {
    Stance.READY: phrase("Await an order"),
    Stance.WAITING: phrase_c("order", "Skip"),
    Stance.HOLDING: phrase_c("order", "Hold"),
    Stance.CLAIMING: phrase("Claim land"),
    Stance.RAIDING: phrase_c("order", "Raid"),
    Stance.SENTRY: phrase_c("order", "Sentry"),
}
_STANCE_STATES = {
    Stance.WAITING: phrase_c("what an army is doing", "Waiting"),
    Stance.HOLDING: phrase_c("what an army is doing", "Holding"),
    Stance.CLAIMING: phrase("Claiming land"),
    Stance.RAIDING: phrase_c("what an army is doing", "Raiding"),
    Stance.SENTRY: phrase("On sentry"),
}
_WAITS = {
    Why.GUARDING: phrase("guards its city first"),
    Why.DANGER: phrase("waits short of danger"),
    Why.NOTHING_TO_RAID: phrase("no land is safe to take"),
}


class _Aim(Enum):
    """What an army with a goal will do there."""

    ATTACK = auto()
    APPROACH = auto()
    SETTLE = auto()
    ARRIVE = auto()


def named(view: WorldView, order: Order) -> str:
    """Say what an order is, in the position before it is given."""
    rules = view.world.rules
    if isinstance(order, ArmyOrder):
        return f"{army_name(order.army)}: {army_order_name(view, order)}"
    if isinstance(order, RealmOrder):
        return standing.named(view, _survey(view), order)
    match order:
        case actions.Several(orders):
            return " · ".join(named(view, each) for each in orders)
        case actions.Send():
            return standing.sending(_survey(view), order)
        case actions.Several(each):
            return _several_name(view, each)
        case actions.SetQueue() | actions.Buy() | actions.Hurry():
            return _city_order_name(view, order)
        case actions.SetReserve(faith):
            return tr("Keep {faith} faith in reserve", faith=faith)
    return tr("Design: {unit}", unit=rules.kind(order.kind).label)


def _several_name(view: WorldView, orders: Sequence[ArmyOrder]) -> str:
    takers: dict[str, list[int]] = {}
    for order in orders:
        takers.setdefault(army_order_name(view, order), []).append(order.army)
    return labels(*(f"{standing.army_names(armies)}: {name}" for name, armies in takers.items()))


def _city_order_name(view: WorldView, order: actions.SetQueue | actions.Buy | actions.Hurry) -> str:
    rules, city = view.world.rules, place_name(view, order.city)
    if isinstance(order, actions.Hurry):
        holding = item_name(rules, order.holding)
        if order.purse is Purse.MANA:
            return tr("Hurry {holding} in {city} with mana", holding=holding, city=city)
        return tr("Hurry {holding} in {city} with faith", holding=holding, city=city)
    if isinstance(order, actions.Buy):
        if order.unit is None:
            return tr("Cancel the purchase in {city}", city=city)
        return tr("Buy {unit} in {cities}", unit=item_name(rules, order.unit), cities=city)
    if not order.items:
        return tr("Let {city} choose what to build", city=city)
    items = joined(item_name(rules, item) for item in order.items)
    if _repeated(order):
        return tr("Build {items} in {city}, on repeat", items=items, city=city)
    return tr("Build {items} in {city}", items=items, city=city)


def _repeated(order: actions.SetQueue) -> list[actions.Item]:
    return [item for item in order.items if order.repeat and not production.holding_of(item)]


def army_order_name(view: WorldView, order: ArmyOrder) -> str:
    rules, grid = view.world.rules, view.world.grid
    match order:
        case actions.March(_, to, settle=True):
            return tr("Settle at {tile}", tile=grid.name(to))
        case actions.March(_, to):
            return tr("Move to {tile}", tile=grid.name(to))
        case actions.SetStance(_, stance):
            return str(STANCE_NAMES[stance])
        case actions.GoOn():
            return tr_c("order", "Go on")
        case actions.Merge(_, into):
            return tr("Join army {number}", number=into)
        case actions.Split(army, ids):
            whole = _army(view, army)
            types = [unit.type for unit in whole.units if unit.id in ids] if whole else []
            units = roll_call(rules, types)
            return tr("Split off {units}", units=units) if units else tr_c("order", "Split")
    return deed_name(rules, order, grid)


def confirmed(view: WorldView, order: Order) -> str | None:
    """Confirm an order, unless what it did speaks for itself."""
    if isinstance(order, ArmyOrder | actions.Several):
        return _given(view, order.orders if isinstance(order, actions.Several) else [order])
    if isinstance(order, RealmOrder):
        return standing.confirmed(view, _survey(view), order)
    match order:
        case actions.Send():
            return _sent(view, order)
        case actions.SetQueue():
            return _queue(view, order)
        case actions.Hurry(city, holding):
            return tr(
                "{city} finishes {holding} next turn.",
                city=place_name(view, city),
                holding=item_name(view.world.rules, holding),
            )
        case actions.SetReserve(faith):
            return tr("Miracles in battle will not take you below {faith} faith.", faith=faith)
        case actions.Design():
            return _design(view, order)
    return _sealed_purchase(view, order) if view.world.terms.sealed else None


def _sent(view: WorldView, order: actions.Send) -> str:
    """An army that was sent to another, and is gone, has merged with it already."""
    number, *others = order.armies
    if order.to.army is not None and not others and _army(view, number) is None:
        return tr("Army {number} joins army {other}.", number=number, other=order.to.army)
    return f"{named(view, order)}."


def _queue(view: WorldView, order: actions.SetQueue) -> str:
    rules, city = view.world.rules, place_name(view, order.city)
    items, repeated = joined(item_name(rules, item) for item in order.items), _repeated(order)
    if not items:
        return tr("{city} will choose what to build.", city=city)
    if len(repeated) == len(order.items):
        return tr("{city} will build {items}, again and again.", city=city, items=items)
    line = tr("{city} will build {items}.", city=city, items=items)
    return sentences(line, tr("The units repeat.") if repeated else "")


def _design(view: WorldView, order: actions.Design) -> str:
    rules, kind = view.world.rules, order.kind
    if kind in production.unit_types(rules, _survey(view).civ, academy=False):
        line = tr("Your cities can now make: {unit}.", unit=kind.label)
    else:
        line = tr("Your cities with an Academy can now make: {unit}.", unit=kind.label)
    return sentences(line, tr("It costs {cost} labor or mana.", cost=rules.costs.of(kind)))


def _sealed_purchase(view: WorldView, order: actions.Buy) -> str:
    if order.unit is None:
        return tr("{city} will buy nothing.", city=place_name(view, order.city))
    return standing.will_buy(view, (order.city,), order.unit)


def _given(view: WorldView, orders: Sequence[ArmyOrder]) -> str:
    """Confirm the orders of one army or several. Those that take one stance share a sentence."""
    stances: dict[Stance, list[int]] = {}
    for order in orders:
        if isinstance(order, actions.SetStance):
            stances.setdefault(order.stance, []).append(order.army)
    return sentences(
        *(_stance_taken(armies, stance) for stance, armies in stances.items()),
        *(_army_order_given(view, o) for o in orders if not isinstance(o, actions.SetStance)),
    )


def _army_order_given(view: WorldView, order: ArmyOrder) -> str | None:
    match order:
        case actions.March(army, to):
            return _journey(view, _army(view, army), to)
        case actions.GoOn(army):
            return _going_on(view, _army(view, army))
        case actions.Merge(army, into):
            return tr("Army {number} joins army {other}.", number=army, other=into)
        case actions.Split():
            return _split(view, order)
    done = isinstance(order, actions.Use) and not view.world.terms.sealed
    return None if done else f"{named(view, order)}."


def _stance_taken(armies: Sequence[int], stance: Stance) -> str:
    count, each = len(armies), standing.numbered(armies)
    match stance:
        case Stance.READY:
            return tr_n("Army {n} awaits an order.", "Armies {n} await an order.", count, n=each)
        case Stance.WAITING:
            return tr_n("Army {n} waits.", "Armies {n} wait.", count, n=each)
        case Stance.HOLDING:
            return tr_n("Army {n} holds.", "Armies {n} hold.", count, n=each)
        case Stance.CLAIMING:
            return tr_n("Army {n} claims land.", "Armies {n} claim land.", count, n=each)
        case Stance.RAIDING:
            return tr_n("Army {n} raids.", "Armies {n} raid.", count, n=each)
        case Stance.SENTRY:
            return tr_n("Army {n} stands sentry.", "Armies {n} stand sentry.", count, n=each)


def _going_on(view: WorldView, army: Army | None) -> str | None:
    """Say which order was taken up. One that has stopped again has a line of its own."""
    if army is None or army.hindrance is not None:
        return None
    if army.mission is not None:
        return f"{army_name(army.number)}: {standing.mission_state(_survey(view), army.mission)}."
    if army.goal is None and army.stance is not Stance.READY:
        return _stance_taken([army.number], army.stance)
    return _journey(view, army, army.tile if army.goal is None else army.goal)


def orders_of(survey: Survey, army: Army) -> str:
    """Return a label for what an army will do by itself, which is empty if it has no order."""
    going = _STANCE_STATES.get(army.stance, "") if army.goal is None else _bound(survey, army)
    if army.mission is not None:
        going = standing.mission_state(survey, army.mission)
    if wait := waiting_for(survey, army):
        going = f"{going} ({wait})"
    toil = max(unit.toil for unit in army.units)
    work = tr_n("Restoring the tile, {count} turn in", "Restoring the tile, {count} turns in", toil)
    deeds = (deed_name(survey.rules, deed, survey.grid) for deed in army.deeds)
    return labels(going, work if toil else "", *deeds, separator=" → ")


def waiting_for(survey: Survey, army: Army) -> str:
    """Say why an army that keeps its order will not move this turn."""
    if not (army.travelling and army.moves):
        return ""
    if missions.awaits_room(survey, army):
        return tr("waits for room")
    hindrance = journeys.hindrance_ahead(survey, army)
    return str(_WAITS.get(hindrance.why, "")) if hindrance else ""


def _aim(survey: Survey, army: Army) -> _Aim:
    assert army.goal is not None
    if will_attack(survey, army):
        return _Aim.ATTACK
    if survey.enemy_tiles >> army.goal & 1:
        return _Aim.APPROACH
    if army.settles:
        with suppress(Refusal):
            check_settling(survey, army, army.goal)
            return _Aim.SETTLE
    return _Aim.ARRIVE


def _bound(survey: Survey, army: Army) -> str:
    tile = survey.grid.name(survey.grid.check(army.goal))
    match _aim(survey, army):
        case _Aim.ATTACK:
            return tr("Attacking {tile}", tile=tile)
        case _Aim.APPROACH:
            return tr("Marching on {tile}", tile=tile)
        case _Aim.SETTLE:
            return tr("Settling at {tile}", tile=tile)
        case _Aim.ARRIVE:
            return tr("Going to {tile}", tile=tile)


def _journey(view: WorldView, army: Army | None, to: int) -> str | None:
    if army is None or to not in (army.goal, army.tile):
        return None
    number, tile = army.number, view.world.grid.name(to)
    if army.goal != to:
        return tr("Army {number} moves to {tile}.", number=number, tile=tile)
    match _aim(_survey(view), army):
        case _Aim.ATTACK:
            return tr("Army {number} will attack {tile}.", number=number, tile=tile)
        case _Aim.APPROACH:
            return tr(
                "Army {number} will march on {tile}, and ask before attacking.",
                number=number,
                tile=tile,
            )
        case _Aim.SETTLE:
            return tr("Army {number} will settle at {tile}.", number=number, tile=tile)
        case _Aim.ARRIVE:
            return tr("Army {number} will go to {tile}.", number=number, tile=tile)


def _split(view: WorldView, split: actions.Split) -> str:
    number, rest = split.army, _army(view, split.army)
    line = tr_n(
        "{count} unit leaves army {number}.",
        "{count} units leave army {number}.",
        len(split.units),
        number=number,
    )
    for army in view.world.armies.values():
        if army.owner == view.seat and {unit.id for unit in army.units} == set(split.units):
            line = sentences(line, tr("The new army is army {number}.", number=army.number))
    if rest is not None and rest.settles and settler_in(rest) is None:
        return sentences(line, tr("Army {number} walks on, but can build no city.", number=number))
    return line


def _survey(view: WorldView) -> Survey:
    assert view.seat is not None
    return Survey(view.world, view.seat)


def _army(view: WorldView, number: int) -> Army | None:
    assert view.seat is not None
    return view.world.armies.get(army_key(view.seat, number))
