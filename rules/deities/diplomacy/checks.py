"""Which deals may be offered and accepted.

Each half of a deal is checked by whoever gives it, from what that seat knows. So the whole world
and the seat's view of it give the same answer, and no refusal betrays a secret.
"""

from rules.core.game import Seat
from rules.core.refusal import Refusal
from rules.core.text.phrases import Words, joined, phrase, phrase_n
from rules.deities.model.actions import OrderReason
from rules.deities.model.cities import City
from rules.deities.model.pacts import Bond, Deal, Goods, OpenOffer
from rules.deities.model.ruleset import Diplomacy
from rules.deities.model.state import World
from rules.deities.orders.city_orders import free_mana
from rules.deities.orders.deeds import free_faith
from rules.deities.world.income import faith_income, mana_income
from rules.deities.world.survey import Survey

MOST_ASKED = 999


def diplomacy_of(world: World) -> Diplomacy:
    if not world.terms.diplomacy or world.rules.diplomacy is None:
        message = phrase("This game has no diplomacy. That takes three players, and its option on.")
        raise Refusal(OrderReason.NO_DIPLOMACY, message)
    return world.rules.diplomacy


def check_partner(world: World, seat: Seat, other: Seat) -> None:
    diplomacy_of(world)
    if other == seat or other not in world.living:
        raise _bad(phrase("That takes another player who is still in the game."))


def check_offer(world: World, seat: Seat, to: Seat, deal: Deal) -> None:
    check_partner(world, seat, to)
    if not (deal.bond or deal.gives or deal.asks):
        raise _bad(phrase("An offer needs a pact, or something to give or to ask for."))
    amounts = deal.gives.mana, deal.gives.faith, deal.asks.mana, deal.asks.faith
    if not all(0 <= amount <= MOST_ASKED for amount in amounts):
        raise _bad(phrase("An amount is 0 to {most}.", most=MOST_ASKED))
    check_parties(world, seat, to, deal)
    check_giving(world, seat, deal.gives, instead_of=world.offer(seat, to))
    if (tile := deal.asks.city) is not None:
        _check_season(world)
        city = Survey(world, seat).city_at(world.grid.check(tile))
        if city is None or city.owner != to:
            raise _bad(phrase("You can ask only for a city of theirs that you see."))


def check_acceptance(world: World, offer: OpenOffer) -> None:
    if world.halted:
        raise _bad(phrase("A battle is being fought. No deal can be struck until it is over."))
    check_parties(world, offer.maker, offer.to, offer.deal)
    if offer.deal.gives.city is not None:
        _check_season(world)
    check_giving(world, offer.to, offer.deal.asks)


def check_parties(world: World, one: Seat, other: Seat, deal: Deal) -> None:
    """Raise a `Refusal` unless the two could strike the deal, by what is public alone."""
    _check_pact(world, one, other, deal)
    until = max(embargoed_until(world, one), embargoed_until(world, other))
    if (deal.gives or deal.asks) and until >= world.round:
        raise _bad(
            phrase(
                "One of you has broken a pact, and cannot trade before round {round}.",
                round=until + 1,
            )
        )


def _check_pact(world: World, one: Seat, other: Seat, deal: Deal) -> None:
    rules, pact = diplomacy_of(world), world.pact(one, other)
    if deal.rounds and deal.bond is not Bond.TRUCE:
        raise _bad(phrase("Only a truce has a number of rounds."))
    if deal.bond is None:
        return
    if world.teams[one] == world.teams[other]:
        raise _bad(phrase("You are one team, and need no pact."))
    if (until := max(shunned_until(world, one), shunned_until(world, other))) >= world.round:
        raise _bad(
            phrase(
                "One of you has broken a pact, and can make none before round {round}.",
                round=until + 1,
            )
        )
    if deal.bond is Bond.ALLIANCE:
        _check_alliance(world, one, other)
    elif not rules.shortest_truce <= deal.rounds <= rules.longest_truce:
        raise _bad(
            phrase_n(
                "A truce is for {least} to {count} round.",
                "A truce is for {least} to {count} rounds.",
                rules.longest_truce,
                least=rules.shortest_truce,
            )
        )
    elif pact and pact.until and pact.until >= truce_end(world, deal):
        raise _bad(phrase("Your truce holds through round {round} already.", round=pact.until))


def truce_end(world: World, deal: Deal) -> int:
    return min(world.terms.rounds, world.round + deal.rounds)


def shunned_until(world: World, seat: Seat) -> int:
    """Return the last round in which a seat can make no pact, or 0."""
    betrayals = world.civs[seat].betrayals
    return betrayals[-1] + diplomacy_of(world).shunned_rounds if betrayals else 0


def embargoed_until(world: World, seat: Seat) -> int:
    """Return the last round in which a seat can neither give nor get goods, or 0."""
    betrayals, rounds = world.civs[seat].betrayals, diplomacy_of(world).embargo_rounds
    return betrayals[-1] + rounds if betrayals and rounds else 0


def _check_alliance(world: World, one: Seat, other: Seat) -> None:
    if len(set(world.teams[: len(world.civs)])) < len(world.civs):
        raise _bad(phrase("In a game of teams, your team is your alliance."))
    if world.partners(one, Bond.ALLIANCE) or world.partners(other, Bond.ALLIANCE):
        raise _bad(phrase("A civilization has one ally at most, and one of you has one."))
    if len(world.living) < 3:
        raise _bad(phrase("The last two in the game cannot ally."))


def most_to_give(world: World, seat: Seat, instead_of: OpenOffer | None = None) -> Goods:
    """Return the mana and the faith that a seat could give away now."""
    survey, turns = Survey(world, seat), diplomacy_of(world).gift_turns
    back = instead_of.deal.gives if instead_of else Goods()
    gone = _promised(world, seat, instead_of, since=world.round)
    mana = turns * mana_income(world, seat) - sum(goods.mana for goods in gone)
    faith = turns * faith_income(world, seat) - sum(goods.faith for goods in gone)
    return Goods(
        max(0, min(mana, free_mana(survey) + back.mana)),
        max(0, min(faith, free_faith(survey) + back.faith)),
    )


def _promised(world: World, seat: Seat, but: OpenOffer | None, since: int) -> list[Goods]:
    """Return what a seat has given since that round, and what its open offers give."""
    trades = (trade for trade in world.trades if seat in trade.seats and trade.round >= since)
    offers = (offer for offer in world.offers if offer.maker == seat and offer != but)
    return [*(trade.given_by(seat) for trade in trades), *(offer.deal.gives for offer in offers)]


def check_giving(
    world: World, seat: Seat, goods: Goods, instead_of: OpenOffer | None = None
) -> None:
    most, turns = most_to_give(world, seat, instead_of), diplomacy_of(world).gift_turns
    if goods.mana > most.mana:
        raise _too_much(phrase("You can give {mana} mana now.", mana=most.mana), turns)
    if goods.faith > most.faith:
        raise _too_much(phrase("You can give {faith} faith now.", faith=most.faith), turns)
    if goods.city is not None:
        _check_cession(world, Survey(world, seat).own_city(goods.city), instead_of)


def _check_cession(world: World, city: City, instead_of: OpenOffer | None) -> None:
    _check_season(world)
    rounds = diplomacy_of(world).cession_rounds
    if all(city.citizens >= other.citizens for other in world.cities_of(city.owner)):
        raise _bad(
            phrase(
                "Only a city that is smaller than your largest can be given, and {city} is not.",
                city=city.name,
            )
        )
    recent = _promised(world, city.owner, instead_of, since=world.round - rounds + 1)
    if any(goods.city is not None for goods in recent):
        raise _bad(
            phrase_n(
                "You can give one city a round, and have given or offered one.",
                "You can give one city in {count} rounds, and have given or offered one.",
                rounds,
            )
        )


def _check_season(world: World) -> None:
    rounds = diplomacy_of(world).undoing_rounds
    if world.terms.rounds - world.round < rounds:
        raise _bad(
            phrase_n(
                "No city changes hands by a deal in the last round.",
                "No city changes hands by a deal in the last {count} rounds.",
                rounds,
            )
        )


def _bad(message: Words) -> Refusal:
    return Refusal(OrderReason.BAD_DEAL, message)


def _too_much(most: Words, turns: int) -> Refusal:
    rule = phrase_n(
        "The limit is what you have free, up to one turn's income a round.",
        "The limit is what you have free, up to {count} turns' income a round.",
        turns,
    )
    return Refusal(OrderReason.TOO_DEAR, joined([most, rule], " "))
