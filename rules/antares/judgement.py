"""What the computer thinks an action is worth, in points of units."""

from msgspec.structs import replace

from rules.antares import combat, hexes, reactions, scoring, status
from rules.antares.actions import Act, Order, Reaction
from rules.antares.events import Attack
from rules.antares.hexes import OFF_TABLE, ROWS, Hex
from rules.antares.odds import expected
from rules.antares.play import D10, needed
from rules.antares.state import GAME_TURNS, Skirmish, Status, Unit
from rules.antares.tables import Scenario

_SUPPRESSION = {Status.ACTIVE: 0.4, Status.READY: 1.6, Status.EXHAUSTED: 2.4, Status.BROKEN: 0.0}
"""What it is worth to push a unit down from each status."""
_EXPOSURE, _FIELD_OF_FIRE, _COVER = 0.45, 0.5, 0.3
_STEP_TO_OBJECTIVE = {Scenario.MEETING: 0.16, Scenario.RELAYS: 0.6, Scenario.BREAKTHROUGH: 0.0}
_ON_OBJECTIVE, _STEP_TO_EDGE, _STEP_TO_ENEMY = 1.5, 0.2, 0.1


class Judge:
    """Holds good for one position."""

    def __init__(self, skirmish: Skirmish) -> None:
        self._skirmish = skirmish
        self._places: dict[tuple[str, Hex], float] = {}
        self._urgency = 0.6 + skirmish.game_turn / GAME_TURNS

    def worth(self, act: Act) -> float:
        unit = self._skirmish.units[act.unit]
        if act.order in (Order.REST, Order.REGROUP, Order.SUPPORT):
            return self._recovery(unit, act.order)
        if act.to == OFF_TABLE:
            return unit.profile.points
        there = unit if act.to is None else replace(unit, at=act.to)
        gain = self._place(there, moved=act.to is not None) - self._place(unit, moved=False)
        if act.target is not None:
            gain += self.exchange(there, self._skirmish.units[act.target])
        return gain

    def exchange(self, unit: Unit, target: Unit) -> float:
        attack = combat.attack_between(unit, target)
        if attack is not Attack.SHOOTING:
            return self.harm(attack, unit, target) - self.harm(attack, target, unit)
        answers = (
            target.status is Status.ACTIVE
            and hexes.inches(unit.at, target.at) <= target.profile.range
        )
        back = self.harm(Attack.RETURN_FIRE, target, unit) * _alertness(target) if answers else 0
        return self.harm(attack, unit, target) - back

    def harm(self, attack: Attack, unit: Unit, target: Unit, extra_cover: int = 0) -> float:
        blows = combat.blows_on(self._skirmish.table, attack, unit, target, extra_cover)
        lost = expected(blows, target.health)
        nerve = needed(status.command(target) - round(status.COMMAND_A_MODEL * lost)) / D10
        share = lost / (target.profile.health + target.health) * 2
        urgent = 1.5 if self._skirmish.attacker == target.seat else 1
        return urgent * (share * target.profile.points + (1 - nerve) * _SUPPRESSION[target.status])

    def _recovery(self, unit: Unit, order: Order) -> float:
        if order is Order.SUPPORT:
            return 0.05
        if order is Order.REGROUP:
            return 0.5 * unit.profile.points * needed(status.command(unit)) / D10
        if unit.status is Status.READY:
            return 0.5 + 0.5 * (unit.health < unit.profile.health)
        strength = unit.profile.points * unit.health / unit.profile.health
        return 0.8 + 0.25 * strength + 1.5 * status.under_threat(self._skirmish, unit)

    def _place(self, unit: Unit, *, moved: bool) -> float:
        if (key := (unit.id, unit.at)) not in self._places:
            self._places[key] = (
                self._ground(unit) + self._goal(unit) - moved * self._overwatch(unit)
            )
        return self._places[key]

    def _ground(self, unit: Unit) -> float:
        table, dangers, chances = self._skirmish.table, [0.0], [0.0]
        for enemy in self._skirmish.enemies(unit):
            if table.in_sight(unit.at, enemy.at):
                attack, inches = combat.attack_between(unit, enemy), hexes.inches(unit.at, enemy.at)
                if inches <= enemy.profile.range and not enemy.shaken:
                    dangers.append(self.harm(attack, enemy, unit))
                if inches <= unit.profile.range:
                    chances.append(self.harm(attack, unit, enemy))
        shelter = _COVER * bool(table.cover(unit.at))
        return shelter + _FIELD_OF_FIRE * max(chances) - _EXPOSURE * max(dangers)

    def _overwatch(self, unit: Unit) -> float:
        units = self._skirmish.units
        return sum(
            self.harm(Attack.OPPORTUNITY_FIRE, units[letter], unit) * _alertness(units[letter])
            for letter, options in reactions.openings(
                self._skirmish, unit, None, moved=True
            ).items()
            if Reaction.OPPORTUNITY_FIRE in options
        )

    def _goal(self, unit: Unit) -> float:
        skirmish = self._skirmish
        if skirmish.attacker == unit.seat:
            rows = ROWS - hexes.depth(unit.at, unit.seat)
            return -_STEP_TO_EDGE * self._urgency * unit.profile.points * rows
        gap = min((hexes.distance(unit.at, e.at) for e in skirmish.enemies(unit)), default=0)
        closing = -_STEP_TO_ENEMY * max(0, gap - unit.profile.range // hexes.INCHES + 1)
        reach = scoring.HOLDING_RANGE // hexes.INCHES
        friends = [f.at for f in skirmish.side(unit.seat) if f.id != unit.id and not f.shaken]
        steps = [
            max(0, min(hexes.distance(unit.at, at) for at in objective) - reach)
            for objective in skirmish.table.objectives
            if not any(
                hexes.distance(friend, at) <= reach for friend in friends for at in objective
            )
        ]
        if not steps:
            return closing
        pull = _ON_OBJECTIVE * (not min(steps)) - _STEP_TO_OBJECTIVE[skirmish.scenario] * min(steps)
        return closing + self._urgency * pull


def _alertness(unit: Unit) -> float:
    return needed(unit.profile.initiative) / D10
