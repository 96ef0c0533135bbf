"""What an action is worth to the easy and the normal computer, in points of units."""

from functools import cached_property

from msgspec.structs import replace

from rules.antares.computer.bearings import far_edge, gaps, open_objectives
from rules.antares.model import hexes
from rules.antares.model.actions import Act, Order
from rules.antares.model.battlefield import Scenario
from rules.antares.model.d10 import D10, needed
from rules.antares.model.events import Attack
from rules.antares.model.hexes import OFF_FIELD, Hex
from rules.antares.model.state import CLOSE, SEATS, Skirmish, Status, Unit
from rules.antares.turn import combat, scoring, status
from rules.antares.turn.odds import expected
from rules.antares.turn.reactions import chance_to_pass

_SUPPRESSION = {Status.ACTIVE: 0.4, Status.READY: 1.6, Status.EXHAUSTED: 2.4, Status.BROKEN: 0.0}
"""What it is worth to push a unit down from each status."""
_STEP_TO_OBJECTIVE = {Scenario.MEETING: 0.16, Scenario.RELAYS: 0.6, Scenario.BREAKTHROUGH: 0.0}
_ON_OBJECTIVE, _STEP_TO_EDGE, _STEP_TO_ENEMY = 1.5, 0.2, 0.1
_RELAY = 5
_COVER = 0.3
_EXPOSURE, _FIELD_OF_FIRE = 0.45, 0.5
_ALIVE, _HEALTH, _WOUNDS, _FRAILTY = 1.4, 0.5, 1.4, 8
_STATUS = {Status.ACTIVE: 0, Status.READY: 1.8, Status.EXHAUSTED: 3.2, Status.BROKEN: 5.5}
_HOLDING_HEXES = scoring.HOLDING_RANGE // hexes.INCHES


class Judge:
    """Weighs the actions of one position, and must not be used for another."""

    passing = 0.1

    def __init__(self, skirmish: Skirmish) -> None:
        self._skirmish, self._rules = skirmish, skirmish.rules
        self._places: dict[tuple[str, Hex], float] = {}
        self._harms: dict[tuple[object, ...], float] = {}
        self._sides = [skirmish.side(seat) for seat in SEATS]
        self._watchers = [
            [u for u in side if u.status is Status.ACTIVE and not skirmish.in_contact(u)]
            for side in self._sides
        ]
        self._open_objectives: dict[str, list[tuple[Hex, ...]]] = {}
        self._urgency = 0.6 + skirmish.game_turn / skirmish.game_turns

    def worth(self, act: Act) -> float:
        unit = self._skirmish.units[act.unit]
        if act.order in (Order.REST, Order.REGROUP, Order.SUPPORT):
            return self._recovery(unit, act.order)
        if act.to == OFF_FIELD:
            return unit.profile.points
        there = unit if act.to is None else replace(unit, at=act.to)
        gain = self._place(there, moved=act.to is not None) - self._place(unit, moved=False)
        if act.target is not None:
            gain += self.exchange(there, self._skirmish.units[act.target])
        return gain

    @cached_property
    def _gaps(self) -> list[list[bytes]]:
        """By seat, how far each hex is from each of its units."""
        ground = self._skirmish.battlefield.ground
        return [[gaps(ground, (unit.at,)) for unit in side] for side in self._sides]

    def value(self, unit: Unit) -> float:
        """Return what a unit adds to its side's final score, after a fit to 1,200 games."""
        profile = unit.profile
        fitness = unit.health / profile.health * (_HEALTH if profile.wounds == 1 else _WOUNDS)
        frailty = _FRAILTY * (1 - needed(status.command(self._rules, unit)) / D10)
        return profile.points * (_ALIVE + fitness) - frailty - _STATUS[unit.status]

    def ground_gained(self, unit: Unit, at: Hex) -> float:
        """Return how much better a unit stands on another hex, if nobody reacts to its going."""
        if at == unit.at:
            return 0
        there = replace(unit, at=at)
        return self._ground(there) + self._goal(there) - self._place(unit, moved=False)

    def exchange(self, unit: Unit, target: Unit) -> float:
        attack = combat.attack_between(unit, target)
        if attack is not Attack.SHOOTING:
            return self.harm(attack, unit, target) - self.harm(attack, target, unit)
        answers = (
            target.status is Status.ACTIVE
            and hexes.inches(unit.at, target.at) <= target.profile.range
        )
        back = (
            self.harm(Attack.RETURN_FIRE, target, unit) * chance_to_pass(target) if answers else 0
        )
        return self.harm(attack, unit, target) - back

    def harm(self, attack: Attack, unit: Unit, target: Unit) -> float:
        far = hexes.inches(unit.at, target.at) > CLOSE
        key = attack, unit.id, target.id, far, self._skirmish.battlefield.ground[target.at]
        if key not in self._harms:
            self._harms[key] = self._harm(attack, unit, target)
        return self._harms[key]

    def _harm(self, attack: Attack, unit: Unit, target: Unit) -> float:
        blows = combat.blows_on(self._skirmish, attack, unit, target)
        urgent = 1.5 if self._skirmish.attacker == target.seat else 1
        lost = expected(blows, target.health)
        command = status.command(self._rules, target) - round(self._rules.command_a_model * lost)
        nerve = needed(command) / D10
        share = lost / (target.profile.health + target.health) * 2
        return urgent * (share * target.profile.points + (1 - nerve) * _SUPPRESSION[target.status])

    def _recovery(self, unit: Unit, order: Order) -> float:
        if order is Order.SUPPORT:
            return 0.05
        if order is Order.REGROUP:
            return 0.5 * unit.profile.points * needed(status.command(self._rules, unit)) / D10
        if unit.status is Status.READY:
            return 0.5 + (0.5 if unit.health < unit.profile.health else 0)
        strength = unit.profile.points * unit.health / unit.profile.health
        return 0.8 + 0.25 * strength + (1.5 if status.under_threat(self._skirmish, unit) else 0)

    def _place(self, unit: Unit, *, moved: bool) -> float:
        if (key := (unit.id, unit.at)) not in self._places:
            self._places[key] = (
                self._ground(unit) + self._goal(unit) - (self._overwatch(unit) if moved else 0)
            )
        return self._places[key]

    def _ground(self, unit: Unit) -> float:
        battlefield, dangers, chances = self._skirmish.battlefield, [0.0], [0.0]
        reach = unit.profile.range
        for enemy in self._sides[1 - unit.seat]:
            inches, their_reach = hexes.inches(unit.at, enemy.at), enemy.profile.range
            if (inches <= reach or inches <= their_reach) and battlefield.in_sight(
                unit.at, enemy.at
            ):
                attack = combat.attack_between(unit, enemy)
                if inches <= their_reach and not enemy.shaken:
                    dangers.append(self.harm(attack, enemy, unit))
                if inches <= reach:
                    chances.append(self.harm(attack, unit, enemy))
        shelter = _COVER if battlefield.gives_cover(unit.at) else 0
        return shelter + _FIELD_OF_FIRE * max(chances) - _EXPOSURE * max(dangers)

    def _overwatch(self, unit: Unit) -> float:
        return sum(
            self.harm(Attack.OPPORTUNITY_FIRE, enemy, unit) * chance_to_pass(enemy)
            for enemy in self._watchers[1 - unit.seat]
            if CLOSE < hexes.inches(enemy.at, unit.at) <= enemy.profile.range
            and self._skirmish.battlefield.in_sight(enemy.at, unit.at)
        )

    def _goal(self, unit: Unit) -> float:
        skirmish, ground = self._skirmish, self._skirmish.battlefield.ground
        if skirmish.attacker == unit.seat:
            rows = gaps(ground, far_edge(skirmish.battlefield, unit.seat))[unit.at]
            return -_STEP_TO_EDGE * self._urgency * unit.profile.points * rows
        gap = min([to_enemy[unit.at] for to_enemy in self._gaps[1 - unit.seat]], default=0)
        closing = -_STEP_TO_ENEMY * max(0, gap - unit.profile.range // hexes.INCHES + 1)
        steps = [
            max(0, gaps(ground, objective)[unit.at] - _HOLDING_HEXES)
            for objective in self._objectives_for(unit)
        ]
        if not steps:
            return closing
        pull = (0 if min(steps) else _ON_OBJECTIVE) - _STEP_TO_OBJECTIVE[skirmish.scenario] * min(
            steps
        )
        return closing + self._urgency * pull

    def _objectives_for(self, unit: Unit) -> list[tuple[Hex, ...]]:
        if unit.id not in self._open_objectives:
            self._open_objectives[unit.id] = open_objectives(self._skirmish, unit)
        return self._open_objectives[unit.id]


def objective_worth(skirmish: Skirmish) -> float:
    """Return what it is worth to hold an objective at the end of this game turn."""
    final = skirmish.game_turn == skirmish.game_turns
    centre = skirmish.rules.centre_points if final else 0
    return _RELAY if skirmish.scenario is Scenario.RELAYS else centre
