"""A crude player who allies with the leader, and then does nothing until they win together."""

from random import Random

from rules.core.game import Seat
from rules.deities.computer import players
from rules.deities.diplomacy import dealing
from rules.deities.model.actions import Decline, DeitiesAction, EndTurn, MakeOffer
from rules.deities.model.pacts import Bond, Deal
from rules.deities.turn.sequence import may_order
from rules.deities.world.view import WorldView

_FIRST_OFFER = 7
"""The round in which the computers' first truces are over."""


def ride_the_leader(view: WorldView, seat: Seat, rng: Random) -> DeitiesAction:
    """Play as `normal` until it has an ally, whom it pays whatever is asked."""
    world = view.world
    for offer in dealing.waiting_for(world, seat):
        welcome = offer.deal.bond is Bond.ALLIANCE and world.round >= _FIRST_OFFER
        return (welcome and dealing.acceptance(world, offer)) or Decline(offer.maker)
    if not may_order(world, seat):
        return players.play("normal", view, seat, rng)
    if any(pact.bond is Bond.ALLIANCE and seat in pact.seats for pact in world.pacts):
        return EndTurn()
    points = {other: score.total for other, score in enumerate(view.scores) if score}
    leader = max((s for s in points if s != seat), key=points.__getitem__, default=None)
    if leader is not None and world.terms.diplomacy and world.round >= _FIRST_OFFER:
        asked = dict(world.civs[seat].approaches).get(leader) == world.round
        if not asked and dealing.may_offer(world, seat, leader, Deal(Bond.ALLIANCE)):
            return MakeOffer(leader, Deal(Bond.ALLIANCE))
    return players.play("normal", view, seat, rng)
