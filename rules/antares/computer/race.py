"""A Breakthrough as the hard computer sees it: who gets through, and how much that decides."""

from collections import defaultdict
from functools import lru_cache

from msgspec.structs import replace

from rules.antares.computer import laps
from rules.antares.computer.fates import fates
from rules.antares.computer.fields_of_fire import field_from, within
from rules.antares.model.d10 import chance_of
from rules.antares.model.events import Attack
from rules.antares.model.hexes import Hex
from rules.antares.model.ruleset import AntaresRuleset
from rules.antares.model.state import CLOSE, Skirmish, Status, Unit
from rules.antares.turn import combat, scoring, status
from rules.antares.turn.combat import Blows
from rules.antares.turn.movement import MOVE_INCHES
from rules.antares.turn.odds import expected
from rules.core.game import Seat

_WATCHED = 0.6
"""How often a halt is taken to draw opportunity fire as well as an attack."""
_RALLIES = 0.3
"""How often a broken unit that passes its check is taken to run again."""
_FOR_POINTS = 0.2
"""The share of an attacker's stake that is its price, whatever it decides."""


class Race:
    """Weighs the attackers of one position, and must not be used for another."""

    def __init__(self, skirmish: Skirmish, attacker: Seat) -> None:
        self._rules, self._ground = skirmish.rules, skirmish.battlefield.ground
        self._attacker, self._runners = attacker, skirmish.side(attacker)
        self._defenders = skirmish.side(1 - attacker)
        self._laps = self._past(frozenset(unit.at for unit in self._defenders))
        self._to_go = {unit.id: self.laps_from(unit.at) for unit in self._runners}
        self._fire = {unit.id: self._worst_fire(unit) for unit in self._runners}
        chances = {unit.id: self._chance(unit, self._to_go[unit.id]) for unit in self._runners}
        self._stakes = _stakes(skirmish, self._runners, chances)
        self._halts = [
            (self._stakes[unit.id] * chances[unit.id] / lap, halts)
            for unit in self._runners
            for lap, halts in enumerate(self._halts_of(unit), 1)
            if halts
        ]
        self._views = {unit.id: self._view(unit, unit.at) for unit in self._defenders}

    def laps_from(self, at: Hex) -> int:
        """Return how many actions an attacker needs to leave the table from a hex."""
        return laps.count(self._laps, at)

    def prospect(self, runner: Unit) -> float:
        """Return an attacker's stake times its chance to get through, in this health and status."""
        return self._stakes[runner.id] * self._chance(runner, self._to_go[runner.id])

    def hindrance(self, defender: Unit, at: Hex) -> float:
        """Return what the attackers' prospects lose if a defender goes to a hex."""
        others = (unit.at for unit in self._defenders if unit.id != defender.id)
        then, lost = self._past(frozenset([at, *others])), 0.0
        for unit in self._runners:
            if (to_go := laps.count(then, unit.at)) != self._to_go[unit.id]:
                lost += self.prospect(unit) - self._stakes[unit.id] * self._chance(unit, to_go)
        return lost

    def guard(self, defender: Unit, at: Hex) -> float:
        """Return how much of the attackers' way a defender sees. What only it sees counts twice."""
        view, seen = self._view(defender, at), 0
        for letter, other in self._views.items():
            seen |= other if letter != defender.id else 0
        return sum(
            weight
            * ((view & halts).bit_count() + (view & halts & ~seen).bit_count())
            / halts.bit_count()
            for weight, halts in self._halts
        )

    def _view(self, defender: Unit, at: Hex) -> int:
        field = field_from(self._ground, at, defender.profile.range)
        return 0 if defender.shaken else field.close | field.far

    def _halts_of(self, runner: Unit) -> list[int]:
        """Return for each of a runner's moves the hexes where it can end, on a shortest way."""
        to_go = self._to_go[runner.id]
        return [
            within(runner.at, lap * 2 * MOVE_INCHES) & self._laps[to_go - lap]
            for lap in range(1, to_go)
        ]

    def _past(self, defenders: frozenset[Hex]) -> laps.Laps:
        return laps.laps_past(self._ground, self._attacker, defenders)

    def _worst_fire(self, runner: Unit) -> Blows:
        fresh = replace(runner, status=Status.ACTIVE)
        each = (
            combat.blows(self._rules, Attack.SHOOTING, unit, fresh, CLOSE + 1, 0)
            for unit in self._defenders
            if unit.status is not Status.BROKEN
        )
        return max(each, key=lambda blows: expected(blows, runner.health), default=Blows(0, 1, 1))

    def _chance(self, runner: Unit, to_go: int) -> float:
        return _through(self._rules, self._fire[runner.id], replace(runner, at=0), to_go)


@lru_cache(maxsize=8192)
def _through(rules: AntaresRuleset, fire: Blows, unit: Unit, to_go: int) -> float:
    """Return the chance that a unit gets through if it acts next, and is shot at each time."""
    if unit.status is Status.BROKEN:
        rallied = _through(rules, fire, replace(unit, status=Status.EXHAUSTED), to_go)
        return _RALLIES * chance_of(status.command(rules, unit)) * rallied
    if unit.status is Status.EXHAUSTED:
        # It rests. A volley that only exhausts it again changes nothing, and so is left out.
        each = fates(rules, fire, replace(unit, status=Status.READY))
        again = sum(p for p, *left in each if left == [unit.health, unit.status])
        onward = [(p, h, s) for p, h, s in each if (h, s) != (unit.health, unit.status)]
        return sum(
            p * _through(rules, fire, replace(unit, health=h, status=s), to_go)
            for p, h, s in onward
        ) / (1 - again)
    if to_go == 1:
        return 1

    def attacked(then: Unit) -> float:
        return sum(
            p * _through(rules, fire, replace(then, health=h, status=s), to_go - 1)
            for p, h, s in fates(rules, fire, then)
        )

    snap = fire._replace(to_hit=fire.to_hit - rules.snap_shot)
    watched = sum(
        p * attacked(replace(unit, health=h, status=s)) for p, h, s in fates(rules, snap, unit)
    )
    return _WATCHED * watched + (1 - _WATCHED) * attacked(unit)


def _stakes(skirmish: Skirmish, runners: list[Unit], chances: dict[str, float]) -> dict[str, float]:
    """Share out the attackers' points by how likely each is to tip the result."""
    points = {unit.id: unit.profile.points for unit in runners}
    lead = 0
    if runners:
        scores, seat = scoring.scores(skirmish), runners[0].seat
        lead = scores[seat] - scores[1 - seat]
    tips = {}
    for letter, own in points.items():
        leads = {lead: 1.0}
        for other in sorted(points.keys() - {letter}):
            before, leads = leads, defaultdict(float)
            for so_far, chance in before.items():
                leads[so_far + points[other]] += chance * chances[other]
                leads[so_far - points[other]] += chance * (1 - chances[other])
        tips[letter] = sum(p * ((abs(n) < own) + (abs(n) <= own)) for n, p in leads.items())
    if not (total := sum(tips.values())):
        return dict(points)
    shared = (1 - _FOR_POINTS) * sum(points.values()) / total
    return {letter: _FOR_POINTS * points[letter] + shared * tips[letter] for letter in points}
