"""How the rules say no."""

from enum import Enum, auto
from typing import Any

from rules.core.text.phrases import Words


class Refusal(Exception):
    """A request that was turned down and changed nothing.

    `reason` is for programs to branch on. The message is for the player, and says what to do
    instead. It holds nothing that the player's view does not, and is put into words only when it
    is shown.
    """

    def __init__(self, reason: Enum, message: Words) -> None:
        super().__init__(message)
        self.reason, self.message = reason, message

    def __reduce__(self) -> tuple[Any, ...]:
        """Cross from a worker whole. Pickle would call the class with the message alone."""
        return Exception.__new__, (type(self), *self.args), vars(self)


class Reason(Enum):
    """Reasons that any game can give. A game lists its own in an enum beside its rules."""

    GAME_OVER = auto()
    NOT_YOUR_TURN = auto()
    NOT_NOW = auto()
    NOT_ASKED = auto()
    """The seat is up, but for a decision of another sort."""
    OTHER_MODE = auto()
    UNKNOWN_NAME = auto()
    AMBIGUOUS_NAME = auto()
    BAD_COUNT = auto()
    BAD_SEAT_COUNT = auto()
