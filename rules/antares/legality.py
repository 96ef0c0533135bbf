"""Which orders a unit may be given."""

from msgspec.structs import replace

from rules.antares import combat, hexes, movement
from rules.antares.actions import Act, AntaresReason, Order
from rules.antares.hexes import OFF_TABLE, Hex
from rules.antares.state import Phase, Skirmish, Status, Unit
from rules.core.refusal import Refusal

MOVING = (Order.ENGAGE, Order.MANOEUVRE)


def why_not(skirmish: Skirmish, unit: Unit, order: Order) -> Refusal | None:
    status = unit.status.name.lower()
    if skirmish.phase is Phase.SUPPORT and (
        unit.id not in skirmish.supporters or order not in MOVING
    ):
        names = " or ".join(skirmish.units[letter].name for letter in skirmish.supporters)
        return Refusal(
            AntaresReason.WRONG_STATUS, f"Only {names} can act now, to Engage or Manoeuvre."
        )
    if (order is Order.REGROUP) != (unit.status is Status.BROKEN):
        rule = "only a broken unit regroups" if order is Order.REGROUP else "it can only Regroup"
        return Refusal(AntaresReason.WRONG_STATUS, f"{unit.name} is {status}, and {rule}.")
    if unit.status is Status.EXHAUSTED and order is not Order.REST:
        return Refusal(AntaresReason.WRONG_STATUS, f"{unit.name} is exhausted, and can only Rest.")
    if order is Order.SUPPORT and skirmish.in_contact(unit):
        message = f"{unit.name} is in contact. It can fight, Rest or Manoeuvre away."
        return Refusal(AntaresReason.IN_CONTACT, message)
    return None


def useful_orders(skirmish: Skirmish, unit: Unit) -> list[Order]:
    """Return the legal orders, less those that would change nothing."""
    idle = {
        Order.REST: unit.status is Status.ACTIVE,
        Order.REGROUP: unit.regrouping,
        Order.SUPPORT: unit.supporting,
    }
    return [order for order in Order if not idle.get(order) and not why_not(skirmish, unit, order)]


def check_act(skirmish: Skirmish, act: Act) -> tuple[Hex, ...]:
    """Return the unit's path, or raise a `Refusal`."""
    unit = skirmish.unit(act.unit, skirmish.acting)
    if refusal := why_not(skirmish, unit, act.order):
        raise refusal
    path = _path(skirmish, unit, act)
    if act.target is not None:
        if act.order is not Order.ENGAGE or path[-1] == OFF_TABLE:
            raise Refusal(AntaresReason.BAD_TARGET, "Only an Engage on the table has a target.")
        check_target(skirmish, replace(unit, at=path[-1]), act.target)
    return path


def check_target(skirmish: Skirmish, unit: Unit, letter: str) -> None:
    target = skirmish.unit(letter, 1 - unit.seat)
    if target not in combat.targets(skirmish, unit):
        raise Refusal(AntaresReason.BAD_TARGET, str(combat.why_no_shot(skirmish, unit, target)))


def _path(skirmish: Skirmish, unit: Unit, act: Act) -> tuple[Hex, ...]:
    if act.to in (None, unit.at):
        if act.order is Order.MANOEUVRE:
            raise Refusal(AntaresReason.OUT_OF_REACH, "A Manoeuvre needs a hex to go to.")
        return (unit.at,)
    if act.order not in MOVING:
        raise Refusal(AntaresReason.OUT_OF_REACH, "Only an Engage or a Manoeuvre moves.")
    if act.order is Order.ENGAGE and skirmish.in_contact(unit):
        message = f"{unit.name} is in contact. It can fight where it is, Rest or Manoeuvre away."
        raise Refusal(AntaresReason.IN_CONTACT, message)
    if (path := movement.ways(skirmish, unit, act.order).get(act.to)) is None:
        reach = (
            f'{movement.MOVE}"'
            if act.order is Order.ENGAGE
            else f'{2 * movement.MOVE}", never into contact'
        )
        message = (
            f"{unit.name} cannot get there from {hexes.name(unit.at)}. It moves {reach}, to "
            "an empty hex. Rough ground costs double, and buildings and enemies block the way."
        )
        raise Refusal(AntaresReason.OUT_OF_REACH, message)
    return path
