"""One action being played out: a working copy of the skirmish, the dice, and the events so far."""

from rules.antares.events import AntaresEvent, D10s, Who
from rules.antares.state import Skirmish, Unit
from rules.core.dice import Dice
from rules.core.game import Closes, Step

D10 = 10


def needed(value: int) -> int:
    """Return the highest face that passes a test of this value."""
    return max(1, min(D10 - 1, value))


def who(unit: Unit) -> Who:
    return Who(unit.seat, unit.name, unit.at)


class Play:
    def __init__(self, skirmish: Skirmish, dice: Dice) -> None:
        self.skirmish = skirmish.copy()
        self.dice = dice
        self.events: list[AntaresEvent] = []
        self.closes = Closes.NOTHING

    def test(self, value: int, dice: int = 1) -> D10s:
        return D10s(needed(value), tuple([self.dice.roll(D10) for _ in range(dice)]))

    def roll_off(self) -> tuple[tuple[int, int], ...]:
        """Roll a D10 for each seat, again on a tie."""
        rolls = [(self.dice.roll(D10), self.dice.roll(D10))]
        while rolls[-1][0] == rolls[-1][1]:
            rolls.append((self.dice.roll(D10), self.dice.roll(D10)))
        return tuple(rolls)

    def finish(self) -> Step[Skirmish, AntaresEvent]:
        return Step(self.skirmish, tuple(self.events), self.closes)
