"""Maps: those that players bring as text, and the settings that choose one."""

import csv
import re
from collections.abc import Iterator
from enum import Enum, auto
from itertools import islice
from typing import NamedTuple, Protocol

from rules.core.dice import Dice
from rules.core.options import Option, Settings, Value
from rules.core.refusal import Refusal
from rules.core.text.phrases import Words, joined, phrase, phrase_c
from rules.core.typed.encoding import STRAY_SPACE, decoded
from rules.core.typed.pasting import tidied

MAP = "map"
"""The setting that holds such a map, as `Maps.read` returned it."""
MAP_SEED = "map_seed"
"""The setting from which a map is generated, if a lobby has shown it. It is no secret."""
MAP_SEEDS = 1 << 32
LARGEST_MAP_FILE = 64 * 1024

_GROUND, _DESIGNED, _GENERATED = "ground", "designed", "generated"
_MOST_MARKS = 1000
"""The most that are read of a line: enough to tell a title, or a row that is too wide."""
_DELIMITERS = ",;|\t"
_NAMED_DELIMITER = re.compile(r'(?i)\s*"?sep=(.)"?[\s,;]*')


class MapReason(Enum):
    TOO_LARGE = auto()
    MALFORMED = auto()
    NO_MAPS = auto()
    UNREACHABLE = auto()


class Mark(NamedTuple):
    """A character or a word of a map, and where its author will find it."""

    line: int
    column: int
    letter: str
    in_cell: bool = False
    """Whether the column is a spreadsheet's, so that it must line up with the other rows."""

    def fault(self, what: Words, reason: MapReason = MapReason.MALFORMED) -> Refusal:
        """Return a refusal that gives this place, and then the whole sentence `what`."""
        place = phrase(
            "Line {line}, column {column} of the map:", line=self.line, column=self.column
        )
        return Refusal(reason, joined([place, what], " "))


class Maps(Protocol):
    def read(self, data: bytes) -> str:
        """Return a file's map in its one standard form, or raise a `Refusal`."""

    def generate(self, settings: Settings, seats: int, seed: int) -> str:
        """Return a fair map in that form."""

    def applies(self, settings: Settings) -> bool:
        """Whether a game with these settings is played on a map."""
        return True

    def is_hidden(self, settings: Settings) -> bool:
        """Whether its players are to explore it, so that no lobby may show it."""
        return False


class _Ground(Option, frozen=True):
    def applies(self, settings: Settings) -> bool:
        return MAP not in settings and super().applies(settings)


def ground_option(
    designed: Words, generated: Words, only_with: tuple[str, str] | None = None
) -> Option:
    """Return the choice between a game's designed map and a generated one, under these labels."""
    values = (
        Value(_DESIGNED, designed, phrase("The same in every game")),
        Value(_GENERATED, generated, phrase("A new one for this game, fair to both sides")),
    )
    title = phrase_c("option", "Ground")
    return _Ground(_GROUND, values, only_with=only_with, title=title, if_absent=_DESIGNED)


def is_generated(settings: Settings) -> bool:
    return settings.get(_GROUND) == _GENERATED


def map_seed(settings: Settings, dice: Dice) -> int:
    return int(settings[MAP_SEED]) if MAP_SEED in settings else dice.roll(MAP_SEEDS)


def check_map_size(size: int) -> None:
    if size > LARGEST_MAP_FILE:
        message = phrase(
            "A map file is at most {size} KB, and that one is larger.",
            size=LARGEST_MAP_FILE // 1024,
        )
        raise Refusal(MapReason.TOO_LARGE, message)


def map_text(data: bytes) -> str:
    """Return the text of a map file, or raise a `Refusal`."""
    check_map_size(len(data))
    if not (text := decoded(data)):
        message = phrase(
            "That is empty, or not a text file. Save the map as plain text, or as CSV."
        )
        raise Refusal(MapReason.MALFORMED, message)
    return text.replace(STRAY_SPACE, " ")


def map_rows(text: str, *, in_words: bool = False) -> Iterator[list[Mark]]:
    """Yield what each line holds but for spacing, be it typed or saved by a spreadsheet."""
    lines = tidied(text).split("\n")
    delimiter = max(_DELIMITERS, key=lambda mark: sum(mark in line for line in lines))
    if named := _NAMED_DELIMITER.fullmatch(lines[0]):
        lines[0], delimiter = "", delimiter if named[1] in '" ' else named[1]
    mark = re.compile(r"\S+" if in_words else r"\S")
    for number, line in enumerate(lines, 1):
        if line and (row := list(islice(_marks(number, line, delimiter, mark), _MOST_MARKS))):
            yield row


def _marks(number: int, line: str, delimiter: str, mark: re.Pattern[str]) -> Iterator[Mark]:
    # Line by line, so that a stray quote in a title cannot swallow the rows below.
    cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    filled = [(column, cell) for column, cell in enumerate(cells, 1) if cell.strip()]
    if len(filled) == 1:
        [(_, cell)] = filled
        first = max(0, line.find(cell)) + 1
        return (Mark(number, first + found.start(), found[0]) for found in mark.finditer(cell))
    # People also space and indent with tabs.
    in_cell = delimiter != "\t"
    return (Mark(number, n, c, in_cell) for n, cell in filled for c in mark.findall(cell))
