"""Players with one crude plan each, which show whether it pays."""

from random import Random

from rules.core.game import Seat
from rules.deities.computer import economy
from rules.deities.computer.outlook import Outlook
from rules.deities.computer.players import TEMPERS, play
from rules.deities.computer.walking import free_armies
from rules.deities.model.actions import (
    Buy,
    DeitiesAction,
    EndTurn,
    Hurry,
    March,
    SetQueue,
    TakeSide,
)
from rules.deities.model.kinds import Side
from rules.deities.orders import choices
from rules.deities.orders.ways import Ways
from rules.deities.turn.sequence import may_order
from rules.deities.world import production
from rules.deities.world.survey import Survey
from rules.deities.world.view import WorldView

_FLIERS, _FLOCK, _LAST_ROUNDS = ("dragon", "griffon"), 4, 2


def deity_rush(view: WorldView, seat: Seat, rng: Random) -> DeitiesAction:
    """Play as `normal`, but throw the deity at the nearest enemy city."""
    survey = Survey(view.world, seat)
    if not may_order(view.world, seat):
        return play("normal", view, seat, rng)
    for army in free_armies(survey):
        ways = Ways(survey, army)
        if army.moves and army.units[0].kind.deity:
            goal = ways.nearest(survey.enemy_cities & ways.targets)
            if goal is not None:
                return March(army.number, ways.to(goal)[: army.moves][-1])
    return play("normal", view, seat, rng)


def settler_spam(view: WorldView, seat: Seat, rng: Random) -> DeitiesAction:
    """Play as `normal`, but make nothing except Settlers."""
    action = play("normal", view, seat, rng)
    if isinstance(action, SetQueue):
        return SetQueue(action.city, ("settler",))
    if not isinstance(action, Buy | Hurry | EndTurn):
        return action
    survey = Survey(view.world, seat)
    offers = (buy for c in survey.cities if not c.purchase for buy in choices.purchases(survey, c))
    return next((buy for buy in offers if buy.unit == "settler"), EndTurn())


def knight_march(view: WorldView, seat: Seat, rng: Random) -> DeitiesAction:
    """Be good, and play as `normal`, but make only Knights once the Settlers are out."""
    action = play("normal", view, seat, rng)
    if isinstance(action, TakeSide):
        return TakeSide(Side.GOOD)
    survey = Survey(view.world, seat)
    if not isinstance(action, SetQueue | Buy | Hurry | EndTurn) or survey.civ.side is Side.EVIL:
        return action
    outlook = Outlook(survey, TEMPERS["normal"], view.scores)
    if isinstance(action, SetQueue):
        sold = production.for_sale(survey.rules, survey.civ, survey.own_city(action.city))
        return SetQueue(action.city, ("knight",)) if "knight" in sold else action
    for city in (city for city in survey.cities if not city.purchase):
        wanted = "settler" if economy.wants_settler(outlook, city, 1) else "knight"
        if Buy(city.tile, wanted) in choices.purchases(survey, city):
            return Buy(city.tile, wanted)
    return EndTurn()


def air_raid(view: WorldView, seat: Seat, rng: Random) -> DeitiesAction:
    """Play as `normal`, but from the first round buy a Dragon or a Griffon before all else."""
    world = view.world
    if world.round and may_order(world, seat) and world.terms.rounds - world.round >= _LAST_ROUNDS:
        survey = Survey(world, seat)
        flock = sum(unit.type in _FLIERS for army in survey.armies for unit in army.units)
        flock += sum(world.terms.sealed and city.purchase in _FLIERS for city in survey.cities)
        offers = (b for c in survey.cities if not c.purchase for b in choices.purchases(survey, c))
        if flock < _FLOCK and (buy := next((b for b in offers if b.unit in _FLIERS), None)):
            return buy
    return play("normal", view, seat, rng)
