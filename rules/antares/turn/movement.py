"""Where a unit can move."""

from rules.antares.model import hexes
from rules.antares.model.actions import Order
from rules.antares.model.battlefield import Ground
from rules.antares.model.hexes import INCHES, OFF_FIELD, ROWS, Hex
from rules.antares.model.state import Skirmish, Unit

MOVE_INCHES = 6
"""How far an Engage moves. A Manoeuvre moves twice as far."""

Ways = dict[Hex, tuple[Hex, ...]]
"""By destination, a shortest path that begins where the unit stands."""


def ways(skirmish: Skirmish, unit: Unit, order: Order) -> Ways:
    """Return where an Engage or a Manoeuvre can end. Standing still is not among them."""
    if order is Order.ENGAGE:
        return (
            {} if skirmish.in_contact(unit) else _search(skirmish, unit, MOVE_INCHES, charging=True)
        )
    return _search(skirmish, unit, 2 * MOVE_INCHES, charging=False)


def retreats(skirmish: Skirmish, unit: Unit, enemy: Hex) -> Ways:
    """Return where a withdrawal can end, the safest first."""
    battlefield, gap = skirmish.battlefield, hexes.distance(unit.at, enemy)
    found = _search(skirmish, unit, MOVE_INCHES, charging=False)

    def safety(at: Hex) -> tuple[bool, int, int]:
        return not battlefield.in_sight(at, enemy), skirmish.cover(at), hexes.distance(at, enemy)

    farther = (at for at in found if at != OFF_FIELD and hexes.distance(at, enemy) > gap)
    return {at: found[at] for at in sorted(farther, key=safety, reverse=True)}


def fall_back(skirmish: Skirmish, unit: Unit, enemy: Hex) -> Hex | None:
    """Return the hex to which the loser of a close combat goes, if there is one."""
    steps = (at for at, path in retreats(skirmish, unit, enemy).items() if len(path) == 2)
    return max(
        steps,
        key=lambda at: (skirmish.cover(at), -hexes.depth(at, unit.seat)),
        default=None,
    )


def _search(skirmish: Skirmish, unit: Unit, inches: int, *, charging: bool) -> Ways:
    ground, enemies = skirmish.battlefield.ground, {enemy.at for enemy in skirmish.enemies(unit)}
    contact = {at for enemy in enemies for at in hexes.neighbours(enemy)}
    barred = enemies if charging else enemies | contact
    allowance = inches // INCHES
    paths: Ways = {unit.at: (unit.at,)}
    by_cost: list[list[Hex]] = [[unit.at], *([] for _ in range(allowance))]
    for spent, frontier in enumerate(by_cost[:allowance]):
        for here in frontier:
            if here in contact and here != unit.at:
                continue
            if skirmish.attacker == unit.seat and hexes.depth(here, unit.seat) == ROWS - 1:
                paths.setdefault(OFF_FIELD, (*paths[here], OFF_FIELD))
            for step in hexes.neighbours(here):
                cost = spent + 1 + (ground[step] == Ground.ROUGH)
                fresh = step not in paths and step not in barred
                if fresh and cost <= allowance and ground[step] != Ground.BUILDING:
                    paths[step] = (*paths[here], step)
                    by_cost[cost].append(step)
    occupied = {other.at for other in skirmish.units.values()}
    return {at: path for at, path in paths.items() if at not in occupied}
