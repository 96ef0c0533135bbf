"""Collecting, paying, recruiting and trading."""

from collections import Counter
from collections.abc import Mapping

from rules.core.game import Seat
from rules.core.hexes import Hex
from rules.core.refusal import Refusal
from rules.core.text.phrases import Series, Words, joined, named, phrase, phrase_n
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


def amounts(price: Price) -> Series:
    """List a price as "1 Population, 2 Metal". The list of an empty one is false."""
    return joined(
        phrase("{amount} {resource}", amount=price[resource], resource=resource.label)
        for resource in Resource
        if price.get(resource)
    )


def check_price(war: War, seat: Seat, price: Price) -> None:
    player = war.players[seat]
    for resource, amount in price.items():
        if (held := player.has(resource)) < amount:
            message = phrase(
                "That costs {amount} {resource}, and you have {held}.",
                amount=amount,
                resource=resource.label,
                held=held,
            )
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
        place, most = war.board.grid.name(at), war.rules.stack
        if room:
            message = phrase_n(
                "{hex} has room for {count} more unit.",
                "{hex} has room for {count} more units.",
                room,
                hex=place,
            )
        else:
            message = phrase_n(
                "{hex} is full: a hex holds {count} unit of a side.",
                "{hex} is full: a hex holds {count} units of a side.",
                most,
                hex=place,
            )
        raise Refusal(WarReason.NO_ROOM, message)


def most_recruits(war: War, seat: Seat, at: Hex, unit: str) -> int:
    player = war.players[seat]
    affordable = min(player.has(resource) // n for resource, n in unit_price(war, unit).items())
    return affordable and min(affordable, room_at(war, at, seat))


def check_site(war: War, seat: Seat, at: Hex, unit: str) -> None:
    """Raise a `Refusal` unless a seat recruits this unit on this hex, given the means and room."""
    if unit not in (offered := recruitable(war, seat)):
        names = joined(named(war.rules.units[other].name) for other in offered)
        raise Refusal(WarReason.WRONG_FACTION, phrase("You can recruit: {units}.", units=names))
    if at not in (places := sites(war, seat)):
        raise Refusal(WarReason.WRONG_PLACE, _where_to_recruit(war, seat, places))


def _where_to_recruit(war: War, seat: Seat, places: list[Hex]) -> Words:
    hexes = joined(map(war.board.grid.name, places))
    if not places:
        return phrase("You have nowhere to recruit now.")
    if seat == war.spider:
        return phrase("You recruit at a nest: {hexes}.", hexes=hexes)
    return phrase("You recruit at a stronghold or Village that you control: {hexes}.", hexes=hexes)


def check_recruit(war: War, seat: Seat, order: Recruit) -> Price:
    check_site(war, seat, order.at, order.unit)
    if order.count < 1:
        raise Refusal(WarReason.NO_SUCH_UNIT, phrase("Recruit at least one unit."))
    check_room(war, order.at, seat, order.count)
    return unit_price(war, order.unit, order.count)


def check_trade(war: War, seat: Seat, order: Give | Swap) -> Price:
    if seat == war.spider:
        raise Refusal(WarReason.WRONG_FACTION, phrase("Only humans trade."))
    if isinstance(order, Swap):
        if order.give == order.take or not {order.give, order.take} <= set(HUMAN_RESOURCES):
            message = phrase("Swap one of Food, Population, Metal and Milk for another.")
            raise Refusal(WarReason.BAD_TRADE, message)
        return {order.give: war.rules.swap_rate}
    if order.ally == seat or order.ally not in war.humans or order.amount < 1:
        raise Refusal(WarReason.BAD_TRADE, phrase("Give at least 1, to another human faction."))
    return {order.resource: order.amount}
