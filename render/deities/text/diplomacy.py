"""Offers, pacts and trades in words."""

from collections.abc import Sequence

from render.deities.text.words import place_name
from rules.core.game import Seat
from rules.core.text.english import counted, listed
from rules.deities.diplomacy import checks, dealing
from rules.deities.model import actions, events
from rules.deities.model.events import Answer
from rules.deities.model.pacts import Bond, Cession, Deal, Goods, Ground, OpenOffer, Pact
from rules.deities.world.score import is_sworn
from rules.deities.world.view import WorldView

_GROUNDS = {
    Ground.COMMON_FOE: "Somebody is running away with the game.",
    Ground.OTHER_FRONT: "I have another enemy to see to.",
    Ground.WEAKER: "Your army is stronger than mine.",
    Ground.FAR_APART: "We are too far apart to quarrel.",
    Ground.GOOD_BARGAIN: "I gain by it.",
    Ground.LEADER: "You are too close to winning.",
    Ground.OATHBREAKER: "You have broken a pact before.",
    Ground.PREY: "I have more to gain from your land.",
    Ground.LAST_FOE: "I would have nobody left to fight.",
    Ground.NO_NEED: "I have no need of it.",
    Ground.POOR_BARGAIN: "You ask too much for what you give.",
    Ground.KEEPS_CITIES: "I part with no city.",
}
_ANSWERS = {
    Answer.ACCEPTED: "{to} accepts {maker}'s offer.",
    Answer.DECLINED: "{to} declines {maker}'s offer.",
    Answer.WITHDRAWN: "{maker} withdraws an offer to {to}.",
    Answer.EXPIRED: "{maker}'s offer to {to} has expired.",
    Answer.OVERTAKEN: "{maker}'s offer to {to} lapses, since things have changed.",
}


def quoted(ground: Ground | None) -> str:
    return "" if ground is None else f" “{_GROUNDS[ground]}”"


def goods_words(view: WorldView, goods: Goods, cession: Cession | None = None) -> str:
    parts = [f"{n} {name}" for n, name in ((goods.mana, "mana"), (goods.faith, "faith")) if n]
    if goods.city is not None and cession is not None:
        size = counted(cession.citizens, "citizen", "citizens")
        works = counted(cession.holdings, "holding", "holdings")
        parts.append(f"{cession.name} at {view.world.grid.name(goods.city)} ({size}, {works})")
    elif goods.city is not None:
        parts.append(place_name(view, goods.city))
    return listed(parts)


def bond_words(deal: Deal) -> str:
    if deal.bond is Bond.TRUCE:
        return f"a truce for {counted(deal.rounds, 'round', 'rounds')}"
    return "an alliance" if deal.bond else ""


def terms(view: WorldView, deal: Deal, cession: Cession | None = None) -> str:
    """Such as "a truce for 5 rounds and 20 mana, in return for 30 faith"."""
    gives = listed(filter(None, [bond_words(deal), goods_words(view, deal.gives, cession)]))
    if not deal.asks:
        return gives if deal.bond else f"{gives}, as a gift"
    return f"{gives or 'nothing'}, in return for {goods_words(view, deal.asks)}"


def offer_line(view: WorldView, offer: OpenOffer, names: Sequence[str]) -> str:
    what = terms(view, offer.deal, offer.cession)
    if offer.maker == view.seat:
        return f"You offer {names[offer.to]} {what}."
    return f"{names[offer.maker]} offers you {what}.{quoted(offer.ground)}"


def expiry(view: WorldView, offer: OpenOffer) -> str:
    return f"It is open through round {dealing.last_round(view.world, offer)}."


def waiting(view: WorldView, names: Sequence[str]) -> list[str]:
    """Return a line for each offer that the viewer has yet to answer."""
    offers = (offer for offer in view.world.offers if offer.to == view.seat)
    return [f"📜 {offer_line(view, offer, names)}" for offer in offers]


def state_of(view: WorldView, pact: Pact) -> str:
    """Such as "truce through round 9"."""
    world, bond = view.world, str(pact.bond.label).lower()
    if pact.broken_by is not None:
        return f"{bond} broken, and over after this round"
    if pact.until is not None:
        return f"{bond} through round {pact.until}"
    if not world.terms.allies_share:
        return bond
    sworn = pact.since + checks.diplomacy_of(world).sworn_rounds
    return f"{bond}, sharing a win" + ("" if is_sworn(world, pact) else f" from round {sworn}")


def pact_lines(view: WorldView, names: Sequence[str]) -> list[str]:
    return [f"{_pair(pact, names)}: {state_of(view, pact)}." for pact in view.world.pacts]


def relation(view: WorldView, seat: Seat, other: Seat) -> str:
    world = view.world
    pact = world.pact(seat, other)
    facts = [
        state_of(view, pact) if pact else "your team" if world.allied(seat, other) else "at war"
    ]
    if (shunned := checks.shunned_until(world, other)) >= world.round:
        facts.append(f"oathbreaker, with no new pact before round {shunned + 1}")
    elif shunned:
        facts.append("oathbreaker")
    return "; ".join(facts)


def _pair(pact: Pact, names: Sequence[str]) -> str:
    return listed(names[seat] for seat in pact.seats)


def told(view: WorldView, fact: events.Diplomatic, names: Sequence[str]) -> str | None:
    """An offer to the viewer is not news: a panel shows it for as long as it is open."""
    match fact:
        case events.Offered(offer):
            return offer_line(view, offer, names) if offer.maker == view.seat else None
        case events.OfferClosed(offer, answer, ground):
            line = _ANSWERS[answer].format(maker=names[offer.maker], to=names[offer.to])
            what = f" It was of {terms(view, offer.deal, offer.cession)}."
            return line + (quoted(ground) or (what if answer is Answer.ACCEPTED else ""))
        case events.Traded(seats, cities):
            handed = zip(seats, reversed(seats), cities, strict=True)
            lines = [f"{names[a]} gives {city} to {names[b]}." for a, b, city in handed if city]
            return (
                " ".join(lines) or f"Goods change hands between {listed(names[s] for s in seats)}."
            )
        case events.TradeUndone(leaver, change):
            sums = (
                f"{n:+} {name}" for n, name in ((change.mana, "mana"), (change.faith, "faith")) if n
            )
            return (
                f"Your trade with {names[leaver]} is undone: {listed(sums) or 'nothing goes back'}."
            )
    return _of_a_pact(view, fact, names)


def _of_a_pact(
    view: WorldView,
    fact: events.PactMade | events.PactBroken | events.PactEnded,
    names: Sequence[str],
) -> str:
    pact, bond = fact.pact, str(fact.pact.bond.label).lower()
    if isinstance(fact, events.PactEnded):
        return f"The {bond} of {_pair(pact, names)} is over."
    if isinstance(fact, events.PactMade):
        what = f"a truce through round {pact.until}" if pact.until else "an alliance"
        return f"🤝 {_pair(pact, names)} make {what}."
    assert pact.broken_by is not None
    return (
        f"🗡 {names[pact.broken_by]} breaks the {bond} with {names[pact.other(pact.broken_by)]}. "
        f"It holds to the end of round {pact.until}.{quoted(fact.ground)}"
    )


def named(view: WorldView, action: actions.Dealing, names: Sequence[str]) -> str:
    match action:
        case actions.MakeOffer(to, deal):
            return f"Offer {names[to]} {terms(view, deal)}"
        case actions.Withdraw(to):
            return f"Withdraw your offer to {names[to]}"
        case actions.Accept(maker):
            return f"Accept {names[maker]}'s offer"
        case actions.Decline(maker):
            return f"Decline {names[maker]}'s offer"
        case actions.BreakPact(partner):
            return f"Break your pact with {names[partner]}"
