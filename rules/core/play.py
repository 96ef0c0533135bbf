"""One action being played out."""

from typing import Generic

from rules.core.dice import Dice
from rules.core.game import Closes, Event, State, Step


class Playing(Generic[State, Event]):
    """The dice and the events so far. A game adds its working copy of the state."""

    def __init__(self, dice: Dice) -> None:
        self.dice = dice
        self.events: list[Event] = []
        self._closes = Closes.NOTHING

    def close(self, part: Closes) -> None:
        self._closes = max(self._closes, part)

    def step(self, state: State, *, over: bool) -> Step[State, Event]:
        return Step(state, tuple(self.events), Closes.ROUND if over else self._closes)
