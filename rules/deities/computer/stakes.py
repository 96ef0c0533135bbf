"""What pacts and goods are worth to the computer, and to whoever it deals with, in mana."""

from functools import cached_property
from math import ceil

from rules.core.game import Seat
from rules.deities.computer import rites
from rules.deities.computer.outlook import Outlook
from rules.deities.computer.tempers import manner_of
from rules.deities.diplomacy import checks
from rules.deities.model.grid import where
from rules.deities.model.pacts import Bond, Deal, Goods, Ground
from rules.deities.model.state import NEUTRAL, World
from rules.deities.world.danger import might
from rules.deities.world.income import mana_income

_NEIGHBOURLY, _FAR = 5, 0.4
"""The steps from its cities within which a rival's land is near, and the danger from farther."""
_AT_STAKE = 1
"""The turns of income that a side would lose each round, in a war that it could not fight."""
_OTHER_FRONT, _COMMON_FOE, _FREE_HAND = 1.4, 3, 2.5
"""Factors on the worth of peace: with another war to fight, against a runaway, and with none."""
_UNSEEN, _WEAK, _STRONG = 0.55, 0.7, 1.3
"""A rival's might, against its own. The first is the least that it assumes under fog."""
_PASSENGER = 3
"""It shares no win with somebody of whose land it has over so many times as much."""
_LONGEST_VIEW, _STRANGERS = 12, 3
"""The rounds of an alliance that it counts, and the round before which it knows nobody."""
_HOME_STRETCH = 4
"""With so many rounds left, whoever leads is about to win."""
_IDLE_FAITH = 0.4
"""What one faith is worth while it is saving for nothing."""
_RACE, _IN_THE_RACE = 3, 2
"""So many rounds before the first claim, faith becomes so many times dearer."""


class Stakes:
    """Holds good for one position."""

    def __init__(self, world: World, outlook: Outlook) -> None:
        self._world, self._outlook = world, outlook
        self._survey, self._seat = outlook.survey, outlook.survey.seat
        self.manner = manner_of(outlook.survey.civ.character)
        self.trust = min(self.manner.trust, world.round)
        """It looks no further ahead than it has known the others."""

    def is_about_to_win(self, other: Seat) -> bool:
        """Whether a rival gets neither a pact nor goods, at any price."""
        outlook, rules = self._outlook, self._survey.rules.endings
        if self._world.teams[other] == self._world.teams[self._seat]:
            return False
        if other == outlook.runaway or any(claim.seat == other for claim in self._world.claims):
            return True
        if (score := outlook.scores.get(other)) is None:
            return False
        leads = all(score.total > s.total for seat, s in outlook.scores.items() if seat != other)
        lacks_one_site = bool(rules and score.sites and score.sites + 1 >= rules.sites)
        return lacks_one_site or (leads and outlook.rounds_left <= _HOME_STRETCH)

    def bar_to_pact(self, other: Seat, bond: Bond) -> Ground | None:
        """Return why no price would buy this pact."""
        world, pact = self._world, self._world.pact(self._seat, other)
        if world.civs[other].betrayals:
            return Ground.OATHBREAKER
        if self.is_about_to_win(other):
            return Ground.LEADER
        if not set(self.foes_of(self._seat)) - {other}:
            return Ground.LAST_FOE
        shares = bond is Bond.ALLIANCE and world.terms.allies_share
        rides = self._lead_of(other) < _WEAK or (not world.terms.fog and self.is_passenger(other))
        return (
            Ground.NO_NEED if (shares and rides) or (pact and pact.bond is Bond.ALLIANCE) else None
        )

    def is_passenger(self, other: Seat) -> bool:
        """Whether an ally would bring too little to share its win. Idleness shows in land first."""
        theirs, ours = (self._survey.land_of(seat).bit_count() for seat in (other, self._seat))
        return _PASSENGER * theirs < ours

    def rounds_of(self, other: Seat, deal: Deal) -> range:
        """Return the rounds from now in which the deal's pact would bring a peace not yet had."""
        world, pact = self._world, self._world.pact(self._seat, other)
        had = pact.until - world.round if pact and pact.until else 0
        length = deal.rounds if deal.bond is Bond.TRUCE else _LONGEST_VIEW
        last = min(length, self._outlook.rounds_left)
        return range(min(had, last - 1), last)

    def price_of_pact(self, other: Seat, deal: Deal) -> int:
        """Return what the other gains more by it. Only to the stronger is that ever below 0."""
        if deal.bond is None:
            return 0
        ratio, manner = self.strength_of(other), self.manner
        losing = ratio**2 / (1 + ratio**2)
        ours = self._income_of(self._seat) * losing
        ours *= _COMMON_FOE if self._has_common_foe else _OTHER_FRONT
        theirs = self._income_of(other) * (1 - losing) * max(1, self._lead_of(other)) ** 2
        theirs *= 1 + (_FREE_HAND - 1) * self._ease_of(other)
        theirs *= manner.other_side if self._is_of_other_side(other) else 1
        near = 1 if other in self.neighbours or self._survey.terms.fog else _FAR
        rounds = self.rounds_of(other, deal)
        total = sum(near * (theirs - ours) if n < self.trust else theirs for n in rounds)
        price = ceil(_AT_STAKE * total)
        return price if price > 0 else price // 4 if ratio > _STRONG else 0

    def why_dear(self, other: Seat, deal: Deal) -> Ground:
        if self.strength_of(other) < _WEAK and not self._survey.terms.fog:
            return Ground.PREY
        if self._ease_of(other):
            return Ground.FREE_HAND
        if self.trust < _STRANGERS:
            return Ground.TOO_EARLY
        if self.rounds_of(other, deal).stop > self.trust:
            return Ground.TOO_LONG
        if self.manner.other_side > 1 and self._is_of_other_side(other):
            return Ground.OTHER_SIDE
        return Ground.GAINS_LESS

    def why_welcome(self, other: Seat) -> Ground:
        if self._has_common_foe:
            return Ground.COMMON_FOE
        if other not in self.neighbours:
            return Ground.OTHER_FRONT if self._survey.terms.fog else Ground.FAR_APART
        return Ground.WEAKER if self.strength_of(other) > _STRONG else Ground.OTHER_FRONT

    @cached_property
    def is_saving(self) -> bool:
        return bool(rites.sites_wanted(self._outlook))

    @property
    def faith_bought(self) -> float:
        """What one faith that it gets is worth."""
        return self.manner.bid if self.is_saving else _IDLE_FAITH

    @property
    def faith_sold(self) -> float:
        """What it takes for one faith, which is worth more to a buyer who could win by it."""
        return self.manner.markup * (_IN_THE_RACE if self.race_is_on else 1)

    def spare(self, other: Seat) -> Goods:
        """Return the most that it would part with. Under fog, any buyer may be about to win."""
        world, seat = self._world, self._seat
        most = checks.most_to_give(world, seat, world.offer(seat, other))
        paid = (t.given_by(seat).mana for t in world.trades if t.round == world.round)
        mana = min(most.mana, self._survey.mana_income // 2 - sum(paid))
        keeps = self.is_saving or not self.manner.markup or (world.terms.fog and self.race_is_on)
        return Goods(max(0, mana), 0 if keeps else most.faith)

    def means_of(self, other: Seat) -> int:
        """Return the most mana that a rival may be able to give in a round."""
        income = mana_income(self._world, self._seat if self._survey.terms.fog else other)
        return checks.diplomacy_of(self._world).gift_turns * income

    def strength_of(self, other: Seat) -> float:
        """Return a rival's might against its own. Under fog that goes by what it sees."""
        ratio = self._might_of(other) / self._might_of(self._seat)
        return max(_UNSEEN, ratio) if self._survey.terms.fog else ratio

    def foes_of(self, seat: Seat) -> list[Seat]:
        return [other for other in self._world.living if not self._world.at_peace(other, seat)]

    @cached_property
    def neighbours(self) -> list[Seat]:
        """The seats with land in sight near one of the computer's cities."""
        survey = self._survey
        near = sum(1 << city.tile for city in survey.cities)
        for _ in range(_NEIGHBOURLY):
            near = survey.grid.spread(near)
        others = (other for other in self._world.living if other != self._seat)
        return [other for other in others if survey.land_of(other) & near]

    @property
    def race_is_on(self) -> bool:
        rules = self._survey.rules.endings
        if rules is None or self._outlook.rounds_left <= rules.claim_rounds:
            return False
        in_time = rules.first_claim + rules.claim_rounds <= self._survey.terms.rounds
        return in_time and self._survey.round >= rules.first_claim - _RACE

    @property
    def _has_common_foe(self) -> bool:
        return self._outlook.runaway in self.foes_of(self._seat)

    def _ease_of(self, other: Seat) -> float:
        """Return the share of its other rivals with whom the other has made peace."""
        world = self._world
        rivals = [s for s in world.living if world.teams[s] != world.teams[other]]
        pacts = [world.pact(other, rival) for rival in rivals if rival != self._seat]
        return sum(pact is not None for pact in pacts) / max(1, len(pacts))

    def _is_of_other_side(self, other: Seat) -> bool:
        return self._world.civs[other].side is not self._survey.civ.side

    def _lead_of(self, other: Seat) -> float:
        score = self._outlook.scores.get(other)
        return score.total / max(1, self._outlook.points) if score else 1

    def _income_of(self, seat: Seat) -> float:
        """While land is left to take, each has a share of that at stake too."""
        world = self._world
        if world.terms.fog:
            return max(mana_income(world, self._seat), world.grid.size / 2 / len(world.living))
        free = where(world.owners, NEUTRAL)
        yields = world.rules.mana_yield.items()
        left = sum(mana * (free & where(world.terrain, t)).bit_count() for t, mana in yields)
        return mana_income(world, seat) + left / len(world.living)

    def _might_of(self, seat: Seat) -> int:
        return max(1, might(unit for unit in self._world.units_of(seat) if unit.kind.attack))
