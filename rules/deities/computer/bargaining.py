"""The computer's offers, answers and counter-offers.

It rolls for none of them. Each offer that it turns down makes it dearer, and a few make it deaf.
"""

from collections.abc import Iterator
from math import ceil

from msgspec.structs import replace

from rules.core.game import Seat
from rules.deities.computer.outlook import Outlook
from rules.deities.computer.stakes import Stakes
from rules.deities.diplomacy import checks, dealing
from rules.deities.model.actions import Accept, Decline, MakeOffer, Withdraw
from rules.deities.model.pacts import Bond, Cession, Deal, Goods, Ground, OpenOffer
from rules.deities.model.state import World

_FIRST_OFFER, _OPENING_BID = 3, 3
"""The round from which it makes offers, and the rounds of the truce that it proposes."""
_DEARER = 0.15
"""What each offer that it has turned down adds to its prices."""
_CITIZEN = 20
"""What a citizen of a city on offer is worth, in mana."""
_SLACK = 10
"""The mana by which an open offer may come to be too cheap."""
_LOT = 20
"""The faith that it offers for sale, and the mana that it offers for faith."""


class Bargainer:
    """Every deal is weighed as the other would offer it: `gives` is what the computer gets."""

    def __init__(self, world: World, outlook: Outlook, stakes: Stakes) -> None:
        self._world, self._outlook, self._stakes = world, outlook, stakes
        self._seat, self._civ, self._manner = outlook.survey.seat, outlook.survey.civ, stakes.manner

    def answer(self, offer: OpenOffer) -> Accept | Decline:
        """It never counters a counter-offer, so two computers soon have done."""
        other, deal = offer.maker, offer.deal
        possible = dealing.acceptance(self._world, offer) is not None
        if possible and not (deal.bond or deal.asks):
            return Accept(other, deal, Ground.GOOD_BARGAIN)
        if dealing.times_refused(self._world, self._seat, other) >= self._manner.patience:
            return Decline(other, Ground.TIRED)
        if bar := self._bar(other, deal):
            return Decline(other, bar)
        if not possible:
            return Decline(other, Ground.CANNOT_SPARE)
        dear = self._stakes.price_of_pact(other, deal) > 0
        if self._shortfall(other, deal, offer.cession) <= 0:
            wanted = deal.bond and not dear
            return Accept(
                other, deal, self._stakes.why_welcome(other) if wanted else Ground.GOOD_BARGAIN
            )
        why = self._stakes.why_dear(other, deal) if dear else Ground.POOR_BARGAIN
        counters = () if offer.ground is Ground.COUNTER else self._counters(other, deal)
        return Decline(other, why, next(iter(counters), None))

    def withdrawals(self) -> Iterator[Withdraw]:
        """On its turn, it takes back the goods that others have left lying, and what it regrets."""
        for offer in (offer for offer in self._world.offers if offer.maker == self._seat):
            deal, old = _turned(offer.deal), offer.round < self._world.round
            idle = offer.deal.gives and (old or offer.ground is Ground.COUNTER)
            if idle or (old and self._regrets(offer.to, deal)):
                yield Withdraw(offer.to)

    def _regrets(self, other: Seat, deal: Deal) -> bool:
        """It stands by a price that is a little out of date."""
        price = self._stakes.price_of_pact(other, deal)
        return bool(self._bar(other, deal)) or price > _SLACK + deal.gives.mana

    def offers(self) -> Iterator[MakeOffer]:
        """Yield the offers worth making: none if it has made one this round."""
        world, approached = self._world, dict(self._civ.approaches)
        if world.round < _FIRST_OFFER or self._outlook.ending or world.round in approached.values():
            return
        pause = self._manner.pause
        for other in sorted(world.living, key=lambda other: -self._stakes.strength_of(other)):
            if other == self._seat or world.round - approached.get(other, -pause) < pause:
                continue
            for wish, ground in self._wishes(other):
                if deal := self._quote(other, wish):
                    yield MakeOffer(other, deal, ground)

    def _wishes(self, other: Seat) -> Iterator[tuple[Deal, Ground]]:
        stakes, manner = self._stakes, self._manner
        alliance, truce = Deal(Bond.ALLIANCE), self._truce(min(_OPENING_BID, stakes.trust))
        why = stakes.why_welcome(other)
        if why is Ground.COMMON_FOE and stakes.price_of_pact(other, alliance) <= 0:
            yield alliance, why
        if other in stakes.neighbours and not self._world.at_peace(self._seat, other):
            if stakes.price_of_pact(other, truce) <= 0:
                yield truce, why
            elif manner.extorts:
                yield truce, Ground.TRIBUTE
        if stakes.is_saving and (mana := min(_LOT, stakes.spare(other).mana)) >= _LOT // 2:
            yield Deal(asks=Goods(mana=mana)), Ground.WANTS_FAITH
        elif manner.peddles and not stakes.race_is_on:
            yield Deal(asks=Goods(faith=_LOT)), Ground.SPARE_FAITH

    def _counters(self, other: Seat, deal: Deal) -> Iterator[Deal]:
        """Yield the same deal at its own price, and then a short truce in place of a long pact."""
        wishes = [replace(deal, gives=Goods())]
        if deal.bond and self._stakes.rounds_of(other, deal).stop > self._stakes.trust:
            wishes.append(self._truce(self._stakes.trust))
        return filter(None, (self._quote(other, wish) for wish in wishes))

    def _quote(self, other: Seat, wish: Deal) -> Deal | None:
        """Return a deal as the computer offers it, at its asking price, if that could be paid."""
        least, means = max(0, self._shortfall(other, wish)), self._stakes.means_of(other)
        lacking = ceil(max(least, min(means, least * self._manner.greed)))
        if self._bar(other, wish) or (lacking and wish.asks.mana and wish.asks.faith):
            return None
        if wish.asks.mana:
            faith = wish.gives.faith + ceil(lacking / self._stakes.faith_bought)
            price = replace(wish.gives, faith=faith)
        else:
            price = replace(wish.gives, mana=wish.gives.mana + lacking)
        deal = _turned(replace(wish, gives=price))
        payable = price.mana + price.faith <= means
        return deal if payable and dealing.may_offer(self._world, self._seat, other, deal) else None

    def _bar(self, other: Seat, deal: Deal) -> Ground | None:
        """Return why no price would do."""
        if other in self._civ.betrayed_by:
            return Ground.BETRAYED
        if deal.bond and (bar := self._stakes.bar_to_pact(other, deal.bond)):
            return bar
        if self._stakes.is_about_to_win(other):
            return Ground.LEADER
        if deal.asks.city is not None:
            return Ground.KEEPS_CITIES
        spare = self._stakes.spare(other)
        if deal.asks.faith and not spare.faith:
            return Ground.KEEPS_FAITH
        too_much = deal.asks.mana > spare.mana or deal.asks.faith > spare.faith
        return Ground.CANNOT_SPARE if too_much else None

    def _shortfall(self, other: Seat, deal: Deal, cession: Cession | None = None) -> float:
        """Return the mana by which a deal misses its lowest price."""
        stakes, gives, asks = self._stakes, deal.gives, deal.asks
        pact = stakes.price_of_pact(other, deal)
        price = max(0, pact) + asks.mana + asks.faith * stakes.faith_sold + bool(asks)
        price *= 1 + _DEARER * dealing.times_refused(self._world, self._seat, other)
        worth = gives.mana + gives.faith * stakes.faith_bought - min(0, pact)
        # A city counts only with a long pact, or its giver could take it straight back.
        if cession and deal.bond and stakes.rounds_of(other, deal).stop >= dealing.USUAL_ROUNDS:
            worth += _CITIZEN * cession.citizens
        return price - worth

    def _truce(self, rounds: int) -> Deal:
        rules = checks.diplomacy_of(self._world)
        return Deal(Bond.TRUCE, max(rules.shortest_truce, min(rounds, rules.longest_truce)))


def _turned(deal: Deal) -> Deal:
    """Return the same terms as the other party would put them."""
    return replace(deal, gives=deal.asks, asks=deal.gives)
