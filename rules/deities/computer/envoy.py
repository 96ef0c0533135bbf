"""The computer's offers, answers and betrayals, and when it concedes.

It rolls for none of them, so asking again gets the same answer.
"""

from collections.abc import Iterator
from functools import cached_property

from rules.core.game import Seat
from rules.deities.computer import rites
from rules.deities.computer.outlook import Outlook
from rules.deities.diplomacy import dealing
from rules.deities.model.actions import Accept, BreakPact, Concede, Dealing, Decline, MakeOffer
from rules.deities.model.pacts import Bond, Deal, Ground, OpenOffer, Pact
from rules.deities.model.state import World
from rules.deities.turn.sequence import may_order
from rules.deities.world.danger import might
from rules.deities.world.score import party_of

_FIRST_OFFER, _PATIENCE = 4, 6
"""The round from which it makes offers, and the rounds between two to one player."""
_MARKUP = 1.5
"""How many times the worth of what it gives the computer wants in return."""
_CITIZEN = 20
"""What a citizen of a city on offer is worth, in mana."""
_TRIBUTE = 2
"""The turns of its own income for which it spares its prey."""
_NEIGHBOURLY = 5
_WEAK, _HELPLESS, _STRONG = 0.6, 0.25, 1.3
"""A rival's might, against its own."""
_HOPELESS, _HOPEFUL = 2.8, 2.2
"""The leader's score, against its own."""


class Envoy:
    def __init__(self, world: World, outlook: Outlook) -> None:
        self._world, self._outlook = world, outlook
        self._survey, self._seat = outlook.survey, outlook.survey.seat

    def business(self) -> Dealing | Concede | None:
        """Return what there is to do before any order. A stand-in does none of it."""
        world, civ = self._world, self._survey.civ
        if not civ.computer or world.halted:
            return None
        for offer in dealing.waiting_for(world, self._seat):
            return self.answer(offer)
        if civ.concedes != self._is_hopeless():
            return Concede(not civ.concedes)
        if not (world.terms.diplomacy and may_order(world, self._seat)):
            return None
        return next(self._betrayals(), None) or next(self._offers(), None)

    def answer(self, offer: OpenOffer) -> Accept | Decline:
        deal, possible = offer.deal, dealing.acceptance(self._world, offer) is not None
        if deal.asks.city is not None:
            return Decline(offer.maker, Ground.KEEPS_CITIES)
        if deal.asks and offer.maker == self._outlook.runaway:
            return Decline(offer.maker, Ground.LEADER)
        gain = self._worth(offer) - _MARKUP * (deal.asks.mana + deal.asks.faith)
        saving = deal.asks.faith and rites.sites_wanted(self._outlook)
        if gain < 0 or saving or not possible:
            return Decline(offer.maker, Ground.POOR_BARGAIN)
        willing, ground = self._on_pact(offer.maker, deal.bond) if deal.bond else (True, None)
        bought = ground in (Ground.PREY, Ground.NO_NEED) and deal.bond is Bond.TRUCE
        if ground is None or (bought and gain >= max(1, _TRIBUTE * self._survey.mana_income)):
            willing, ground = True, Ground.GOOD_BARGAIN
        return Accept(offer.maker, deal, ground) if willing else Decline(offer.maker, ground)

    def _worth(self, offer: OpenOffer) -> int:
        """A city counts only with a pact, or its giver could take it straight back."""
        gives, deal = offer.deal.gives, offer.deal
        safe = deal.bond is Bond.ALLIANCE or deal.rounds >= dealing.USUAL_ROUNDS
        city = _CITIZEN * offer.cession.citizens if offer.cession and safe else 0
        return gives.mana + gives.faith + city

    def _on_pact(self, other: Seat, bond: Bond) -> tuple[bool, Ground]:
        """Return whether it wants this pact, and why."""
        runaway, pact = self._outlook.runaway, self._world.pact(self._seat, other)
        if self._world.civs[other].betrayals:
            return False, Ground.OATHBREAKER
        if other == runaway or self._lacks_one_site(other):
            return False, Ground.LEADER
        if runaway not in (None, self._seat):
            return True, Ground.COMMON_FOE
        if not set(self._foes) - {other}:
            return False, Ground.LAST_FOE
        if pact and pact.bond is Bond.ALLIANCE:
            return False, Ground.NO_NEED
        return self._by_strength(other, bond)

    def _lacks_one_site(self, other: Seat) -> bool:
        """A pact with such a player would only have to be broken."""
        score, rules = self._outlook.scores.get(other), self._survey.rules.endings
        return bool(score and rules and score.sites and score.sites + 1 >= rules.sites)

    def _by_strength(self, other: Seat, bond: Bond) -> tuple[bool, Ground]:
        near, ratio = other in self._neighbours, self._might_of(other) / self._own_might
        if near and ratio < _WEAK and not self._survey.terms.fog:
            return False, Ground.PREY
        if near and ratio > _STRONG:
            return True, Ground.WEAKER
        if set(self._foes) & set(self._neighbours) - {other}:
            return True, Ground.OTHER_FRONT
        if near:
            return False, Ground.PREY
        return (True, Ground.FAR_APART) if bond is Bond.TRUCE else (False, Ground.NO_NEED)

    def _offers(self) -> Iterator[MakeOffer]:
        """Yield the offers worth making: none if it has made one this round."""
        world, approached = self._world, dict(self._survey.civ.approaches)
        if world.round < _FIRST_OFFER or self._outlook.ending or world.round in approached.values():
            return
        for other in sorted(world.living, key=lambda other: -self._might_of(other)):
            pact = world.pact(self._seat, other)
            if world.round - approached.get(other, -_PATIENCE) < _PATIENCE:
                continue
            for deal in (Deal(Bond.ALLIANCE), dealing.usual_truce(world)):
                if not dealing.may_offer(world, self._seat, other, deal) or deal.bond is None:
                    continue
                willing, ground = self._on_pact(other, deal.bond)
                banding = ground is Ground.COMMON_FOE
                useful = pact is None and other in self._neighbours
                if willing and (banding if deal.bond is Bond.ALLIANCE else useful):
                    yield MakeOffer(other, deal, ground)

    def _betrayals(self) -> Iterator[BreakPact]:
        for pact in (pact for pact in self._world.pacts if self._seat in pact.seats):
            partner = pact.other(self._seat)
            if dealing.may_break(self._world, self._seat, partner) and (why := self._against(pact)):
                yield BreakPact(partner, why)

    def _against(self, pact: Pact) -> Ground | None:
        """Return why to break a pact: only to stop a win that it would not share, or for prey."""
        world, partner = self._world, pact.other(self._seat)
        last = world.terms.rounds if pact.until is None else pact.until
        if pact.bond is Bond.ALLIANCE and world.terms.allies_share:
            return None
        dues = [claim.due for claim in world.claims if claim.seat == partner]
        if dues and world.round + 1 < min(dues) <= last + 1 and self._could_stop(partner):
            return Ground.LEADER
        if last - world.round < 3 or world.round - pact.since < 2 or world.terms.fog:
            return None
        free = not set(self._foes) & set(self._neighbours) and partner in self._neighbours
        if partner == self._outlook.runaway and pact.bond is Bond.ALLIANCE and free:
            return Ground.LEADER
        return (
            Ground.PREY if free and self._might_of(partner) < _HELPLESS * self._own_might else None
        )

    def _could_stop(self, claimant: Seat) -> bool:
        """Whether it is a neighbour, or against a claim by faith, could take a site at once."""
        survey = self._survey
        sites = [tile for claim in survey.claims if claim.seat == claimant for tile in claim.sites]
        if not sites:
            return claimant in self._neighbours
        return any(
            survey.grid.distance(army.tile, tile) <= army.speed
            and might(army.units) > might(u for a in self._world.armies_at(tile) for u in a.units)
            for army in survey.armies
            for tile in sites
        )

    def _is_hopeless(self) -> bool:
        outlook, survey, rules = self._outlook, self._survey, self._survey.rules.endings
        if rules is None or survey.round <= rules.first_claim + 1 or rites.own_sites(outlook):
            return False
        party = party_of(self._world, self._seat)
        points = sum(score.total for seat, score in outlook.scores.items() if seat in party)
        if survey.terms.fog:
            return len(survey.cities) < 2 and any(
                not survey.is_friend(c.seat) for c in survey.claims
            )
        return outlook.best_rival >= (_HOPEFUL if survey.civ.concedes else _HOPELESS) * max(
            1, points
        )

    @cached_property
    def _foes(self) -> list[Seat]:
        return [s for s in self._world.living if not self._world.at_peace(s, self._seat)]

    @cached_property
    def _neighbours(self) -> list[Seat]:
        """The seats with land in sight near one of the computer's cities."""
        survey = self._survey
        near = sum(1 << city.tile for city in survey.cities)
        for _ in range(_NEIGHBOURLY):
            near = survey.grid.spread(near)
        others = (other for other in self._world.living if other != self._seat)
        return [other for other in others if survey.land_of(other) & near]

    @cached_property
    def _own_might(self) -> int:
        return max(1, self._might_of(self._seat))

    def _might_of(self, seat: Seat) -> int:
        return might(self._world.units_of(seat))
