"""How far the spiders can get in one turn, by building a nest and sending its recruits on."""

from collections.abc import Iterator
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
    """Return the cheapest chain of new nests whose last sends a recruit to a hex."""
    ways, barred = movement.Reach(war, war.spider).ways, {*war.occupied(spiders=False), *war.nests}
    queue = sorted(_first_hops(war))
    while queue and (hop := heappop(queue)).power < power:
        if hop.at in barred:
            continue
        barred.add(hop.at)
        if way := ways(hop.at).get(goal):
            cost = hop.power + len(way) - 1
            return hop._replace(power=cost) if cost < power else None
        spent = hop.power + _builders_price(war) + _nest_price(war)
        for to, way in ways(hop.at).items():
            heappush(queue, hop._replace(power=spent + len(way) - 1, at=to))
    return None


def _first_hops(war: War) -> Iterator[Hop]:
    seat, builders, nest = war.spider, war.rules.nesting_spiders, _nest_price(war)
    ways, sites = movement.Reach(war, seat).ways, economy.sites(war, seat)
    for at in war.occupied(spiders=True).union(sites):
        if len(war.friends_at(at, seat)) >= builders:
            yield Hop(nest, at, at, at)
        ready = len(_walkers(war, at))
        if ready >= builders or (
            at in sites and ready + economy.room_at(war, at, seat) >= builders
        ):
            spent = nest + _builders_price(war) * max(0, builders - ready) // max(1, builders)
            yield from (Hop(spent + len(way) - 1, to, at, to) for to, way in ways(at).items())


def _nest_price(war: War) -> int:
    return war.rules.nest.get(Resource.POWER, 0)


def _builders_price(war: War) -> int:
    basic = war.rules.basic_units[Species.SPIDERS]
    return economy.unit_price(war, basic, war.rules.nesting_spiders).get(Resource.POWER, 0)


def _walkers(war: War, at: Hex) -> tuple[str, ...]:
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
            builders = _walkers(war, hop.origin)[: rules.nesting_spiders]
            order: Order = March(hop.origin, hop.to, builders)
            if hop.origin == hop.to:
                order = Nest(hop.to)
            elif len(builders) < rules.nesting_spiders:
                order = Recruit(hop.origin, rules.basic_units[Species.SPIDERS])
            if choices.is_legal(war, seat, order):
                return order
    return None
