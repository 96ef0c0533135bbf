"""A crude player whose Griffons pick off stragglers and fly over the enemy's land."""

from heapq import nlargest
from random import Random

from rules.core.game import Seat
from rules.deities.battle import odds
from rules.deities.computer.players import play
from rules.deities.computer.walking import free_armies, wait
from rules.deities.model.actions import (
    ArmyOrder,
    Buy,
    DeitiesAction,
    EndTurn,
    Hurry,
    March,
    TakeSide,
)
from rules.deities.model.armies import Army
from rules.deities.model.cities import Holding
from rules.deities.model.grid import Tile, tiles
from rules.deities.model.kinds import Side
from rules.deities.orders import choices
from rules.deities.orders.ways import Ways
from rules.deities.turn.sequence import may_order
from rules.deities.world.survey import Survey
from rules.deities.world.view import WorldView

_GOOD_ODDS, _SAMPLES, _ROUTES = 0.75, 40, 12


def griffon_hunt(view: WorldView, seat: Seat, rng: Random) -> DeitiesAction:
    """Be good, and buy Griffons for half the game, and Militia. Otherwise play as `normal`.

    Whatever is fast attacks if it would win three times in four, and else takes the most land.
    """
    world = view.world
    survey = Survey(world, seat)
    if not may_order(world, seat) or survey.civ.side is not Side.GOOD:
        action = play("normal", view, seat, rng)
        return TakeSide(Side.GOOD) if isinstance(action, TakeSide) else action
    for army in free_armies(survey):
        if army.moves and army.speed > 1:
            return _hunt(survey, army)
    offers = [b for c in survey.cities if not c.purchase for b in choices.purchases(survey, c)]
    if 2 * world.round <= world.terms.rounds:
        if griffon := next((buy for buy in offers if buy.unit == "griffon"), None):
            return griffon
        offers = [b for b in offers if Holding.ACADEMY not in survey.own_city(b.city).holdings]
    action = play("normal", view, seat, rng)
    if isinstance(action, Buy | Hurry | EndTurn):
        return next((buy for buy in offers if buy.unit == "militia"), EndTurn())
    return action


def _hunt(survey: Survey, army: Army) -> ArmyOrder:
    ways = Ways(survey, army)
    chances = {
        tile: odds.chance(odds.as_seen(survey, army.units, tile), _SAMPLES)
        for tile in tiles(ways.within(army.moves) & ways.targets)
        if survey.enemy_units(tile)
    }
    if chances and max(chances.values()) >= _GOOD_ODDS:
        return March(army.number, max(chances, key=chances.__getitem__))
    if route := _richest_route(survey, army, ways):
        return March(army.number, route[-1] if survey.sealing else route[0])
    goal = ways.nearest(survey.claimable & ways.open)
    return wait(army) if goal is None else March(army.number, ways.to(goal)[: army.moves][-1])


def _richest_route(survey: Survey, army: Army, ways: Ways) -> tuple[Tile, ...]:
    """Return this turn's steps, or none if they take nothing. An enemy's tile counts twice."""

    def haul(route: tuple[Tile, ...]) -> int:
        taken = (tile for tile in set(route) if survey.claimable >> tile & 1)
        return sum(1 + (survey.enemy_land >> tile & 1) for tile in taken)

    routes: list[tuple[Tile, ...]] = [(army.tile,)]
    for _ in range(army.moves):
        longer = (
            (*route, tile)
            for route in routes
            for tile in survey.grid.neighbours[route[-1]]
            if ways.open >> tile & 1 and tile not in route
        )
        routes = nlargest(_ROUTES, longer, key=haul) or routes
    return routes[0][1:] if haul(routes[0][1:]) else ()
