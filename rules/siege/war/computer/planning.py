"""The orders that the computer considers, each with what it would gain."""

from collections.abc import Iterator

from rules.core.delegation import LOPSIDED
from rules.core.hexes import Hex
from rules.siege.battle.estimate import chance
from rules.siege.board import HUMAN_RESOURCES, Resource
from rules.siege.units import Faction
from rules.siege.war import choices, economy, fighting, movement, orders
from rules.siege.war.actions import Barrage, Charge, Elixir, March, Nest, Order, Swap, Web
from rules.siege.war.computer.outlook import Band, Outlook, band
from rules.siege.war.economy import Price

Idea = tuple[float, Order]
Units = tuple[str, ...]

OBVIOUS = 35
"""An order that is rated higher comes first, whatever else is planned."""
_SWAP_FIRST, _RECRUIT_FIRST, _BARRAGE_FIRST = OBVIOUS + 5, OBVIOUS + 15, OBVIOUS + 25
_PRICES = {Resource.FOOD: 0.3, Resource.POWER: 0.7, Resource.METAL: 0.12, Resource.MILK: 0.05}
_LAST_TURN_PRICE = 0.02
_RESCUE = 1.5
_KEPT = 4
_LAST_RESORT = 0.001


def ideas(outlook: Outlook) -> list[Idea]:
    """While there is something obvious to do, moves are not looked into."""
    war, seat = outlook.war, outlook.seat
    found = [*_recruits(outlook), *_swaps(outlook)]
    for deed in choices.faction_orders(war, seat):
        price = _cost(outlook, orders.price_of(war, seat, deed))
        found.append((_deed_worth(outlook, deed) - price, deed))
    if any(gain > OBVIOUS for gain, _ in found):
        return found
    marches = [m for at in choices.posts(war, seat) for m in outlook.reach.largest_marches(at)]
    found += _marches(outlook, marches)
    if not outlook.temper.pools:
        return found
    for target in outlook.theirs:
        if len(attacks := [march for march in marches if march.to == target]) > 1:
            found += _joint_attack(outlook, target, attacks)
    return found


def _recruits(outlook: Outlook) -> Iterator[Idea]:
    """Humans recruit first, unless a site that is nearer the front must first be cleared."""
    war, seat, temper = outlook.war, outlook.seat, outlook.temper
    away = outlook.steps_to_enemy if temper.masses else outlook.steps_to_front
    front = min(map(away, economy.sites(war, seat)), default=0)
    leaps = {at: _leap(outlook, at) for at in economy.sites(war, seat) if temper.leaps}
    for order in choices.recruits(war, seat):
        recruit, steps = band(outlook.rules, (order.unit,)), away(order.at)
        use = 1 / (1 + temper.remoteness * max(0, steps - 1) / (outlook.rounds_left + 0.5))
        growth = temper.recruit * recruit.might * use
        growth += temper.siting * max(0, outlook.gain(order.at, recruit))
        leap = leaps.get(order.at, 0)
        growth += temper.leaps * leap
        price = economy.unit_price(war, order.unit)
        if outlook.spiders:
            yield _net(outlook, growth, price), order
        elif growth > temper.least_recruit:
            first = not temper.budgets or steps == front or leap > 0 or order.at in outlook.vital
            yield (
                (_RECRUIT_FIRST + growth - _cost(outlook, price) if first else growth / 100),
                order,
            )


def _leap(outlook: Outlook, site: Hex) -> float:
    """Return what one more recruit could take from here in this turn, beyond those who can go."""
    war, seat = outlook.war, outlook.seat
    food, gains = war.players[seat].has(Resource.FOOD), []
    for to, path in outlook.reach.ways(site).items():
        toll = movement.toll(war, seat, path, 1)
        empty = to not in outlook.ours and to not in outlook.theirs
        prize = war.board.resources(to) and war.holders.get(to) not in war.humans
        if empty and prize and toll[Resource.FOOD] <= food:
            gains.append(outlook.gain(to, Band(1, 1)) - _cost(outlook, toll))
    going = sum(piece.moves > 0 for piece in movement.free_pieces(war, seat, site))
    return max([0, *sorted(gains, reverse=True)[going:]])


def _net(outlook: Outlook, gain: float, price: Price) -> float:
    share: float = max(1, sum(price.values())) ** outlook.temper.frugality
    return (gain - _cost(outlook, price)) / share


def _cost(outlook: Outlook, price: Price) -> float:
    """A resource is the cheaper the more of it is in store, and all but free in the last turn."""
    player, temper = outlook.war.players[outlook.seat], outlook.temper

    def each(resource: Resource) -> float:
        if outlook.last_turn:
            return _LAST_TURN_PRICE
        return _PRICES.get(resource, 0) / (1 + player.has(resource) / temper.plenty)

    thrift = temper.thrift * (temper.hoard if outlook.rounds_left == 1 else 1)
    return thrift * sum(amount * each(resource) for resource, amount in price.items())


def _marches(outlook: Outlook, marches: list[March]) -> Iterator[Idea]:
    for gain, march in gainful(outlook, marches):
        path = outlook.reach.ways(march.origin)[march.to]
        toll = movement.toll(outlook.war, outlook.seat, path, len(march.units))
        yield _net(outlook, gain, toll), march


def gainful(outlook: Outlook, marches: list[March]) -> Iterator[tuple[float, March]]:
    """Yield the parts of these marches that gain anything, toll aside."""
    parts: dict[tuple[Hex, Units], list[tuple[Units, Band, float]]] = {}
    for march in marches:
        if (key := (march.origin, march.units)) not in parts:
            parts[key] = list(_parts(outlook, *key))
        for units, movers, by_leaving in parts[key]:
            gain = outlook.gain(march.to, movers) + by_leaving
            if gain > 0:
                yield gain, March(march.origin, march.to, units)


def _parts(outlook: Outlook, origin: Hex, most: Units) -> Iterator[tuple[Units, Band, float]]:
    """Yield each part that is considered, with what its leaving gains."""
    for units in dict.fromkeys([most, most[:-1] or most, most[:3], most[-1:]]):
        movers = band(outlook.rules, units)
        yield units, movers, outlook.gain(origin, movers.gone)


def _joint_attack(outlook: Outlook, target: Hex, marches: list[March]) -> Iterator[Idea]:
    """Weigh an attack by all who can join it. Once the first have gone in, the rest follow."""
    war, seat = outlook.war, outlook.seat
    purse = war.players[seat].has(Resource.POWER if outlook.spiders else Resource.FOOD)
    room = economy.room_at(war, target, seat)
    joined, parts = Band(), []
    spent, gain = 0, 0.0
    for march in sorted(marches, key=lambda march: -len(march.units)):
        path, units = outlook.reach.ways(march.origin)[target], march.units[:room]
        while units and sum(movement.toll(war, seat, path, len(units)).values()) > purse - spent:
            units = units[:-1]
        if units:
            toll, movers = movement.toll(war, seat, path, len(units)), band(outlook.rules, units)
            spent += sum(toll.values())
            room -= len(units)
            joined = joined.plus(movers)
            gain += outlook.gain(march.origin, movers.gone) - _cost(outlook, toll)
            parts.append(March(march.origin, target, units))
            if len(parts) > 1:
                total = gain + outlook.gain(target, joined)
                yield total / spent**outlook.temper.frugality, parts[0]


def _deed_worth(outlook: Outlook, deed: Order) -> float:
    war = outlook.war
    match deed:
        case Barrage(at):
            slain = outlook.theirs[at].might
            worthwhile = slain > outlook.temper.volley or outlook.last_turn
            return _BARRAGE_FIRST + slain + outlook.worth(at) / 2 if worthwhile else 0
        case Charge(origin, to, units):
            riders = band(outlook.rules, units)
            keen = Band(riders.size, riders.might + 0.15 * units.count("cavalry"))
            return outlook.gain(to, keen) + outlook.gain(origin, riders.gone)
        case Elixir():
            battles = (chance(*outlook.ours[at], *outlook.theirs[at]) for at in war.contested)
            return 3 if any(1 - LOPSIDED < share < LOPSIDED for share in battles) else 0
        case Web(at) if at in outlook.ours and at in outlook.theirs:
            ours, theirs = outlook.ours[at], outlook.theirs[at]
            return theirs.might / 2 if ours.might > theirs.might else 0
        case Web(at):
            spare = war.players[outlook.seat].has(Resource.MAGIC) > 3 or war.round + 1 == war.rounds
            return outlook.theirs[at].might / 20 if spare else 0
        case Nest(at):
            cards = (outlook.rounds_left - 2) * war.board.cards_a_nest * outlook.temper.nesting
            refuge = 2 * OBVIOUS if outlook.vital and at not in outlook.threatened else 0
            return cards + outlook.worth(at) / 2 + refuge
    return 0


def _swaps(outlook: Outlook) -> Iterator[Idea]:
    if outlook.spiders:
        return
    player, rules = outlook.war.players[outlook.seat], outlook.rules
    hungry = player.has(Resource.FOOD) <= player.has(Resource.POPULATION) + outlook.temper.hunger
    needed = Resource.FOOD if hungry else Resource.POPULATION
    reserve = rules.barrage.get(Resource.METAL, 0) if player.faction is Faction.WARDENS else 0
    for resource in HUMAN_RESOURCES:
        kept = {Resource.METAL: reserve + 1, Resource.MILK: 0}.get(resource, _KEPT)
        if outlook.temper.budgets and resource is Resource.FOOD:
            continue
        spare = player.has(resource) - (0 if outlook.last_turn else kept)
        if outlook.last_turn and resource is not Resource.FOOD and spare >= rules.swap_rate:
            yield _SWAP_FIRST, Swap(resource, Resource.FOOD)
        elif resource is not needed and spare >= rules.swap_rate and not outlook.last_turn:
            yield _SWAP_FIRST, Swap(resource, needed)
    if outlook.temper.budgets and player.has(Resource.POPULATION) >= rules.swap_rate:
        yield _LAST_RESORT, Swap(Resource.POPULATION, Resource.FOOD)


def best_refuge(outlook: Outlook) -> Hex | None:
    war = outlook.war
    assert war.fight is not None
    beaten = outlook.ours.get(war.fight.at, Band())

    def merit(at: Hex) -> float:
        saved = min(beaten.size, outlook.rules.stack - outlook.ours.get(at, Band()).size)
        return _RESCUE * saved + outlook.gain(at, Band(saved, beaten.might * saved / beaten.size))

    return max(fighting.retreats(war, war.fight), key=merit, default=None)
