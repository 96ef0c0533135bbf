"""An offer from its making to its answer."""

from collections.abc import Iterator
from contextlib import suppress

from rules.core.game import Seat
from rules.core.refusal import Refusal
from rules.core.text.phrases import phrase
from rules.deities.diplomacy import checks, pacts, trades
from rules.deities.model.actions import (
    Accept,
    BreakPact,
    Dealing,
    Decline,
    MakeOffer,
    OrderReason,
    Withdraw,
)
from rules.deities.model.events import Answer, Offered
from rules.deities.model.pacts import Bond, Cession, Deal, Goods, Ground, OpenOffer
from rules.deities.model.state import World
from rules.deities.world import offers
from rules.deities.world.play import Play

USUAL_ROUNDS = 5
SULK = 3
"""The rounds for which the computer remembers an offer that it has turned down."""


def apply(play: Play, seat: Seat, action: Dealing) -> None:
    world = play.world
    checks.diplomacy_of(world)
    match action:
        case MakeOffer():
            _make(play, seat, action)
        case Withdraw(to):
            offers.close(play, find(world, seat, to), Answer.WITHDRAWN)
        case Decline():
            _decline(play, seat, action)
        case Accept():
            _accept(play, seat, action)
        case BreakPact():
            pacts.break_(play, seat, action)


def find(world: World, maker: Seat, to: Seat) -> OpenOffer:
    if (offer := world.offer(maker, to)) is None:
        raise Refusal(OrderReason.NO_SUCH_OFFER, phrase("No such offer is open."))
    return offer


def _recent_refusals(world: World, seat: Seat) -> list[tuple[Seat, int]]:
    return [(maker, at) for maker, at in world.civs[seat].refusals if world.round < at + SULK]


def times_refused(world: World, seat: Seat, maker: Seat) -> int:
    return sum(other == maker for other, _ in _recent_refusals(world, seat))


def _make(play: Play, seat: Seat, action: MakeOffer) -> None:
    world, deal = play.world, action.deal
    checks.check_offer(world, seat, action.to, deal)
    if old := world.offer(seat, action.to):
        offers.close(play, old, Answer.WITHDRAWN)
    city = None if deal.gives.city is None else world.cities[deal.gives.city]
    cession = Cession(city.name, city.citizens, len(city.holdings)) if city else None
    offer = OpenOffer(seat, action.to, deal, world.round, action.ground, cession)
    world.offers = (*world.offers, offer)
    offers.pay(world, seat, deal.gives, -1)
    approaches = dict(world.civs[seat].approaches) | {action.to: world.round}
    world.amend(seat, approaches=tuple(approaches.items()))
    play.tell_both(seat, action.to, Offered(offer))


def _decline(play: Play, seat: Seat, action: Decline) -> None:
    world, maker = play.world, action.maker
    offers.close(play, find(world, maker, seat), Answer.DECLINED, action.ground)
    if action.ground not in (None, Ground.TIRED):
        world.amend(seat, refusals=(*_recent_refusals(world, seat), (maker, world.round)))
    if action.counter is not None:
        _make(play, seat, MakeOffer(maker, action.counter, Ground.COUNTER))


def _accept(play: Play, seat: Seat, action: Accept) -> None:
    offer = find(play.world, action.maker, seat)
    if offer.deal != action.deal:
        raise Refusal(
            OrderReason.NO_SUCH_OFFER, phrase("That offer has been changed. Read it again.")
        )
    checks.check_acceptance(play.world, offer)
    offers.close(play, offer, Answer.ACCEPTED, action.ground)
    if offer.deal.bond is not None:
        pacts.make(play, offer.maker, seat, offer.deal)
    if offer.deal.gives or offer.deal.asks:
        trades.exchange(play, offer)


def last_round(world: World, offer: OpenOffer) -> int:
    return min(world.terms.rounds, offer.round + checks.diplomacy_of(world).offer_rounds)


def drop_dead_offers(play: Play) -> None:
    """Close those that have run out, and those whose terms can no longer be met."""
    for offer in play.world.offers:
        if play.world.round > last_round(play.world, offer) or play.world.winners is not None:
            offers.close(play, offer, Answer.EXPIRED)
        elif not _can_be_met(play.world, offer):
            offers.close(play, offer, Answer.OVERTAKEN)


def _can_be_met(world: World, offer: OpenOffer) -> bool:
    try:
        checks.check_parties(world, offer.maker, offer.to, offer.deal)
    except Refusal:
        return False
    if world.civs[offer.maker].out or world.civs[offer.to].out:
        return False
    own, city = [c.tile for c in world.cities_of(offer.maker)], offer.deal.gives.city
    return city is None or (city in own and len(own) > 1)


def waiting_for(world: World, seat: Seat) -> list[OpenOffer]:
    return [offer for offer in world.offers if offer.to == seat]


def acceptance(world: World, offer: OpenOffer) -> Accept | None:
    """Return the action that accepts an offer, if its reader can."""
    with suppress(Refusal):
        checks.check_acceptance(world, offer)
        return Accept(offer.maker, offer.deal)
    return None


def may_offer(world: World, seat: Seat, to: Seat, deal: Deal) -> bool:
    with suppress(Refusal):
        checks.check_offer(world, seat, to, deal)
        return True
    return False


def may_break(world: World, seat: Seat, partner: Seat) -> bool:
    with suppress(Refusal):
        return bool(pacts.check_breaking(world, seat, partner))
    return False


def usual_truce(world: World) -> Deal:
    rules = checks.diplomacy_of(world)
    return Deal(Bond.TRUCE, max(rules.shortest_truce, min(USUAL_ROUNDS, rules.longest_truce)))


def choices(world: World, seat: Seat, *, on_turn: bool) -> Iterator[Dealing]:
    """Yield every answer, and one offer of each sort."""
    for offer in waiting_for(world, seat):
        yield Decline(offer.maker)
        yield from filter(None, [acceptance(world, offer)])
    most = checks.most_to_give(world, seat)
    deals = [
        usual_truce(world),
        Deal(Bond.ALLIANCE),
        Deal(gives=Goods(mana=most.mana), asks=Goods(faith=1)),
        Deal(gives=Goods(faith=most.faith)),
        *(Deal(gives=Goods(city=city.tile)) for city in world.cities_of(seat)),
    ]
    for other in world.living:
        yield from (MakeOffer(other, deal) for deal in deals if may_offer(world, seat, other, deal))
        if world.offer(seat, other):
            yield Withdraw(other)
        if on_turn and may_break(world, seat, other):
            yield BreakPact(other)
