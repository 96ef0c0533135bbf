"""How far the spiders can get in one turn, by building a nest and sending its recruits on."""

from heapq import heappop, heappush
from typing import NamedTuple

from rules.core.hexes import Hex
from rules.siege.board import Resource
from rules.siege.units import Species
from rules.siege.war import choices, economy, movement
from rules.siege.war.actions import March, Nest, Order, Recruit
from rules.siege.war.state import War


class Hop(NamedTuple):
    power: int
    """What it costs to get so far."""
    at: Hex
    origin: Hex
    to: Hex
    """The spiders who build the first nest go from `origin` to `to`, which may be the same."""


def cheapest_hop(war: War, goal: Hex, power: int) -> Hop | None:
    """Return the cheapest chain of new nests from whose last a recruit could walk to a hex."""
    rules, ways = war.rules, movement.Reach(war, war.spider).ways
    nest, builders = rules.nest.get(Resource.POWER, 0), rules.nesting_spiders
    brood = economy.unit_price(war, rules.basic_units[Species.SPIDERS], builders)
    queue: list[Hop] = []
    barred = war.occupied(spiders=False) | set(war.nests)

    def set_out(origin: Hex, spent: int, first: Hop | None = None) -> None:
        for to, way in ways(origin).items():
            if to not in barred and (cost := spent + len(way) - 1 + nest) < power:
                heappush(
                    queue, first._replace(power=cost, at=to) if first else Hop(cost, to, origin, to)
                )

    for at in war.occupied(spiders=True):
        if at not in barred and len(war.friends_at(at, war.spider)) >= builders:
            heappush(queue, Hop(nest, at, at, at))
        if len(walkers(war, at)) >= builders:
            set_out(at, 0)
    for at in economy.sites(war, war.spider):
        if economy.room_at(war, at, war.spider) + len(walkers(war, at)) >= builders:
            set_out(at, brood.get(Resource.POWER, 0))
    while queue:
        if (hop := heappop(queue)).at not in barred:
            if way := ways(hop.at).get(goal):
                cost = hop.power + len(way) - 1
                return hop._replace(power=cost) if cost < power else None
            barred.add(hop.at)
            set_out(hop.at, hop.power + brood.get(Resource.POWER, 0), hop)
    return None


def walkers(war: War, at: Hex) -> tuple[str, ...]:
    """Return the spiders on a hex that have a whole move, in this turn or in their next."""
    if not war.spiders_up:
        return tuple(piece.type for piece in war.friends_at(at, war.spider))
    free = movement.free_pieces(war, war.spider, at)
    return tuple(piece.type for piece in free if piece.moves == war.rules.stride)


def next_order(war: War) -> Order | None:
    """Return the next order on the way to the last stronghold, if the Power left could take it."""
    seat, rules = war.spider, war.rules
    ways, power = movement.Reach(war, seat).ways, war.players[seat].has(Resource.POWER)
    goals = [at for at in war.board.strongholds if war.holders[at] != seat]
    for goal in goals if len(goals) == 1 else ():
        near = any(goal in ways(nest) for nest in economy.sites(war, seat))
        if near or war.friends_at(goal, seat):
            continue
        needed = 2 * len(war.enemies_at(goal, seat)) + 1
        if needed <= rules.stack and (hop := cheapest_hop(war, goal, power - needed + 1)):
            builders = walkers(war, hop.origin)[: rules.nesting_spiders]
            order: Order = March(hop.origin, hop.to, builders)
            if hop.origin == hop.to:
                order = Nest(hop.to)
            elif len(builders) < rules.nesting_spiders:
                order = Recruit(hop.origin, rules.basic_units[Species.SPIDERS])
            if choices.is_legal(war, seat, order):
                return order
    return None
