"""Making, breaking and ending truces and alliances."""

from msgspec.structs import replace

from rules.core.game import Seat
from rules.core.refusal import Refusal
from rules.core.text.phrases import phrase
from rules.deities.diplomacy import checks
from rules.deities.diplomacy.parting import part
from rules.deities.model.actions import BreakPact, OrderReason
from rules.deities.model.events import Answer, PactBroken, PactEnded, PactMade
from rules.deities.model.hindrances import Why
from rules.deities.model.pacts import Bond, Deal, Pact
from rules.deities.model.state import World
from rules.deities.orders import deeds, journeys, marching
from rules.deities.world import offers
from rules.deities.world.play import Play
from rules.deities.world.survey import Survey


def make(play: Play, one: Seat, other: Seat, deal: Deal) -> None:
    """Make a pact, which holds at once, in place of the two's earlier pact."""
    world, old = play.world, play.world.pact(one, other)
    assert deal.bond is not None
    until = checks.truce_end(world, deal) if deal.bond is Bond.TRUCE else None
    pact = Pact(deal.bond, (min(one, other), max(one, other)), world.round, until)
    world.pacts = (*(kept for kept in world.pacts if kept != old), pact)
    play.tell_all(PactMade(pact))
    part(play, other, one)
    for seat in pact.seats:
        _stop_trespassers(play, seat)


def _stop_trespassers(play: Play, seat: Seat) -> None:
    survey = Survey(play.world, seat)
    for army in survey.armies:
        hindrance = journeys.hindrance_ahead(survey, army)
        if hindrance and hindrance.why is Why.TRUCE:
            marching.stop(play, army, hindrance)
        elif survey.rules.truces_stop_abilities:
            deeds.drop_forbidden(play, survey, army)


def check_breaking(world: World, seat: Seat, partner: Seat) -> Pact:
    checks.check_partner(world, seat, partner)
    if (pact := world.pact(seat, partner)) is None:
        raise Refusal(OrderReason.NO_SUCH_PACT, phrase("You have no pact with them."))
    if world.round in (pact.until, world.terms.rounds):
        raise Refusal(OrderReason.NO_SUCH_PACT, phrase("That pact ends with this round anyway."))
    return pact


def forfeit(world: World, seat: Seat) -> int:
    """Return the faith that breaking a pact would cost. An embargo brings back what is on offer."""
    rules, faith = checks.diplomacy_of(world), world.civs[seat].faith
    held = sum(offer.deal.gives.faith for offer in world.offers if offer.maker == seat)
    share = (faith + held) * rules.treachery_faith // 100
    return share if rules.embargo_rounds else min(share, faith)


def break_(play: Play, seat: Seat, action: BreakPact) -> None:
    world = play.world
    old = check_breaking(world, seat, action.partner)
    broken = replace(old, until=world.round, broken_by=seat)
    world.pacts = tuple(broken if pact == old else pact for pact in world.pacts)
    play.tell_all(PactBroken(broken, action.ground))
    if checks.diplomacy_of(world).embargo_rounds:
        for offer in (offer for offer in world.offers if offer.maker == seat):
            offers.close(play, offer, Answer.OVERTAKEN)
    civ, victim = world.civs[seat], world.civs[action.partner]
    faith = civ.faith - forfeit(world, seat)
    world.amend(seat, faith=faith, betrayals=(*civ.betrayals, world.round))
    world.amend(action.partner, betrayed_by=tuple(sorted({*victim.betrayed_by, seat})))


def end_those_due(play: Play) -> None:
    """As a round begins. The last two stay allies only if they can win together."""
    world = play.world
    rivals = len(world.living) < 3 and not world.terms.allies_share
    for pact in world.pacts:
        run_out = pact.until is not None and pact.until < world.round
        if run_out or (rivals and pact.bond is Bond.ALLIANCE):
            world.pacts = tuple(other for other in world.pacts if other != pact)
            play.tell_all(PactEnded(pact))
            leaver = pact.seats[1] if pact.broken_by is None else pact.broken_by
            part(play, pact.other(leaver), leaver)
