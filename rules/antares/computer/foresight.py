"""What an action is worth to the hard computer, with the attacks that each side could then make."""

from functools import reduce
from typing import NamedTuple

from msgspec.structs import replace

from rules.antares.computer import fields_of_fire
from rules.antares.computer.bearings import far_edge, gaps, open_objectives
from rules.antares.computer.fields_of_fire import Field, field_from, within
from rules.antares.computer.reckoning import Reckoner
from rules.antares.computer.weights import Weights
from rules.antares.model.actions import Act, Order
from rules.antares.model.d10 import chance_of
from rules.antares.model.events import Attack
from rules.antares.model.hexes import INCHES, OFF_FIELD, ROWS, Hex
from rules.antares.model.state import Skirmish, Status, Unit
from rules.antares.turn import combat, legality, scoring, status
from rules.antares.turn.movement import MOVE_INCHES
from rules.antares.turn.reactions import chance_to_pass
from rules.core.game import Seat

_ATTACKS = (Attack.CLOSE_COMBAT, Attack.FIREFIGHT, Attack.SHOOTING)
"""In the order of a `Field`."""
_HOLDING_HEXES = scoring.HOLDING_RANGE // INCHES


class Post(NamedTuple):
    """One unit on one hex."""

    threats: dict[str, float]
    """By enemy, its best attack on the unit."""
    threat: float
    """The best of those."""
    chance: float
    """The best attack that the unit has."""
    ground: float
    overwatch: float
    """What it costs to move there."""


class Foresight:
    """Weighs the actions of one position, and must not be used for another."""

    def __init__(self, skirmish: Skirmish, seat: Seat, weights: Weights) -> None:
        self._skirmish, self._field, self._weights = skirmish, skirmish.battlefield, weights
        self._reckoner = Reckoner(skirmish, seat, weights)
        self.passing, self.value = weights.passing, self._reckoner.value
        self._ours, self._enemies = skirmish.side(seat), skirmish.side(1 - seat)
        self._cover = fields_of_fire.cover_in(self._field.ground)
        self._standing = {
            e.id: field_from(self._field.ground, e.at, e.profile.range) for e in self._enemies
        }
        self._moving = {
            e.id: fields_of_fire.fields_after_moving(skirmish, e)
            for e in self._enemies
            if not e.shaken
        }
        self._watchers = [
            e for e in self._enemies if e.status is Status.ACTIVE and not skirmish.in_contact(e)
        ]
        self._objectives = {unit.id: open_objectives(skirmish, unit) for unit in self._ours}
        self._wanted = [
            reduce(int.__or__, (within(spot, scoring.HOLDING_RANGE) for spot in objective))
            for objective in self._field.objectives
            if not any(scoring.claims(enemy, objective) for enemy in self._enemies)
        ]
        """Around each objective that the enemy has yet to come to, the hexes that hold it."""
        self._leads = {
            unit.id: {o: self._nearest_friend(unit, o) for o in self._objectives[unit.id]}
            for unit in self._ours
        }
        self._posts: dict[tuple[str, Hex], Post] = {}
        self._places: dict[tuple[str, Hex], float] = {}
        self._haste: float = (skirmish.game_turn / skirmish.game_turns) ** weights.haste
        self._step = self._haste * self._reckoner.need * weights.objective_step
        self._arrival = self._haste * self._reckoner.need * weights.on_objective
        wanted = sum(
            not any(scoring.claims(unit, objective) for unit in self._ours)
            for objective in self._field.objectives
        )
        to_spare = max(0, skirmish.actions_after() + 1 - wanted)
        later = 1 / (1 + weights.patience * to_spare)
        self._urgency = {
            unit.id: 1 if scoring.at_objective(self._field, unit.at) else later
            for unit in self._ours
        }
        """An objective scores as the game turn ends. Whoever is there sooner is shot at longer."""

    def worth(self, act: Act) -> float:
        unit = self._skirmish.units[act.unit]
        if act.order not in legality.MOVING:
            return self._recovery(unit, act.order)
        if act.to == OFF_FIELD:
            post = self._post(unit, unit.at)
            safety = (self._weights.exposure + self._weights.worst_threat) * post.threat
            return self._weights.escape * unit.profile.points + safety - self._goal(unit, unit.at)
        at, gain = unit.at if act.to is None else act.to, 0.0
        if at != unit.at:
            gain = self.ground_gained(unit, at) - self._post(unit, at).overwatch
        if act.target is not None:
            there, target = replace(unit, at=at), self._skirmish.units[act.target]
            gain += self.exchange(there, target) + self._relief(there, target)
        return gain

    def _relief(self, unit: Unit, target: Unit) -> float:
        """Return what it is worth that a target which is hurt hits back less hard in its turn."""
        if target.shaken or not self._weights.disarming:
            return 0
        ours = [unit, *(friend for friend in self._ours if friend.id != unit.id)]
        threat = max([self._post(each, each.at).threats[target.id] for each in ours])
        attack, covered = combat.attack_between(unit, target), self._field.gives_cover(target.at)
        return (
            self._weights.disarming * threat * self._reckoner.disarms(attack, unit, target, covered)
        )

    def exchange(self, unit: Unit, target: Unit) -> float:
        covered, attack = self._field.gives_cover, combat.attack_between(unit, target)
        out_of_reach = not self._standing[target.id].far >> unit.at & 1
        if attack is Attack.SHOOTING and out_of_reach:
            return self._reckoner.harm(attack, unit, target, covered(target.at))
        return self._reckoner.exchange(attack, unit, target, covered(unit.at), covered(target.at))

    def ground_gained(self, unit: Unit, at: Hex) -> float:
        """Return how much better a unit stands on another hex, if nobody reacts to its going."""
        return 0 if at == unit.at else self._place(unit, at) - self._place(unit, unit.at)

    def _place(self, unit: Unit, at: Hex) -> float:
        """A side has one action at a time, so its best attack counts for more than the others."""
        if (key := (unit.id, at)) not in self._places:
            weights, post = self._weights, self._post(unit, at)
            posts = [post, *(self._post(u, u.at) for u in self._ours if u.id != unit.id)]
            fight = weights.field_of_fire * post.chance - weights.exposure * post.threat
            fight += weights.best_chance * max([each.chance for each in posts])
            fight -= weights.worst_threat * max([each.threat for each in posts])
            self._places[key] = fight + post.ground
        return self._places[key]

    def _post(self, unit: Unit, at: Hex) -> Post:
        if (key := (unit.id, at)) not in self._posts:
            covered = self._field.gives_cover(at)
            own = field_from(self._field.ground, at, unit.profile.range)
            ground = self._weights.cover * covered
            if unit.status is Status.ACTIVE:
                ground += self._weights.watch * sum([own.far >> e.at & 1 for e in self._enemies])
                seen = [(own.far & ring).bit_count() / ring.bit_count() for ring in self._wanted]
                ground += self._weights.guarding * sum(seen)
            threats = self._threats(unit, at, covered)
            self._posts[key] = Post(
                threats,
                max(threats.values(), default=0),
                0 if unit.shaken else self._chance(unit, at, own, covered),
                self._reckoner.future * ground + self._goal(unit, at),
                self._overwatch(unit, at, covered),
            )
        return self._posts[key]

    def _threats(self, unit: Unit, at: Hex, covered: bool) -> dict[str, float]:
        threats, exchange, approach = {}, self._reckoner.exchange, self._weights.approach
        for enemy in self._enemies:
            if enemy.shaken:
                continue
            worst, (from_the_open, from_cover) = 0.0, self._moving[enemy.id]
            for field, sheltered, weight in (
                (self._standing[enemy.id], self._field.gives_cover(enemy.at), 1.0),
                (from_the_open, False, approach),
                (from_cover, True, approach),
            ):
                for attack, hexes in zip(_ATTACKS, field, strict=True):
                    if hexes >> at & 1:
                        worst = max(
                            worst, weight * exchange(attack, enemy, unit, sheltered, covered)
                        )
            threats[enemy.id] = worst
        return threats

    def _chance(self, unit: Unit, at: Hex, own: Field, covered: bool) -> float:
        best, exchange, steps = 0.0, self._reckoner.exchange, within(at, MOVE_INCHES)
        for enemy in self._enemies:
            sheltered = self._field.gives_cover(enemy.at)
            posts = field_from(self._field.ground, enemy.at, unit.profile.range)
            for attack, now, then in zip(_ATTACKS, own, posts, strict=True):
                if now >> enemy.at & 1:
                    best = max(best, exchange(attack, unit, enemy, covered, sheltered))
                if then := then & steps:
                    gain = exchange(attack, unit, enemy, bool(then & self._cover), sheltered)
                    best = max(best, self._weights.step_to_fire * gain)
        return best

    def _overwatch(self, unit: Unit, at: Hex, covered: bool) -> float:
        harm = self._reckoner.harm
        return self._weights.overwatch * sum(
            harm(Attack.OPPORTUNITY_FIRE, enemy, unit, covered) * chance_to_pass(enemy)
            for enemy in self._watchers
            if self._standing[enemy.id].far >> at & 1
        )

    def _goal(self, unit: Unit, at: Hex) -> float:
        skirmish, weights, ground = self._skirmish, self._weights, self._field.ground
        race = self._reckoner.race
        if race and skirmish.attacker == unit.seat:
            rows = gaps(ground, far_edge(self._field, unit.seat))[at]
            way = weights.edge_step * rows + weights.lap * race.laps_from(at)
            return -(1 + self._haste) * unit.profile.points * way
        gap = min([gaps(ground, (enemy.at,))[at] for enemy in self._enemies], default=0)
        goal = -weights.closing * max(0, gap - unit.profile.range // INCHES + 1)
        if race:
            goal += weights.stopping * weights.blocking * race.hindrance(unit, at)
            goal += weights.guarding * race.guard(unit, at)
        if leads := self._leads[unit.id]:
            steps = [_steps(ground, at, objective) for objective in leads]
            ahead = max([0, *map(int.__sub__, leads.values(), steps)])
            sharing = min(1, weights.sharing)
            pull = self._step * (sharing * ahead - (1 - sharing) * min(steps))
            pull += 0 if min(steps) else self._arrival
            goal += self._reckoner.future * pull * self._urgency[unit.id]
            goal += self._reckoner.stake * steps.count(0)
        return goal

    def _nearest_friend(self, unit: Unit, objective: tuple[Hex, ...]) -> int:
        """Return the steps that an objective lies from any other unit that is free to go there."""
        free = (
            friend
            for friend in self._ours
            if friend.id != unit.id
            and not friend.shaken
            and not any(scoring.claims(friend, o) for o in self._objectives[friend.id])
        )
        return min((_steps(self._field.ground, f.at, objective) for f in free), default=ROWS)

    def _recovery(self, unit: Unit, order: Order) -> float:
        skirmish, weights, value = self._skirmish, self._weights, self._reckoner.value
        if not legality.can_pay_off(skirmish, unit, order):
            return -1
        if order is Order.SUPPORT:
            return weights.support
        gain = value(replace(unit, status=Status(unit.status - 1))) - value(unit)
        if order is Order.REGROUP:
            return weights.regroup * gain * chance_of(status.command(skirmish.rules, unit))
        ready = replace(unit, status=Status.READY)
        claims = sum(scoring.claims(ready, objective) for objective in self._objectives[unit.id])
        holding: float = self._reckoner.stake + self._reckoner.future * self._arrival
        return weights.rest * gain + holding * claims * unit.shaken


def _steps(ground: str, at: Hex, objective: tuple[Hex, ...]) -> int:
    return max(0, gaps(ground, objective)[at] - _HOLDING_HEXES)
