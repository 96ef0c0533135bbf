"""Finding the puzzle of a number: the first of that number's positions to pass every test.

It asks no computer player. The look ahead of `tactics` is a rule, which the odds rest on too.
"""

from collections import Counter
from collections.abc import Hashable, Sequence
from fractions import Fraction
from itertools import count

from msgspec.structs import replace

from rules.core.dice import keyed_number
from rules.core.lots import Lots
from rules.siege.battle.choices import choices, forecast
from rules.siege.battle.state import Battle
from rules.siege.battle.tactics import most_promising, promises
from rules.siege.puzzle.analysis import Analysis, after, gain
from rules.siege.puzzle.dealing import deal
from rules.siege.puzzle.puzzle import ENEMY, PLAYER, Branch, Puzzle, solution
from rules.siege.puzzle.series import level_of, theme_of
from rules.siege.units import Special

FEWEST_CHOICES = 6
_LEADS, _CLEAR_WIN = (0, 10), 2


def make(number: int) -> Puzzle:
    return next(filter(None, (candidate(number, draw) for draw in count())))


def candidate(number: int, draw: int) -> Puzzle | None:
    """Test one position. Each has lots of its own, so the search can stop and go on anywhere."""
    level, theme = level_of(number), theme_of(number)
    battle = deal(Lots(keyed_number("puzzle", f"{number}:{draw}")), theme, level.dice)
    if battle is None or not _is_close(battle):
        return None
    analysis = Analysis()
    if (
        any(analysis.wins(battle, move) for move in most_promising(battle))
        or analysis.is_won(_without(battle, theme))
        or not analysis.is_won(battle)
        or not _has_one_win(analysis, battle, level.decoys)
        or different_moves(battle) < FEWEST_CHOICES
    ):
        return None
    puzzle = Puzzle(battle, analysis.branches(battle))
    fewest, most = level.guesses
    return puzzle if fewest <= guesses(puzzle) < most and _fires(puzzle, theme) else None


def guesses(puzzle: Puzzle) -> Fraction:
    """Return in how many tries, on average, moves that are picked blindly solve it."""
    return 1 / _blind_chance(puzzle.branches)


def _blind_chance(branches: Sequence[Branch]) -> Fraction:
    onward = (_blind_chance(b.branches) if b.branches else b.wins for b in branches)
    return Fraction(sum(onward), len(branches))


def different_moves(battle: Battle) -> int:
    """Count the moves by their results: a bomb may make two targets come to the same."""
    return len({_essence(after(battle, move)) for move in choices(battle)})


def _is_close(battle: Battle) -> bool:
    """Whether looking one die ahead gives no clear win. Few others pass, so none is solved."""
    if not _LEADS[0] < max(promises(battle).values()) < _LEADS[1]:
        return False
    while battle.winner is None:
        battle = after(battle, most_promising(battle)[0])
    return battle.sides[PLAYER].total - battle.sides[ENEMY].total < _CLEAR_WIN


def _has_one_win(analysis: Analysis, battle: Battle, decoys: int) -> bool:
    winning = (move for move in choices(battle) if analysis.wins(battle, move))
    gained = gain(battle, next(winning))
    greedier = sum(gain(battle, move) > gained for move in choices(battle))
    return greedier >= decoys and next(winning, None) is None


def _without(battle: Battle, special: Special) -> Battle:
    """Take a special away from the player's units."""
    units = tuple(
        replace(unit, profile=replace(unit.profile, special=None, triggers=()))
        if unit.profile.special is special
        else unit
        for unit in battle.sides[PLAYER].units
    )
    return replace(battle, sides=(replace(battle.sides[PLAYER], units=units), battle.sides[ENEMY]))


def _essence(battle: Battle) -> Hashable:
    """Name a position in a way that ignores the fallen and the order of the units."""
    return tuple(
        (side.hand, frozenset(Counter(unit for unit in side.units if unit.alive).items()))
        for side in battle.sides
    )


def _fires(puzzle: Puzzle, special: Special) -> bool:
    battle = puzzle.battle
    for move in solution(puzzle.branches):
        if battle.turn == PLAYER and forecast(battle, move).special is special:
            return True
        battle = after(battle, move)
    return False
