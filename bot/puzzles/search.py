"""A worker's short step in the search for a day's puzzle."""

from time import perf_counter

from rules.siege.puzzle.making import candidate
from storage.database import as_text

_STEP_SECONDS = 0.05


def search(number: int, draw: int) -> str | int:
    """Test positions until a step's time is up. Return the puzzle, or where to go on from."""
    end = perf_counter() + _STEP_SECONDS
    while (puzzle := candidate(number, draw)) is None:
        draw += 1
        if perf_counter() > end:
            return draw
    return as_text(puzzle)
