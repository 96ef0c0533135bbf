"""Collecting, paying, recruiting and trading."""

from collections import Counter
from collections.abc import Mapping

from rules.core.game import Seat
from rules.core.hexes import Hex
from rules.core.refusal import Refusal
from rules.siege.board import HUMAN_RESOURCES, Resource
from rules.siege.units import Species
from rules.siege.war.actions import Give, Recruit, Swap, WarReason
from rules.siege.war.events import Collected
from rules.siege.war.play import Play
from rules.siege.war.state import War

Price = Mapping[Resource, int]


def income(war: War, seat: Seat) -> Counter[Resource]:
    """Return what a human faction collects."""
    held = (at for at, holder in war.holders.items() if holder == seat)
    alone = len(war.players) == 2
    food = war.rules.lone_food.get(war.players[seat].faction, 0) if alone else 0
    return Counter([*(r for at in held for r in war.board.resources(at)), *[Resource.FOOD] * food])


def cards(war: War) -> int:
    """Return how many cards the spiders draw."""
    return min(len(war.occupied(spiders=True)), war.board.cards_a_nest * len(war.nests))


def collect(play: Play, seat: Seat) -> None:
    war = play.war
    store = war.players[seat].store
    gained = _draw(play) if seat == war.spider else income(war, seat)
    kept = Counter(
        {resource: min(war.rules.carry_over, amount) for resource, amount in store.items()}
    )
    war.amend(seat, store=dict(kept + gained))
    spoiled, drawn = dict(Counter(store) - kept), cards(war) if seat == war.spider else 0
    play.events.append(Collected(seat, dict(+gained), spoiled, drawn, war.rules.most_power))


def _draw(play: Play) -> Counter[Resource]:
    drawn: Counter[Resource] = Counter()
    rules = play.war.rules
    for _ in range(cards(play.war)):
        drawn[Resource.POWER] += play.dice.roll(rules.most_power)
        is_magic = play.dice.roll(rules.cards_a_magic) == rules.cards_a_magic
        drawn[Resource.MAGIC] += 1 if is_magic else 0
    return drawn


def amounts(price: Price) -> str:
    """Write a price as "1 Population, 2 Metal"."""
    return ", ".join(f"{price[r]} {r.label}" for r in Resource if price.get(r)) or "nothing"


def check_price(war: War, seat: Seat, price: Price) -> None:
    player = war.players[seat]
    for resource, amount in price.items():
        if player.has(resource) < amount:
            message = f"That costs {amount} {resource.label}, and you have {player.has(resource)}."
            raise Refusal(WarReason.TOO_DEAR, message)


def pay(war: War, seat: Seat, price: Price) -> None:
    check_price(war, seat, price)
    for resource, amount in price.items():
        war.gain(seat, resource, -amount)


def unit_price(war: War, unit: str, count: int = 1) -> Price:
    return {resource: count * amount for resource, amount in war.rules.units[unit].cost.items()}


def recruitable(war: War, seat: Seat) -> list[str]:
    species = Species.SPIDERS if seat == war.spider else Species.HUMANS
    factions, units = (None, war.players[seat].faction), war.rules.units.items()
    return [id_ for id_, unit in units if unit.species is species and unit.faction in factions]


def sites(war: War, seat: Seat) -> list[Hex]:
    """Return where a seat recruits, whether or not there is room."""
    board, enemies = war.board, war.occupied(spiders=seat != war.spider) | war.kept_clear
    if seat == war.spider:
        return [at for at in sorted(war.nests) if at not in enemies]
    held = sorted(at for at, holder in war.holders.items() if holder == seat and at not in enemies)
    return [a for a in held if a in board.strongholds or Resource.POPULATION in board.resources(a)]


def room_at(war: War, at: Hex, seat: Seat) -> int:
    return war.rules.stack - len(war.friends_at(at, seat))


def check_room(war: War, at: Hex, seat: Seat, units: int) -> None:
    if units > (room := room_at(war, at, seat)):
        place = war.board.grid.name(at)
        most = war.rules.stack
        message = f"A hex holds {most} units of a side, and {place} has room for {room or 'none'}."
        raise Refusal(WarReason.NO_ROOM, message)


def most_recruits(war: War, seat: Seat, at: Hex, unit: str) -> int:
    player = war.players[seat]
    affordable = min(player.has(resource) // n for resource, n in unit_price(war, unit).items())
    return affordable and min(affordable, room_at(war, at, seat))


def check_site(war: War, seat: Seat, at: Hex, unit: str) -> None:
    """Raise a `Refusal` unless a seat recruits this unit on this hex, given the means and room."""
    faction = war.players[seat].faction
    if unit not in (offered := recruitable(war, seat)):
        names = ", ".join(war.rules.units[other].name for other in offered)
        raise Refusal(WarReason.WRONG_FACTION, f"The {faction} recruit: {names}.")
    if at not in (places := sites(war, seat)):
        where = "a nest" if seat == war.spider else "a stronghold or Village that you control"
        names = ", ".join(map(war.board.grid.name, places)) or "there is none"
        raise Refusal(WarReason.WRONG_PLACE, f"You recruit at {where}: {names}.")


def check_recruit(war: War, seat: Seat, order: Recruit) -> Price:
    check_site(war, seat, order.at, order.unit)
    if order.count < 1:
        raise Refusal(WarReason.NO_SUCH_UNIT, "Recruit at least one unit.")
    check_room(war, order.at, seat, order.count)
    return unit_price(war, order.unit, order.count)


def check_trade(war: War, seat: Seat, order: Give | Swap) -> Price:
    if seat == war.spider:
        raise Refusal(WarReason.WRONG_FACTION, "Only humans trade.")
    if isinstance(order, Swap):
        if order.give == order.take or not {order.give, order.take} <= set(HUMAN_RESOURCES):
            message = "Swap one of Food, Population, Metal and Milk for another."
            raise Refusal(WarReason.BAD_TRADE, message)
        return {order.give: war.rules.swap_rate}
    if order.ally == seat or order.ally not in war.humans or order.amount < 1:
        raise Refusal(WarReason.BAD_TRADE, "Give at least 1, to another human faction.")
    return {order.resource: order.amount}
