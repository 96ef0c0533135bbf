"""Which puzzle each number stands for: how hard it is, and on which special it turns.

A day's puzzle has the day's ordinal, where 1 is Monday, 1 January of the year 1. The further
puzzles, for those who want more, count down from -1.
"""

from math import inf
from typing import NamedTuple

from rules.core.text.phrases import Words, phrase_c
from rules.siege.units import Special


class Level(NamedTuple):
    label: Words
    dice: tuple[int, int]
    """How many units wait for a die: the player's, and the enemy's."""
    decoys: int
    """At least so many first moves gain more at once than the one that wins."""
    guesses: tuple[int, float]
    """Moves picked blindly solve it once in so many tries: from the first, to below the second."""


_EASY = phrase_c("of a puzzle", "easy")
_MEDIUM = phrase_c("of a puzzle", "medium")
_HARD = phrase_c("of a puzzle", "hard")

WEEK = (
    Level(_EASY, (2, 2), 1, (6, 25)),
    Level(_EASY, (2, 2), 2, (20, 50)),
    Level(_MEDIUM, (3, 2), 2, (50, 150)),
    Level(_MEDIUM, (3, 3), 3, (70, 200)),
    Level(_HARD, (3, 3), 3, (200, inf)),
    Level(_HARD, (4, 3), 4, (400, inf)),
    Level(_MEDIUM, (3, 2), 2, (50, 200)),
)
"""From Monday."""

_SMITE, _ENCORE, _BOMB = Special.EXTRA_WOUND, Special.SECOND_ATTACK, Special.FIREBOMB
_HEAL, _DOUBLE, _TANGLE, _SNATCH = Special.HEAL, Special.DOUBLE, Special.TANGLE, Special.SNATCH
_THEMES = (
    (_SMITE, _HEAL, _SNATCH, _BOMB, _ENCORE, _DOUBLE, _TANGLE),
    (_HEAL, _DOUBLE, _ENCORE, _TANGLE, _BOMB, _SMITE, _SNATCH),
    (_BOMB, _SNATCH, _HEAL, _SMITE, _DOUBLE, _TANGLE, _ENCORE),
    (_SNATCH, _ENCORE, _TANGLE, _DOUBLE, _SMITE, _BOMB, _HEAL),
)
"""Four weeks, each with every special but Reroll. Heal and Snatch seldom decide a long battle."""


def is_daily(number: int) -> bool:
    return number > 0


def level_of(number: int) -> Level:
    return WEEK[(abs(number) - 1) % len(WEEK)]


def theme_of(number: int) -> Special:
    week, weekday = divmod(abs(number) - 1, len(WEEK))
    return _THEMES[week % len(_THEMES)][weekday]
