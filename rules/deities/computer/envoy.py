"""The computer's business with its rivals: what comes first, betrayals, and conceding."""

from collections.abc import Iterator

from rules.core.game import Seat
from rules.deities.computer import rites
from rules.deities.computer.bargaining import Bargainer
from rules.deities.computer.outlook import Outlook
from rules.deities.computer.stakes import Stakes
from rules.deities.diplomacy import dealing
from rules.deities.model.actions import BreakPact, Concede, Dealing
from rules.deities.model.pacts import Bond, Ground, Pact
from rules.deities.model.state import World
from rules.deities.turn.sequence import may_order
from rules.deities.turn.victory import holding_out
from rules.deities.world.danger import might
from rules.deities.world.score import party_of

_HOPELESS, _HOPEFUL = 3.6, 2.8
"""The leader's score, against its own."""


class Envoy:
    def __init__(self, world: World, outlook: Outlook) -> None:
        self._world, self._outlook, self._stakes = world, outlook, Stakes(world, outlook)
        self._survey, self._seat = outlook.survey, outlook.survey.seat

    def business(self) -> Dealing | Concede | None:
        """Return what there is to do before any order. A stand-in does none of it."""
        world, civ = self._world, self._survey.civ
        if not civ.computer or world.halted:
            return None
        bargainer = Bargainer(world, self._outlook, self._stakes)
        for offer in dealing.waiting_for(world, self._seat):
            return bargainer.answer(offer)
        if civ.concedes != self._is_hopeless():
            return Concede(not civ.concedes)
        if not (world.terms.diplomacy and may_order(world, self._seat)):
            return None
        return (
            next(bargainer.withdrawals(), None)
            or next(self._betrayals(), None)
            or next(bargainer.offers(), None)
        )

    def _betrayals(self) -> Iterator[BreakPact]:
        for pact in (pact for pact in self._world.pacts if self._seat in pact.seats):
            partner = pact.other(self._seat)
            if dealing.may_break(self._world, self._seat, partner) and (why := self._against(pact)):
                yield BreakPact(partner, why)

    def _against(self, pact: Pact) -> Ground | None:
        """Return why to break a pact: to stop a win, to keep its own from an idler, or for prey."""
        world, partner = self._world, pact.other(self._seat)
        last = world.terms.rounds if pact.until is None else pact.until
        if pact.bond is Bond.ALLIANCE and world.terms.allies_share:
            leads = self._outlook.points >= self._outlook.best_rival
            return Ground.PASSENGER if leads and self._stakes.is_passenger(partner) else None
        dues = [claim.due for claim in world.claims if claim.seat == partner]
        if dues and world.round + 1 < min(dues) <= last + 1 and self._could_stop(partner):
            return Ground.LEADER
        if last - world.round < 3 or world.round - pact.since < 2 or world.terms.fog:
            return None
        stakes, near = self._stakes, self._stakes.neighbours
        free = not set(stakes.foes_of(self._seat)) & set(near) and partner in near
        if partner == self._outlook.runaway and pact.bond is Bond.ALLIANCE and free:
            return Ground.LEADER
        helpless = stakes.strength_of(partner) < stakes.manner.preys_below
        return Ground.PREY if helpless and partner in near else None

    def _could_stop(self, claimant: Seat) -> bool:
        """Whether it is a neighbour, or against a claim by faith, could take a site at once."""
        survey = self._survey
        sites = [tile for claim in survey.claims if claim.seat == claimant for tile in claim.sites]
        if not sites:
            return claimant in self._stakes.neighbours
        return any(
            survey.grid.distance(army.tile, tile) <= army.speed
            and might(army.units) > might(u for a in self._world.armies_at(tile) for u in a.units)
            for army in survey.armies
            for tile in sites
        )

    def _is_hopeless(self) -> bool:
        """It holds out for as long as somebody behind it does, who might else be left to win."""
        outlook, survey, rules = self._outlook, self._survey, self._survey.rules.endings
        if rules is None or survey.round <= rules.first_claim + 1 or rites.own_sites(outlook):
            return False
        party = party_of(self._world, self._seat)
        points = sum(score.total for seat, score in outlook.scores.items() if seat in party)
        if survey.terms.fog:
            return len(survey.cities) < min(2, survey.terms.cities) and any(
                not survey.is_friend(c.seat) for c in survey.claims
            )
        others = (seat for seat in holding_out(self._world) if not survey.is_friend(seat))
        if any(s not in outlook.scores or outlook.scores[s].total < outlook.points for s in others):
            return False
        return outlook.best_rival >= (_HOPEFUL if survey.civ.concedes else _HOPELESS) * max(
            1, points
        )
