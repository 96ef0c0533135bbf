"""Reading the rows of a map that a person has typed and saved, in any game's letters."""

import unicodedata
from itertools import islice
from typing import NamedTuple

from rules.core.maps import MapReason, Mark, map_rows
from rules.core.text.phrases import Words, joined, phrase
from rules.core.typed.encoding import SAVE_AS_UTF_8, STRAY, is_alphanumeric

_ROW_LIKE = 0.7


class Notation(NamedTuple):
    """How a game writes its maps."""

    letters: str
    key: Words
    """A list of what the letters mean, for a refusal."""
    widest: int
    tallest: int
    in_words: bool = False
    """Whether a place can have several letters, so that spaces part it from the next."""

    def rows(self, text: str) -> list[list[Mark]]:
        """Return a mark for each place, or raise a `Refusal` with the line and column at fault."""
        # A title, the tallest map, and one row to show that it is too tall.
        lines = islice(map_rows(text, in_words=self.in_words), self.tallest + 2)
        rows = [list(map(_in_capitals, row)) for row in lines]
        if len(rows) > 1 and self._is_title(_run_together(rows[0]), _run_together(rows[1])):
            del rows[0]
        if not rows:
            raise Mark(1, 1, "").fault(self._with_key(phrase("The map is empty.")))
        for number, row in enumerate(rows):
            self._check_letters(row[: self.widest + 1])
            self._check_size(row, number)
            self._check_against(row, rows[0])
        return rows

    def _is_title(self, first: str, second: str) -> bool:
        """A first row with a slip in it must not pass for a title, and vanish."""
        known = sum(letter in self.letters for letter in first)
        if known == len(first):
            return False
        strange = sum(is_alphanumeric(letter) and letter not in self.letters for letter in first)
        return known < _ROW_LIKE * (known + strange) or 2 * len(first) < len(second)

    def _with_key(self, *sentences: Words) -> Words:
        return joined([*sentences, phrase("The letters are: {key}.", key=self.key)], " ")

    def _check_letters(self, row: list[Mark]) -> None:
        for cell in row:
            for letter in cell.letter:
                if STRAY.match(letter):
                    unread = phrase("I cannot read that character.")
                    raise cell.fault(joined([unread, SAVE_AS_UTF_8], " "))
                if letter not in self.letters:
                    unknown = phrase("{letter} means nothing on a map.", letter=_spelled(letter))
                    raise cell.fault(self._with_key(unknown))

    def _check_size(self, row: list[Mark], number: int) -> None:
        too_large = phrase(
            "A map is at most {width} wide and {height} high.",
            width=self.widest,
            height=self.tallest,
        )
        if len(row) > self.widest:
            raise row[self.widest].fault(too_large, MapReason.TOO_LARGE)
        if number == self.tallest:
            raise row[0].fault(too_large, MapReason.TOO_LARGE)

    def _check_against(self, row: list[Mark], first: list[Mark]) -> None:
        if len(row) != (width := len(first)):
            message = phrase(
                "This row is {width} wide, and line {line} is {other} wide.",
                width=len(row),
                line=first[0].line,
                other=width,
            )
            raise row[min(width, len(row) - 1)].fault(message)
        for cell, above in zip(row, first, strict=True):
            if cell.in_cell and above.in_cell and cell.column != above.column:
                message = phrase(
                    "The cells do not line up with line {line}. Give each place its own cell.",
                    line=above.line,
                )
                raise min(cell, cell._replace(column=above.column)).fault(message)


def _in_capitals(cell: Mark) -> Mark:
    return cell._replace(letter=cell.letter.upper()) if cell.letter.isascii() else cell


def _run_together(row: list[Mark]) -> str:
    return "".join(cell.letter for cell in row)


def _spelled(character: str) -> Words:
    """Any other than a letter or a digit goes by Unicode's name, as it may be markup or unseen."""
    if character.isalnum():
        return phrase("“{text}”", text=character)
    return f"`{unicodedata.name(character, f'U+{ord(character):04X}')}`"
