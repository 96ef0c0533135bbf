"""Goods changing hands, and what becomes of them when one of the two resigns."""

from rules.core.game import Seat
from rules.deities.diplomacy.checks import diplomacy_of
from rules.deities.diplomacy.parting import part
from rules.deities.model.events import CityChange, Traded, TradeUndone
from rules.deities.model.grid import Tile, mask_of, tiles
from rules.deities.model.pacts import Goods, OpenOffer, Trade
from rules.deities.model.state import World
from rules.deities.orders.city_orders import free_mana
from rules.deities.world import cities
from rules.deities.world.offers import pay
from rules.deities.world.play import Play
from rules.deities.world.survey import Survey


def exchange(play: Play, offer: OpenOffer) -> None:
    world = play.world
    trade = Trade((offer.maker, offer.to), (offer.deal.gives, offer.deal.asks), world.round)
    ours, theirs = ("" if g.city is None else world.cities[g.city].name for g in trade.goods)
    world.trades = (*world.trades, trade)
    play.tell_all(Traded(trade.seats, (ours, theirs)))
    lands = [_land_with(world, goods.city) for goods in trade.goods]
    for giver, goods, land in zip(trade.seats, trade.goods, lands, strict=True):
        taker = trade.other(giver)
        pay(world, giver, goods, -1)
        pay(world, taker, goods)
        if goods.city is not None:
            cities.hand_to(world, world.cities[goods.city], taker)
        for tile in land:
            world.set_owner(tile, taker)
    part(play, *trade.seats)


def _land_with(world: World, tile: Tile | None) -> list[Tile]:
    """Return its owner's tiles beside a city that lie beside no other city of theirs."""
    if tile is None:
        return []
    owner, grid = world.cities[tile].owner, world.grid
    kept = grid.spread(mask_of(city.tile for city in world.cities_of(owner) if city.tile != tile))
    return [t for t in tiles(grid.within[1][tile] & ~kept) if world.owner_of(t) == owner]


def forget_old(world: World) -> None:
    if world.trades:
        rules = diplomacy_of(world)
        longest = max(rules.cession_rounds, rules.undoing_rounds)
        world.trades = tuple(t for t in world.trades if world.round - t.round <= longest)


def undo_recent(play: Play, leaver: Seat) -> None:
    """A city that it gave for none goes the way of its others, and mana and faith go back."""
    world = play.world
    for trade in (trade for trade in world.trades if leaver in trade.seats):
        friend = trade.other(leaver)
        if world.round - trade.round > diplomacy_of(world).undoing_rounds or world.civs[friend].out:
            continue
        gave, got = trade.given_by(leaver), trade.given_by(friend)
        city = None if gave.city is None else world.cities.get(gave.city)
        fought_over = city and world.battle and world.battle.tile == city.tile
        if city and city.owner == friend and got.city is None and not fought_over:
            cities.announce(play, CityChange.GONE, city)
            cities.raze(world, city.tile)
        change = Goods(
            max(got.mana - gave.mana, -free_mana(Survey(world, friend))),
            max(got.faith - gave.faith, -world.civs[friend].faith),
        )
        pay(world, friend, change)
        play.tell_seat(friend, TradeUndone(leaver, change))
