"""What a choice would bring about, in the few words that fit on a button."""

from collections.abc import Collection, Sequence
from functools import partial

from bot.chat.controls import Desk
from bot.chat.games.siege.war.routes import (
    BarrageOn,
    BrewElixir,
    ChargeInto,
    FactionDeed,
    NestOn,
    WebOver,
)
from bot.chat.widgets import Offer
from render.picture import Drawing
from render.siege.war import board
from render.siege.war.position import features, stack
from rules.core.hexes import Hex
from rules.core.text.english import counted
from rules.siege.battle.chance import played_out
from rules.siege.war import choices, economy, fighting, movement, orders, sequence
from rules.siege.war.actions import Barrage, Charge, Elixir, March, Nest, Order, Web
from rules.siege.war.movement import Reach
from rules.siege.war.state import Piece, War


def picture(desk: Desk[War], focus: Hex | None = None, reach: Collection[Hex] = ()) -> Drawing:
    news = () if focus is not None else desk.news
    return partial(board.draw, desk.view, news, desk.given_names, focus, reach)


def chance(war: War, seat: int, at: Hex, units: Sequence[str] = (), *, charge: bool = False) -> str:
    """Give the odds of the battle on a hex, if these units joined the side's that are there.

    An Elixir goes to one battle only, so where another may come first, both odds are given.
    """
    ours = [*war.friends_at(at, seat), *(Piece(unit, seat, at) for unit in units)]
    attackers = fighting.profiles(war, ours, units if charge else ())
    odds = partial(
        played_out, war.rules, (attackers, fighting.profiles(war, war.enemies_at(at, seat)))
    )
    if (elixir := fighting.elixir_side(war)) is None:
        return odds().words
    brewed = f"{odds(elixir).words} {'against' if seat == war.spider else 'with'} the Elixir"
    if charge or not sequence.may_order(war, seat) or set(war.contested) <= {at}:
        return brewed
    return f"{odds().words} ({brewed})"


def movers(desk: Desk[War], at: Hex) -> str:
    return stack(desk.view, (p for p in movement.free_pieces(desk.view, desk.seat, at) if p.moves))


def origins(desk: Desk[War]) -> list[Offer[Hex]]:
    war, seat = desk.view, desk.seat
    reach = Reach(war, seat)
    return [
        Offer(f"{war.board.grid.name(at)}: {movers(desk, at)}", at, features(war, at))
        for at in choices.posts(war, seat)
        if any(reach.largest_marches(at))
    ]


def destinations(desk: Desk[War], origin: Hex) -> list[Offer[Hex]]:
    """List attacks first, then resource hexes to be had, then the rest."""
    war, seat = desk.view, desk.seat
    held = war.held(spiders=seat == war.spider)

    def rank(march: March) -> tuple[bool, bool, int]:
        prize = bool(war.board.resources(march.to)) and march.to not in held
        return not war.enemies_at(march.to, seat), not prize, march.to

    return [
        _destination(war, seat, march, new=march.to not in held)
        for march in sorted(Reach(war, seat).largest_marches(origin), key=rank)
    ]


def _destination(war: War, seat: int, march: March, *, new: bool) -> Offer[Hex]:
    name, enemies = war.board.grid.name(march.to), war.enemies_at(march.to, seat)
    price = economy.amounts(
        orders.price_of(war, seat, March(march.origin, march.to, march.units[:1]))
    )
    price += "" if seat == war.spider else " a unit"
    if enemies:
        label = f"Attack {name} with {len(march.units)}: {chance(war, seat, march.to, march.units)}"
        return Offer(
            label, march.to, f"{features(war, march.to)} · {stack(war, enemies)} · {price}"
        )
    verb = "Take " if new and war.board.resources(march.to) else ""
    there = len(war.friends_at(march.to, seat))
    grid, goal = war.board.grid, "stronghold" if seat == war.spider else "nest"
    goals = war.board.strongholds if seat == war.spider else war.nests
    gap = min((grid.distance(march.to, at) for at in goals), default=0)
    beside = sum(len(war.enemies_at(at, seat)) for at in grid.neighbours[march.to])
    facts = [str(grid.heading(march.origin, march.to)), price]
    if gap:
        facts.append(f"{gap} from a {goal}")
    if there:
        facts.append(f"{there} there already")
    if beside:
        facts.append(f"beside {counted(beside, 'enemy', 'enemies')}")
    return Offer(f"{verb}{name}: {features(war, march.to)}", march.to, " · ".join(facts))


def sites(desk: Desk[War]) -> list[Offer[Hex]]:
    war, seat = desk.view, desk.seat
    return [
        Offer(
            f"{war.board.grid.name(at)}: {features(war, at)}",
            at,
            f"Room for {economy.room_at(war, at, seat)}",
        )
        for at in dict.fromkeys(order.at for order in choices.recruits(war, seat))
    ]


def deed(war: War, seat: int, order: Order) -> Offer[FactionDeed]:
    name, price = war.board.grid.name, economy.amounts(orders.price_of(war, seat, order))
    match order:
        case Barrage(at):
            effect = f"Destroys {stack(war, war.enemies_at(at, seat))}"
            return Offer(f"Arrow Barrage on {name(at)} ({price})", BarrageOn(at), effect)
        case Charge(origin, to, units):
            odds = chance(war, seat, to, units, charge=True)
            effect = f"Attacks at once, for {war.rules.charge_food} Food a unit"
            return Offer(
                f"Charge {name(to)} from {name(origin)}: {odds}", ChargeInto(origin, to), effect
            )
        case Web(at):
            effect = "Humans there can neither leave nor retreat for a turn"
            return Offer(f"Web over {name(at)} ({price})", WebOver(at), effect)
        case Nest(at):
            effect = f"Recruit there, and draw up to {war.board.cards_a_nest} more cards"
            return Offer(f"New nest on {name(at)} ({price})", NestOn(at), effect)
    assert isinstance(order, Elixir)
    return Offer(f"Elixir ({price})", BrewElixir(), "Reroll any dice in your side's next battle")


def battles(desk: Desk[War]) -> list[Offer[Hex]]:
    war = desk.view
    return [
        Offer(f"{war.board.grid.name(at)}: {chance(war, desk.seat, at)}", at)
        for at in war.contested
        if war.fight is None or at != war.fight.at
    ]


def retreats(desk: Desk[War]) -> list[Offer[Hex]]:
    war, fight = desk.view, desk.view.fight
    if fight is None or fight.battle.winner is None:
        return []
    if fight.command.seats[1 - fight.battle.winner] != desk.seat:
        return []
    beaten, offers = len(war.friends_at(fight.at, desk.seat)), []
    for at in fighting.retreats(war, fight):
        lost = beaten - economy.room_at(war, at, desk.seat)
        warning = f"; {lost} would find no room and die" if lost > 0 else ""
        offers.append(Offer(war.board.grid.name(at), at, features(war, at) + warning))
    return offers
