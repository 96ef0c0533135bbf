"""The reasons that a hint can give. Each is a claim about the position, which a test verifies."""

from enum import Enum, auto
from typing import NamedTuple

from rules.core.text.phrases import Phrase, phrase


class Why(Enum):
    # A battle
    WINS = auto()
    LOWERS_TOTAL = auto()
    FELLS_BEFORE_ACTING = auto()
    FIRES = auto()
    HEALS = auto()
    KEEPS_BETTER_DIE = auto()
    SCORES = auto()
    # A duel
    READY_MADE = auto()
    RETURN_UNHURT = auto()
    # A move in a war
    ATTACKS = auto()
    TAKES = auto()
    GUARDS = auto()
    ADVANCES = auto()
    DRAWS_A_CARD = auto()
    ESCAPES = auto()
    JOINS = auto()
    # A war's other orders
    MORE_DICE = auto()
    IN_STORE = auto()
    ALLIES = auto()
    BARRAGE = auto()
    CHARGE = auto()
    ELIXIR = auto()
    WEB = auto()
    NEST = auto()
    BATTLES_WAIT = auto()
    # Around a war's battles
    GETS_THE_ELIXIR = auto()
    FEWEST_RETREATS = auto()
    POOR_DICE = auto()
    GOOD_DICE = auto()
    SAVES_ALL = auto()
    SAVES_MOST = auto()
    NO_RETREAT = auto()

    JUDGEMENT = auto()
    """Claims nothing but that the computer chose so."""


class Claim(NamedTuple):
    why: Why
    words: Phrase


BY_JUDGEMENT = Claim(Why.JUDGEMENT, phrase("The computer sees nothing better."))
