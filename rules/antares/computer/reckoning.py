"""What units and attacks are worth to the hard computer, over every way that the dice can fall."""

from msgspec.structs import replace

from rules.antares.computer.fates import Fate, fates
from rules.antares.computer.judgement import objective_worth
from rules.antares.computer.race import Race
from rules.antares.computer.weights import Weights
from rules.antares.model import hexes
from rules.antares.model.battlefield import Scenario
from rules.antares.model.d10 import chance_of
from rules.antares.model.events import Attack
from rules.antares.model.state import CLOSE, Skirmish, Status, Unit
from rules.antares.turn import combat, scoring, status
from rules.antares.turn.reactions import chance_to_pass
from rules.core.game import Seat

_INCHES = {Attack.CLOSE_COMBAT: hexes.INCHES, Attack.FIREFIGHT: CLOSE}


class Reckoner:
    """Values the units and attacks of one position, and must not be used for another."""

    def __init__(self, skirmish: Skirmish, seat: Seat, weights: Weights) -> None:
        self._skirmish, self._rules, self._seat = skirmish, skirmish.rules, seat
        self._weights = weights
        self._values: dict[tuple[str, int, Status], float] = {}
        self._exchanges: dict[tuple[Attack, str, str, bool, bool], float] = {}
        self._harms: dict[tuple[Attack, str, str, bool], float] = {}
        self._disarmed: dict[tuple[Attack, str, str, bool], float] = {}
        self._alone = _sole_claims(skirmish, seat) | _sole_claims(skirmish, 1 - seat)
        self.race = None if skirmish.attacker is None else Race(skirmish, skirmish.attacker)
        self._left = left = skirmish.combat_turns_left - 1
        later = len(skirmish.units) * (skirmish.game_turns - skirmish.game_turn)
        self.future = min(1, (left + later) / weights.horizon)
        """How far the fight matters, and not just the score as it stands."""
        self.need = 1 + weights.trailing * _arrears(skirmish, seat)
        """A factor on all that objectives are worth: a fight won too late wins nothing."""
        self.stake = self.need * weights.stake * objective_worth(skirmish) / (1 + (left + 1) // 2)
        """What an objective is worth now: the more, the fewer answers the enemy has left."""
        self._tenure = self.need * weights.evicting * (skirmish.game_turn < skirmish.game_turns)

    def value(self, unit: Unit) -> float:
        return self._value(unit, unit.health, unit.status)

    def _value(self, unit: Unit, health: int, state: Status) -> float:
        if (key := (unit.id, health, state)) not in self._values:
            left = replace(unit, health=health, status=state)
            self._values[key] = self._worked_out(left) if health else 0
        return self._values[key]

    def _worked_out(self, unit: Unit) -> float:
        weights, profile, skirmish = self._weights, unit.profile, self._skirmish
        nerve = chance_of(status.command(self._rules, unit))
        fitness = weights.health if profile.wounds == 1 else weights.wounds
        fighting = weights.alive + fitness * unit.health / profile.health + weights.nerve * nerve
        loss = (0, weights.ready, weights.exhausted, weights.broken)[unit.status - 1]
        fighting *= max(0, 1 - loss * (1 + weights.frailty * (1 - nerve)))
        fighting *= weights.own if unit.seat == self._seat else 1
        scores = unit.status is not Status.BROKEN and skirmish.scenario is Scenario.MEETING
        value = profile.points * (self.future * fighting + (1 - self.future) * scores)
        if self.race and skirmish.attacker == unit.seat:
            weight = weights.running if unit.seat == self._seat else weights.stopping
            value += weight * self.race.prospect(unit)
        return value

    def exchange(
        self, attack: Attack, unit: Unit, target: Unit, covered: bool, target_covered: bool
    ) -> float:
        """Return what an attack gains its maker, once the target has answered."""
        key = attack, unit.id, target.id, covered, target_covered
        if key not in self._exchanges:
            gain = self.harm(attack, unit, target, target_covered)
            if attack is not Attack.SHOOTING:
                gain -= self.harm(attack, target, unit, covered)
            elif target.status is Status.ACTIVE and target.profile.range > CLOSE:
                back = self.harm(Attack.RETURN_FIRE, target, unit, covered)
                gain -= self._weights.return_fire * chance_to_pass(target) * back
            self._exchanges[key] = gain
        return self._exchanges[key]

    def harm(self, attack: Attack, unit: Unit, target: Unit, covered: bool) -> float:
        if (key := (attack, unit.id, target.id, covered)) not in self._harms:
            self._harms[key] = self._harm(attack, unit, target, covered)
        return self._harms[key]

    def _harm(self, attack: Attack, unit: Unit, target: Unit, covered: bool) -> float:
        fates = self._fates(attack, unit, target, covered)
        loss = self.value(target) - sum([p * self._value(target, h, s) for p, h, s in fates])
        if target.id in self._alone:
            # An exhausted unit holds again once it has rested, if its side has an action left.
            rests = self._left > (target.seat == self._seat)
            lost = Status.BROKEN if rests else Status.EXHAUSTED
            loss += self.stake * (1 - sum([p for p, _, s in fates if s < lost]))
            loss += self._tenure * (1 - sum([p for p, _, s in fates if s < Status.BROKEN]))
        return loss

    def disarms(self, attack: Attack, unit: Unit, target: Unit, covered: bool) -> float:
        """Return the share of its next attack that a target loses, on average."""
        if (key := (attack, unit.id, target.id, covered)) not in self._disarmed:
            wounds, fates = target.profile.wounds, self._fates(attack, unit, target, covered)
            models = sum([p * -(-h // wounds) for p, h, s in fates if s < Status.EXHAUSTED])
            self._disarmed[key] = 1 - models / target.models
        return self._disarmed[key]

    def _fates(self, attack: Attack, unit: Unit, target: Unit, covered: bool) -> list[Fate]:
        rules, inches = self._rules, _INCHES.get(attack, CLOSE + 1)
        blows = combat.blows(rules, attack, unit, target, inches, rules.cover * covered)
        melee = attack is Attack.CLOSE_COMBAT
        back = combat.blows(rules, attack, target, unit, inches, 0) if melee else None
        return fates(rules, blows, replace(target, at=0), back)


def _sole_claims(skirmish: Skirmish, seat: Seat) -> set[str]:
    """Return the units that are a side's only claim to an objective."""
    claimants = (
        [unit.id for unit in skirmish.side(seat) if scoring.claims(unit, objective)]
        for objective in skirmish.battlefield.objectives
    )
    return {letters[0] for letters in claimants if len(letters) == 1}


def _arrears(skirmish: Skirmish, seat: Seat) -> float:
    """Return how many relays a game turn a side must gain on the enemy, to draw level."""
    if skirmish.scenario is not Scenario.RELAYS:
        return 0
    behind = (skirmish.held[1 - seat] - skirmish.held[seat]) / skirmish.rules.relay_points
    return max(0, behind) / (skirmish.game_turns - skirmish.game_turn + 1)
