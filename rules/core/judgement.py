"""What a game finds of one move, when the game is reviewed."""

from enum import Enum, auto
from typing import Any, NamedTuple

from rules.core.text.phrases import Words


class Finding(Enum):
    """The first two are the hard computer's opinion. The others hold whatever is rolled."""

    SOUND = auto()
    DOUBTED = auto()
    WINNING = auto()
    """It keeps a sure win of its battle."""
    HOPELESS = auto()
    """The battle is lost against the best play, whatever is chosen."""
    THROWN = auto()
    """The better move is sure to win the battle, and this one loses it against the best play."""

    @property
    def is_proven(self) -> bool:
        return self not in (Finding.SOUND, Finding.DOUBTED)


class Judgement(NamedTuple):
    finding: Finding
    better: Any = None
    """A legal action that should have been taken instead. Only of a thrown move is that proven."""
    cost: float = 0
    """How much worse the move is than that. A move is clearly wrong from 1 up."""
    flaw: Words = ""
    """What is wrong with it, in a sentence, if the better move's own reason does not tell."""
    bout: int = 0
    """In a game that is nothing but battles, which of them the move was made in, from 1."""


SOUND = Judgement(Finding.SOUND)


def opinion(better: Any, cost: float, flaw: Words = "") -> Judgement:
    """Doubt a move if it is clearly wrong, and else let it pass."""
    return Judgement(Finding.DOUBTED, better, cost, flaw) if cost >= 1 else SOUND
