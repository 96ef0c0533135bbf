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
from render.language.words import tr, tr_c, tr_n
from render.picture import Drawing
from render.siege.war import board
from render.siege.war.position import features, hex_label, stack
from rules.core.hexes import Hex
from rules.core.text.phrases import Phrase, phrase, phrase_n
from rules.siege.battle.chance import played_out
from rules.siege.war import choices, economy, fighting, movement, orders, sequence
from rules.siege.war.actions import Barrage, Charge, Elixir, March, Nest, Order, Web
from rules.siege.war.movement import Reach, Way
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
        return str(odds().words)
    if seat == war.spider:
        brewed = tr("{chance} against the Elixir", chance=odds(elixir).words)
    else:
        brewed = tr("{chance} with the Elixir", chance=odds(elixir).words)
    if charge or not sequence.may_order(war, seat) or set(war.contested) <= {at}:
        return brewed
    return f"{odds().words} ({brewed})"


def fare(war: War, seat: int, way: Way) -> str:
    """Give the price of a way, which humans pay for each unit and spiders for the group."""
    price = economy.amounts(movement.toll(war, seat, way, 1))
    return str(price) if seat == war.spider else tr("{price} a unit", price=price)


def already_there(units: int) -> str:
    return tr_n("{count} there already", "{count} there already", units)


def how_many(count: int, able: int) -> str:
    """Label the button that sends so many of those that are able to go."""
    if able == 1:
        return tr_c("on a march", "Go")
    return tr("All {units}", units=count) if count == able else str(count)


def who_goes(war: War, able: Sequence[str]) -> str:
    units = war.rules.roll_call(able)
    if len(set(able)) > 1:
        return tr("{units}: how many go? The strongest go first.", units=units)
    return tr("{units}: how many go?", units=units) if able[1:] else str(units)


def reroll(faces: Sequence[int]) -> str:
    return tr("Reroll {dice}", dice=" ".join(map(str, faces))) if faces else tr("Keep them all")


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

    reach = Reach(war, seat)
    return [
        _destination(war, seat, march, reach.ways(origin)[march.to], new=march.to not in held)
        for march in sorted(reach.largest_marches(origin), key=rank)
    ]


def _destination(war: War, seat: int, march: March, way: Way, *, new: bool) -> Offer[Hex]:
    grid, to, price = war.board.grid, march.to, fare(war, seat, way)
    if enemies := war.enemies_at(to, seat):
        odds = chance(war, seat, to, march.units)
        label = tr(
            "Attack {hex} with {units}: {odds}",
            hex=grid.name(to),
            units=len(march.units),
            odds=odds,
        )
        return Offer(label, to, f"{features(war, to)} · {stack(war, enemies)} · {price}")
    facts = [str(grid.heading(march.origin, to)), price]
    if seat == war.spider:
        if gap := min(grid.distance(to, at) for at in war.board.strongholds):
            facts.append(
                tr_n("{count} hex from a stronghold", "{count} hexes from a stronghold", gap)
            )
    elif gap := min((grid.distance(to, at) for at in war.nests), default=0):
        facts.append(tr_n("{count} hex from a nest", "{count} hexes from a nest", gap))
    if there := len(war.friends_at(to, seat)):
        facts.append(already_there(there))
    if beside := sum(len(war.enemies_at(at, seat)) for at in grid.neighbours[to]):
        facts.append(tr_n("beside {count} enemy", "beside {count} enemies", beside))
    label = hex_label(war, to)
    if new and war.board.resources(to):
        label = tr("Take {hex}: {features}", hex=grid.name(to), features=features(war, to))
    return Offer(label, to, " · ".join(facts))


def sites(desk: Desk[War]) -> list[Offer[Hex]]:
    war, seat = desk.view, desk.seat
    return [
        Offer(hex_label(war, at), at, tr("Room for {units}", units=economy.room_at(war, at, seat)))
        for at in dict.fromkeys(order.at for order in choices.recruits(war, seat))
    ]


def deed(war: War, seat: int, order: Order) -> Offer[FactionDeed]:
    name, price = war.board.grid.name, economy.amounts(orders.price_of(war, seat, order))
    route: FactionDeed
    match order:
        case Barrage(at):
            label = tr("Arrow Barrage on {hex} ({price})", hex=name(at), price=price)
            route = BarrageOn(at)
        case Charge(origin, to, units):
            odds = chance(war, seat, to, units, charge=True)
            label = tr(
                "Charge {hex} from {origin}: {odds}", hex=name(to), origin=name(origin), odds=odds
            )
            route = ChargeInto(origin, to)
        case Web(at):
            label, route = tr("Web over {hex} ({price})", hex=name(at), price=price), WebOver(at)
        case Nest(at):
            label, route = tr("New nest on {hex} ({price})", hex=name(at), price=price), NestOn(at)
        case _:
            assert isinstance(order, Elixir)
            label, route = tr("Elixir ({price})", price=price), BrewElixir()
    return Offer(label, route, str(effect(war, seat, order)))


def effect(war: War, seat: int, order: Order) -> Phrase:
    """Say what a faction's own action does."""
    match order:
        case Barrage(at):
            return phrase("It destroys {units}.", units=stack(war, war.enemies_at(at, seat)))
        case Charge():
            return phrase("It attacks at once, for {food} Food a unit.", food=war.rules.charge_food)
        case Web():
            return phrase("Humans there can neither leave nor retreat for a turn.")
        case Nest():
            return phrase_n(
                "Recruit there, and draw up to {count} more card.",
                "Recruit there, and draw up to {count} more cards.",
                war.board.cards_a_nest,
            )
    assert isinstance(order, Elixir)
    return phrase("Reroll any dice in your side's next battle.")


def battles(desk: Desk[War]) -> list[Offer[Hex]]:
    name = desk.view.board.grid.name
    return [Offer(f"{name(at)}: {odds}", at) for at, odds in chances_to_come(desk).items()]


def chances_to_come(desk: Desk[War]) -> dict[Hex, str]:
    """Return the player's chance in each battle that has yet to begin."""
    war = desk.view
    waiting = (at for at in war.contested if war.fight is None or at != war.fight.at)
    return {at: chance(war, desk.seat, at) for at in waiting}


def retreats(desk: Desk[War]) -> list[Offer[Hex]]:
    war, fight = desk.view, desk.view.fight
    if fight is None or fight.battle.winner is None:
        return []
    if fight.command.seats[1 - fight.battle.winner] != desk.seat:
        return []
    beaten, offers = len(war.friends_at(fight.at, desk.seat)), []
    for at in fighting.retreats(war, fight):
        facts = [features(war, at)]
        if (lost := beaten - economy.room_at(war, at, desk.seat)) > 0:
            facts.append(
                "⚠ "
                + tr_n(
                    "{count} would find no room and die", "{count} would find no room and die", lost
                )
            )
        offers.append(Offer(war.board.grid.name(at), at, " · ".join(facts)))
    return offers
