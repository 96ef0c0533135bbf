"""Which orders a unit may be given."""

from collections.abc import Iterable

from msgspec.structs import replace

from rules.antares.model import hexes
from rules.antares.model.actions import Act, AntaresReason, Order
from rules.antares.model.battlefield import Ground
from rules.antares.model.hexes import OFF_FIELD, Hex
from rules.antares.model.state import CLOSE, Phase, Skirmish, Status, Unit
from rules.antares.turn import combat, movement, scoring
from rules.core.refusal import Refusal
from rules.core.text.phrases import (
    Words,
    either,
    joined,
    phrase,
)

MOVING = (Order.ENGAGE, Order.MANOEUVRE)
ONLY_ENGAGE_AIMS = phrase("Only an Engage has a target, and not one that leaves the table.")


def why_not(skirmish: Skirmish, unit: Unit, order: Order) -> Refusal | None:
    """Return the refusal of an order that a unit may not be given now, wherever it would go."""
    if skirmish.phase is Phase.SUPPORT and (
        unit.id not in skirmish.supporters or order not in MOVING
    ):
        able = either(skirmish.units[letter].label for letter in skirmish.supporters)
        message = phrase("Only {units} can act now, to Engage or Manoeuvre.", units=able)
    elif order is Order.REGROUP and unit.status is not Status.BROKEN:
        message = phrase("{unit} is not broken, and only a broken unit regroups.", unit=unit.label)
    elif unit.status is Status.BROKEN and order is not Order.REGROUP:
        message = phrase("{unit} is broken, and can only Regroup.", unit=unit.label)
    elif unit.status is Status.EXHAUSTED and order is not Order.REST:
        message = phrase("{unit} is exhausted, and can only Rest.", unit=unit.label)
    else:
        return _held(unit) if order is Order.SUPPORT and skirmish.in_contact(unit) else None
    return Refusal(AntaresReason.WRONG_STATUS, message)


def _held(unit: Unit) -> Refusal:
    message = phrase(
        "{unit} is in contact. It can fight where it is, Rest or Manoeuvre away.", unit=unit.label
    )
    return Refusal(AntaresReason.IN_CONTACT, message)


def useful_orders(skirmish: Skirmish, unit: Unit) -> list[Order]:
    """Return the legal orders, less those that would change nothing."""
    idle = {
        Order.REST: unit.status is Status.ACTIVE,
        Order.REGROUP: unit.regrouping,
        Order.SUPPORT: unit.supporting,
    }
    return [order for order in Order if not idle.get(order) and not why_not(skirmish, unit, order)]


def can_pay_off(skirmish: Skirmish, unit: Unit, order: Order) -> bool:
    """Return whether an order can come to anything, as things stand.

    Support needs a friend to follow. Regroup needs a status check, which comes only if the game
    has another game turn, and the side an unbroken unit to keep it going.
    """
    if order is Order.SUPPORT:
        return bool(friends_to_follow(skirmish, unit))
    if order is Order.REGROUP:
        goes_on = skirmish.game_turn < skirmish.game_turns
        return goes_on and bool(scoring.unbroken(skirmish, unit.seat))
    return True


def within_support(unit: Unit, friend: Unit) -> bool:
    """Return whether a friend is near enough for a supporting unit to follow its action."""
    return friend.id != unit.id and hexes.inches(unit.at, friend.at) <= CLOSE


def friends_to_follow(skirmish: Skirmish, unit: Unit) -> list[Unit]:
    """Return the friends near a unit that can still Engage or Manoeuvre in this game turn."""
    near = (f for f in scoring.unbroken(skirmish, unit.seat) if within_support(unit, f))
    return [friend for friend in near if skirmish.actions_after() > friend.shaken]


def as_meant(skirmish: Skirmish, act: Act) -> Act:
    """Return an action without its move, if that would end where the unit stands."""
    stays = act.unit in skirmish.units and skirmish.units[act.unit].at == act.to
    return replace(act, to=None) if stays else act


def check_move(skirmish: Skirmish, act: Act) -> tuple[Hex, ...]:
    """Return the unit's path, or raise a `Refusal`."""
    unit = skirmish.unit(act.unit, skirmish.acting)
    if refusal := why_not(skirmish, unit, act.order):
        raise refusal
    return _path(skirmish, unit, act)


def target_of(skirmish: Skirmish, act: Act, end: Hex) -> str | None:
    """Return whom an action attacks, or raise a `Refusal`. An Engage in contact always fights."""
    if act.order is not Order.ENGAGE or end == OFF_FIELD:
        if act.target is not None:
            raise Refusal(AntaresReason.BAD_TARGET, ONLY_ENGAGE_AIMS)
        return None
    unit = replace(skirmish.units[act.unit], at=end)
    if act.target is not None:
        check_target(skirmish, unit, act.target)
        return act.target
    if len(foes := skirmish.in_contact(unit)) > 1:
        raise must_fight(foes)
    return foes[0].id if foes else None


def must_fight(foes: Iterable[Unit]) -> Refusal:
    """Return the refusal of an Engage that ends in contact, and names none of these enemies."""
    message = phrase(
        "That ends in contact, where an Engage must fight. Name its target: {enemies}.",
        enemies=either(foe.label for foe in foes),
    )
    return Refusal(AntaresReason.BAD_TARGET, message)


def check_target(skirmish: Skirmish, unit: Unit, letter: str) -> None:
    target = skirmish.unit(letter, 1 - unit.seat)
    if target not in combat.targets(skirmish, unit):
        raise Refusal(AntaresReason.BAD_TARGET, combat.why_no_shot(skirmish, unit, target))


def _path(skirmish: Skirmish, unit: Unit, act: Act) -> tuple[Hex, ...]:
    if act.to in (None, unit.at):
        if act.order is Order.MANOEUVRE:
            raise Refusal(AntaresReason.OUT_OF_REACH, phrase("A Manoeuvre needs a hex to go to."))
        return (unit.at,)
    if act.order not in MOVING:
        raise Refusal(AntaresReason.OUT_OF_REACH, phrase("Only an Engage or a Manoeuvre moves."))
    if act.order is Order.ENGAGE and skirmish.in_contact(unit):
        raise _held(unit)
    if (path := movement.ways(skirmish, unit, act.order).get(act.to)) is None:
        raise Refusal(AntaresReason.OUT_OF_REACH, _why_no_way(skirmish, unit, act.order, act.to))
    return path


def _why_no_way(skirmish: Skirmish, unit: Unit, order: Order, to: Hex) -> Words:
    """Give the one cause for which a move cannot end on a hex."""
    too_far = phrase(
        "{unit} cannot get there from {hex}.", unit=unit.label, hex=hexes.name(unit.at)
    )
    if to == OFF_FIELD and skirmish.attacker != unit.seat:
        return phrase("Only the attacker in a Breakthrough leaves the table.")
    if to not in hexes.HEXES:
        return too_far
    place, reach = hexes.name(to), movement.MOVE_INCHES * (1 if order is Order.ENGAGE else 2)
    for other in skirmish.units.values():
        if other.at == to:
            return phrase("{unit} stands on {hex}.", unit=other.label, hex=place)
    if skirmish.battlefield.ground[to] == Ground.BUILDING:
        return phrase("{hex} is a building, which nobody enters.", hex=place)
    if (inches := hexes.inches(unit.at, to)) > reach:
        why = phrase('That is {inches}", and it moves {reach}".', inches=inches, reach=reach)
    elif order is Order.MANOEUVRE and (foes := skirmish.in_contact(replace(unit, at=to))):
        return phrase(
            "{hex} is in contact with {enemy}, where no Manoeuvre ends.",
            hex=place,
            enemy=foes[0].label,
        )
    else:
        why = phrase('Rough ground, buildings or enemies make the way over {reach}".', reach=reach)
    return joined([too_far, why], " ")
