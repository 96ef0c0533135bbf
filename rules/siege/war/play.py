"""One action being played out: a working copy of the war, the dice, and the events so far."""

from rules.core.dice import Dice
from rules.core.game import Step
from rules.core.play import Playing
from rules.siege.war.events import WarEvent
from rules.siege.war.state import War


class Play(Playing[War, WarEvent]):
    def __init__(self, war: War, dice: Dice) -> None:
        super().__init__(dice)
        self.war = war.copy()

    def finish(self) -> Step[War, WarEvent]:
        return self.step(self.war, over=self.war.winners is not None)
