"""One action as it is played, with the events that tell of it."""

from rules.core.dice import Dice
from rules.siege.battle import activation, groups
from rules.siege.battle.actions import Assign
from rules.siege.battle.events import (
    Attacked,
    BattleEvent,
    Doubled,
    Healed,
    Rerolled,
    Snatched,
    Tangled,
    Wounded,
)
from rules.siege.battle.state import Battle, Side
from rules.siege.units import FACES, Special


class Turn:
    """Both sides, as a legal action leaves them."""

    def __init__(self, battle: Battle) -> None:
        self._battle, self._us, self._them = battle, battle.turn, 1 - battle.turn
        self.ours, self.theirs = battle.sides[self._us], battle.sides[self._them]
        self.events: list[BattleEvent] = []
        self.aiming: int | None = None
        """The unit whose special now waits for a target."""

    def assign(self, action: Assign, dice: Dice) -> None:
        self.ours = activation.given(self.ours, action.unit, action.die)
        self._attack(action.unit, action.target, second=False)
        special = self.ours.units[action.unit].special_on(action.die)
        if special and self.theirs.standing:
            self._fire(special, action, dice)

    def aim(self, target: int) -> None:
        unit = self._battle.aiming
        assert unit is not None
        if self.ours.units[unit].profile.special is Special.HEAL:
            self.ours = activation.healed(self.ours, target)
            self.events.append(Healed(self._us, target))
        else:
            self._attack(unit, target, second=True)

    def _attack(self, unit: int, target: int, *, second: bool) -> None:
        striker = self.ours.units[unit]
        assert striker.die is not None
        hit = striker.hits(self.theirs.units[target], striker.die)
        self.events.append(Attacked(self._us, unit, striker.die, target, hit, second))
        self._befall(activation.attacked(self.theirs, striker, striker.die, target), None)

    def _fire(self, special: Special, action: Assign, dice: Dice) -> None:
        match special:
            case Special.HEAL:
                self.aiming = action.unit if groups.patients(self.ours) else None
            case Special.SECOND_ATTACK:
                self.aiming = action.unit
            case Special.DOUBLE:
                self.ours = activation.doubled(self.ours, action.unit)
                worth = self.ours.units[action.unit].worth
                self.events.append(Doubled(self._us, action.unit, worth))
            case Special.REROLL if self.ours.hand:
                was, now = self.ours.hand[-1], dice.roll(FACES)
                self.ours = activation.rerolled(self.ours, now)
                self.events.append(Rerolled(self._us, was, now))
            case _:
                bombed = self._battle.rules.firebomb_defense
                after = activation.harmed(self.theirs, special, action.target, bombed)
                self._befall(after, special)

    def _befall(self, after: Side, by: Special | None) -> None:
        """Put this in the enemy's place, and tell what is different."""
        before, self.theirs = self.theirs, after
        if after is before:
            return
        if after.hand != before.hand:
            self.events.append(Tangled(self._them, before.hand[0]))
        for place, (was, now) in enumerate(zip(before.units, after.units, strict=True)):
            if now is was:
                continue
            if now.wounds > was.wounds:
                lost = was.worth - now.worth
                self.events.append(Wounded(self._them, place, not now.alive, lost, by))
            elif now.worth < was.worth:
                self.events.append(Snatched(self._them, place, was.worth))
