"""Arrow Barrage, Charge, Elixir, Web and new nests: when each may be ordered, and its price."""

from rules.core.game import Seat
from rules.core.hexes import Hex
from rules.core.refusal import Refusal
from rules.core.text.phrases import phrase, phrase_n
from rules.siege.board import Ground, Resource
from rules.siege.units import Faction
from rules.siege.war import economy, movement
from rules.siege.war.actions import Charge, WarReason
from rules.siege.war.economy import Price
from rules.siege.war.state import Piece, War


def _check_faction(war: War, seat: Seat, faction: Faction) -> None:
    if war.players[seat].faction is not faction:
        message = phrase(
            "That action belongs to another faction: {faction}.", faction=faction.label
        )
        raise Refusal(WarReason.WRONG_FACTION, message)


def archers(war: War) -> set[Hex]:
    return {piece.at for piece in war.pieces if piece.type == "archer"}


def barrage_targets(war: War) -> list[Hex]:
    near = {at for post in archers(war) for at in war.board.grid.neighbours[post]}
    return sorted(near & war.occupied(spiders=True) - {war.fight.at if war.fight else None})


def check_barrage(war: War, seat: Seat, at: Hex) -> Price:
    _check_faction(war, seat, Faction.WARDENS)
    if war.round < war.next_barrage:
        message = phrase("The next Barrage is ready in round {round}.", round=war.next_barrage)
        raise Refusal(WarReason.TOO_SOON, message)
    if at not in barrage_targets(war):
        message = phrase(
            "A Barrage falls on spiders next to an Archer, and not into a running battle."
        )
        raise Refusal(WarReason.WRONG_PLACE, message)
    return war.rules.barrage


def charge_price(war: War, units: int) -> Price:
    return {Resource.FOOD: war.rules.charge_food * units}


def check_charge(war: War, seat: Seat, order: Charge) -> list[Piece]:
    _check_faction(war, seat, Faction.RIDERS)
    grid = war.board.grid
    if war.fight is not None:
        raise Refusal(
            WarReason.TOO_SOON, phrase("Another battle is being fought. Charge after it.")
        )
    if grid.check(order.to) not in grid.neighbours[grid.check(order.origin)]:
        message = phrase(
            "{hex} is not next to {origin}, and a Charge goes one hex.",
            hex=grid.name(order.to),
            origin=grid.name(order.origin),
        )
        raise Refusal(WarReason.WRONG_PLACE, message)
    if not war.enemies_at(order.to, seat):
        message = phrase("{hex} has no spiders to charge.", hex=grid.name(order.to))
        raise Refusal(WarReason.WRONG_PLACE, message)
    if order.to in movement.closed(war, seat):
        raise movement.no_way(war, seat, order.origin, order.to)
    waiting = {piece.owner for piece in war.friends_at(order.to, seat)} - {seat}
    if not all(war.players[ally].done for ally in waiting):
        message = phrase(
            "An ally who is still acting has units there. Charge once their turn has ended."
        )
        raise Refusal(WarReason.TOO_SOON, message)
    pieces = movement.pick(war, seat, order.origin, order.units, 0)
    economy.check_room(war, order.to, seat, len(pieces))
    return pieces


def check_elixir(war: War, seat: Seat) -> Price:
    _check_faction(war, seat, Faction.CHAPEL)
    if war.elixir:
        raise Refusal(
            WarReason.TOO_SOON, phrase("An Elixir is ready already, for the next battle.")
        )
    return war.rules.elixir


def check_web(war: War, seat: Seat, at: Hex) -> Price:
    _check_faction(war, seat, Faction.SPIDERS)
    if war.board.ground(war.board.grid.check(at)) == Ground.MOUNTAIN:
        raise Refusal(
            WarReason.WRONG_PLACE, phrase("Nobody stands on a mountain, so it takes no Web.")
        )
    if at in (*war.webs, *war.last_webs):
        raise Refusal(WarReason.TOO_SOON, phrase("The same hex is never webbed twice running."))
    return war.rules.web


def check_nest(war: War, seat: Seat, at: Hex) -> Price:
    _check_faction(war, seat, Faction.SPIDERS)
    if at in war.nests or war.enemies_at(at, seat):
        raise Refusal(
            WarReason.WRONG_PLACE, phrase("A new nest needs a hex with no nest and no humans.")
        )
    if len(war.friends_at(at, seat)) < war.rules.nesting_spiders:
        message = phrase_n(
            "A new nest needs {count} spider in its hex.",
            "A new nest needs {count} spiders in its hex.",
            war.rules.nesting_spiders,
        )
        raise Refusal(WarReason.WRONG_PLACE, message)
    return war.rules.nest
