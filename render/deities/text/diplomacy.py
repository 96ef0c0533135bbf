"""Offers, pacts and trades in words."""

from collections.abc import Sequence

from render.deities.text import voices
from render.deities.text.words import amount_of, citizens, labels, place_name, sentences
from render.language.words import tr, tr_n
from rules.core.game import Seat
from rules.core.text.phrases import listed
from rules.deities.diplomacy import checks, dealing
from rules.deities.model import actions, events
from rules.deities.model.actions import Purse
from rules.deities.model.events import Answer
from rules.deities.model.pacts import Bond, Cession, Deal, Goods, Ground, OpenOffer, Pact
from rules.deities.world.score import is_sworn, sworn_from
from rules.deities.world.view import WorldView


def quoted(view: WorldView, speaker: Seat, ground: Ground | None) -> str:
    return "" if ground is None else str(voices.said(view.world.civs[speaker].character, ground))


def _sums(goods: Goods, form: str = "") -> list[str]:
    held = (Purse.MANA, goods.mana), (Purse.FAITH, goods.faith)
    return [amount_of(purse, format(amount, form)) for purse, amount in held if amount]


def _wares(view: WorldView, goods: Goods, cession: Cession | None = None) -> list[str]:
    if goods.city is None:
        return _sums(goods)
    if cession is None:
        return [*_sums(goods), place_name(view, goods.city)]
    city = tr("{city} at {tile}", city=cession.name, tile=view.world.grid.name(goods.city))
    holdings = tr_n("{count} holding", "{count} holdings", cession.holdings)
    return [*_sums(goods), f"{city} ({citizens(cession.citizens)}, {holdings})"]


def goods_words(view: WorldView, goods: Goods) -> str:
    return str(listed(_wares(view, goods) or [tr("nothing")]))


def bond_name(deal: Deal) -> str:
    if deal.bond is Bond.TRUCE:
        return tr_n("Truce for {count} round", "Truce for {count} rounds", deal.rounds)
    return str(deal.bond.label) if deal.bond else tr("No pact")


def too_late(view: WorldView, deal: Deal) -> list[str]:
    """Return a warning for an alliance that would share a win, were there rounds enough left."""
    world = view.world
    sworn = sworn_from(world, world.round)
    late = deal.bond is Bond.ALLIANCE and world.terms.allies_share and sworn > world.terms.rounds
    return [tr("It is too late for a new alliance to share a win.")] if late else []


def terms(view: WorldView, deal: Deal, cession: Cession | None = None) -> str:
    """Return a deal as a label: "Truce for 5 rounds and 20 mana, in return for 30 faith"."""
    offered = [*([bond_name(deal)] if deal.bond else []), *_wares(view, deal.gives, cession)]
    if not deal.asks:
        return (
            str(listed(offered)) if deal.bond else tr("{goods}, as a gift", goods=listed(offered))
        )
    asked = goods_words(view, deal.asks)
    if not offered:
        return tr("nothing, in return for {asked}", asked=asked)
    return tr("{offered}, in return for {asked}", offered=listed(offered), asked=asked)


def offer_line(view: WorldView, offer: OpenOffer, names: Sequence[str]) -> str:
    """Tell an offer in the present tense only while it is open."""
    what, is_open = terms(view, offer.deal, offer.cession), offer in view.world.offers
    if offer.maker == view.seat:
        if is_open:
            return tr("You offer {player}: {terms}.", player=names[offer.to], terms=what)
        return tr("You offered {player}: {terms}.", player=names[offer.to], terms=what)
    if is_open:
        line = tr("{player} offers you: {terms}.", player=names[offer.maker], terms=what)
    else:
        line = tr("{player} offered you: {terms}.", player=names[offer.maker], terms=what)
    return sentences(line, quoted(view, offer.maker, offer.ground))


def expiry(view: WorldView, offer: OpenOffer) -> str:
    return tr("It is open through round {round}.", round=dealing.last_round(view.world, offer))


def waiting(view: WorldView, names: Sequence[str]) -> list[str]:
    """Return a line for each offer that the viewer has yet to answer."""
    offers = (offer for offer in view.world.offers if offer.to == view.seat)
    return [f"📜 {offer_line(view, offer, names)}" for offer in offers]


def state_of(view: WorldView, pact: Pact) -> str:
    """Return a pact as a label, such as "Truce through round 9"."""
    world, truce = view.world, pact.bond is Bond.TRUCE
    if pact.broken_by is not None:
        if truce:
            return tr("Broken truce, over after this round")
        return tr("Broken alliance, over after this round")
    if pact.until is not None:
        return tr("{pact} through round {round}", pact=pact.bond.label, round=pact.until)
    if not world.terms.allies_share:
        return str(pact.bond.label)
    if is_sworn(world, pact):
        return tr("Alliance, sharing a win")
    sworn = sworn_from(world, pact.since)
    if sworn > world.terms.rounds:
        return tr("Alliance, too late to share a win")
    return tr("Alliance, sharing a win from round {round}", round=sworn)


def pact_lines(view: WorldView, names: Sequence[str]) -> list[str]:
    return [f"{_pair(pact, names)}: {state_of(view, pact)}." for pact in view.world.pacts]


def relation(view: WorldView, seat: Seat, other: Seat) -> str:
    world = view.world
    if pact := world.pact(seat, other):
        state = state_of(view, pact)
    else:
        state = tr("Your team") if world.allied(seat, other) else tr("At war")
    if character := world.civs[other].character:
        state = labels(str(character.label), state)
    if (shunned := checks.shunned_until(world, other)) >= world.round:
        return labels(
            state, tr("Oathbreaker, with no new pact before round {round}", round=shunned + 1)
        )
    return labels(state, tr("Oathbreaker") if shunned else "")


def _pair(pact: Pact, names: Sequence[str]) -> str:
    return str(listed(names[seat] for seat in pact.seats))


def told(view: WorldView, fact: events.Diplomatic, names: Sequence[str]) -> str | None:
    """An open offer to the viewer is not news, since the panels show it until it is closed."""
    match fact:
        case events.Offered(offer):
            awaits_answer = offer.to == view.seat and offer in view.world.offers
            return None if awaits_answer else offer_line(view, offer, names)
        case events.OfferClosed():
            return sentences(_closed(view, fact, names), quoted(view, fact.offer.to, fact.ground))
        case events.Traded(seats, cities):
            handed = zip(seats, reversed(seats), cities, strict=True)
            lines = (
                tr("{giver} gives {city} to {taker}.", giver=names[a], city=city, taker=names[b])
                for a, b, city in handed
                if city
            )
            players = listed(names[seat] for seat in seats)
            return sentences(*lines) or tr("{players} trade.", players=players)
        case events.TradeUndone(leaver, change):
            if sums := listed(_sums(change, "+")):
                return tr(
                    "Your trade with {player} is undone: {sums}.", player=names[leaver], sums=sums
                )
            return tr(
                "Your trade with {player} is undone, and nothing goes back.", player=names[leaver]
            )
    return _of_a_pact(view, fact, names)


def _closed(view: WorldView, fact: events.OfferClosed, names: Sequence[str]) -> str:
    offer = fact.offer
    maker, reader = names[offer.maker], names[offer.to]
    match fact.answer:
        case Answer.ACCEPTED:
            return tr(
                "{reader} accepted {maker}'s offer: {terms}.",
                reader=reader,
                maker=maker,
                terms=terms(view, offer.deal, offer.cession),
            )
        case Answer.DECLINED:
            return tr("{reader} declined {maker}'s offer.", reader=reader, maker=maker)
        case Answer.WITHDRAWN:
            return tr("{maker} withdrew an offer to {reader}.", reader=reader, maker=maker)
        case Answer.EXPIRED:
            return tr("{maker}'s offer to {reader} has expired.", reader=reader, maker=maker)
        case Answer.OVERTAKEN:
            return tr(
                "{maker}'s offer to {reader} has lapsed, since things have changed.",
                reader=reader,
                maker=maker,
            )


def _of_a_pact(
    view: WorldView,
    fact: events.PactMade | events.PactBroken | events.PactEnded,
    names: Sequence[str],
) -> str:
    pact = fact.pact
    players, truce = _pair(pact, names), pact.bond is Bond.TRUCE
    if isinstance(fact, events.PactEnded):
        if truce:
            return tr("The truce of {players} is over.", players=players)
        return tr("The alliance of {players} is over.", players=players)
    if isinstance(fact, events.PactMade):
        if truce:
            return "🤝 " + tr(
                "{players} make a truce through round {round}.", players=players, round=pact.until
            )
        return "🤝 " + tr("{players} make an alliance.", players=players)
    assert pact.broken_by is not None
    traitor, victim = names[pact.broken_by], names[pact.other(pact.broken_by)]
    if truce:
        line = tr("{traitor} breaks the truce with {victim}.", traitor=traitor, victim=victim)
    else:
        line = tr("{traitor} breaks the alliance with {victim}.", traitor=traitor, victim=victim)
    holds = tr("It holds to the end of round {round}.", round=pact.until)
    why = quoted(view, pact.broken_by, fact.ground)
    return sentences("🗡", line, holds if pact in view.world.pacts else "", why)


def named(view: WorldView, action: actions.Dealing, names: Sequence[str]) -> str:
    match action:
        case actions.MakeOffer(to, deal):
            return tr("Offer {player}: {terms}", player=names[to], terms=terms(view, deal))
        case actions.Withdraw(to):
            return tr("Withdraw your offer to {player}", player=names[to])
        case actions.Accept(maker):
            return tr("Accept {player}'s offer", player=names[maker])
        case actions.Decline(maker):
            return tr("Decline {player}'s offer", player=names[maker])
        case actions.BreakPact(partner):
            return tr("Break your pact with {player}", player=names[partner])
