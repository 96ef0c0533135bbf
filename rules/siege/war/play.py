"""One action being played out: a working copy of the war, the dice, and the events so far."""

from rules.core.dice import Dice
from rules.core.game import Closes, Step
from rules.siege.war.events import WarEvent
from rules.siege.war.state import War


class Play:
    def __init__(self, war: War, dice: Dice) -> None:
        self.war = war.copy()
        self.dice = dice
        self.events: list[WarEvent] = []
        self._closes = Closes.NOTHING

    def close(self, part: Closes) -> None:
        self._closes = max(self._closes, part)

    def finish(self) -> Step[War, WarEvent]:
        over = self.war.winners is not None
        return Step(self.war, tuple(self.events), Closes.ROUND if over else self._closes)
