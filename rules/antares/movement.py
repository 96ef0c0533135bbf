"""Where a unit can move."""

from rules.antares import hexes
from rules.antares.actions import Order
from rules.antares.hexes import INCHES, OFF_TABLE, ROWS, Hex
from rules.antares.state import Skirmish, Unit
from rules.antares.tables import Ground

MOVE = 6
"""Inches. A Manoeuvre is twice this."""

Ways = dict[Hex, tuple[Hex, ...]]
"""By destination, a shortest path that begins where the unit stands."""


def ways(skirmish: Skirmish, unit: Unit, order: Order) -> Ways:
    """Return where an Engage or a Manoeuvre can end. Standing still is not among them."""
    if order is Order.ENGAGE:
        return {} if skirmish.in_contact(unit) else _search(skirmish, unit, MOVE, charging=True)
    return _search(skirmish, unit, 2 * MOVE, charging=False)


def retreats(skirmish: Skirmish, unit: Unit, enemy: Hex) -> Ways:
    """Return where a withdrawal can end, the safest first."""
    table, gap = skirmish.table, hexes.distance(unit.at, enemy)
    found = _search(skirmish, unit, MOVE, charging=False)

    def safety(at: Hex) -> tuple[bool, int, int]:
        return not table.in_sight(at, enemy), table.cover(at), hexes.distance(at, enemy)

    farther = (at for at in found if at != OFF_TABLE and hexes.distance(at, enemy) > gap)
    return {at: found[at] for at in sorted(farther, key=safety, reverse=True)}


def fall_back(skirmish: Skirmish, unit: Unit, enemy: Hex) -> Hex | None:
    """Return the hex to which the loser of a close combat goes, if there is one."""
    steps = (at for at, path in retreats(skirmish, unit, enemy).items() if len(path) == 2)
    return max(
        steps, key=lambda at: (skirmish.table.cover(at), -hexes.depth(at, unit.seat)), default=None
    )


def _search(skirmish: Skirmish, unit: Unit, inches: int, *, charging: bool) -> Ways:
    ground, enemies = skirmish.table.ground, {enemy.at for enemy in skirmish.enemies(unit)}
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
                paths.setdefault(OFF_TABLE, (*paths[here], OFF_TABLE))
            for step in hexes.neighbours(here):
                cost = spent + 1 + (ground[step] == Ground.ROUGH)
                fresh = step not in paths and step not in barred
                if fresh and cost <= allowance and ground[step] != Ground.BUILDING:
                    paths[step] = (*paths[here], step)
                    by_cost[cost].append(step)
    occupied = {other.at for other in skirmish.units.values()}
    return {at: path for at, path in paths.items() if at not in occupied}
