"""Reading a place on a board."""

import re

from rules.core.typed.pasting import bare

_COORDINATE = re.compile(r"\W*(?:([a-z]{1,2})\W*([0-9]{1,3})|([0-9]{1,3})\W*([a-z]{1,2}))\W*")


def read_coordinate(typed: str) -> tuple[int, int] | None:
    """Return the column and the row, from 0, if all of the text is one such as "D1" or "1d"."""
    if not (found := _COORDINATE.fullmatch(bare(typed).lower())):
        return None
    column = 0
    for letter in found[1] or found[4]:
        column = 26 * column + ord(letter) - ord("a") + 1
    return column - 1, int(found[2] or found[3]) - 1
