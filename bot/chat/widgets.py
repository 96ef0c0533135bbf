"""Messages as plain data. In a game's panel a widget leads to a path; once sent, to an address."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Generic, NamedTuple, TypeVar

from bot.chat.address import Address, Path
from render.picture import Picture

To = TypeVar("To", covariant=True)
T = TypeVar("T")

ROWS, ROW_WIDTH, MENU_LENGTH = 5, 5, 25
CONTENT_LENGTH = 2000
_PAGE = "page."


class Tone(Enum):
    PLAIN = auto()
    LEAD = auto()
    """Blue: the likely next step."""
    COMMIT = auto()
    """Green: makes a move."""
    DANGER = auto()
    """Red: only to leave, resign or abandon."""


@dataclass(frozen=True)
class Button(Generic[To]):
    label: str
    to: To
    tone: Tone = Tone.PLAIN


class Choice(NamedTuple):
    label: str
    step: str
    """Added to the menu's own path when this is picked."""
    description: str | None = None
    picked: bool = False


@dataclass(frozen=True)
class Menu(Generic[To]):
    placeholder: str
    to: To
    choices: Sequence[Choice]
    most: int = 1
    """How many may be picked at once."""


Row = Sequence[Button[To]] | Menu[To]


class File(NamedTuple):
    name: str
    data: bytes


@dataclass(frozen=True)
class Message:
    content: str = ""
    prompt: str = ""
    """Shown in a box between the picture and the buttons."""
    rows: Sequence[Row[Address]] = ()
    pictures: Sequence[Picture] = ()
    notify: Sequence[int] = ()
    """The only users whom a mention in the content may notify."""
    footnote: str = ""
    """Small print under the prompt, without Markdown."""
    files: Sequence[File] = ()


def clipped(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"


def in_rows(items: Sequence[T], rows: int = ROWS - 1, width: int = 3) -> list[Sequence[T]]:
    """Break items into rows of `width`, or wider ones if that would take too many."""
    width = max(width, math.ceil(len(items) / rows))
    return [items[start : start + width] for start in range(0, len(items), width)]


def paged_menu(placeholder: str, to: Path, choices: Sequence[Choice], page: int) -> Menu[Path]:
    """Return one page of a long menu. Its last choice adds a step that `page_of` reads."""
    if len(choices) <= MENU_LENGTH:
        return Menu(placeholder, to, choices)
    pages = in_rows(choices, len(choices), MENU_LENGTH - 1)
    following = (page + 1) % len(pages)
    turn = Choice(f"More… (page {following + 1} of {len(pages)})", f"{_PAGE}{following}")
    return Menu(placeholder, to, [*pages[page % len(pages)], turn])


def page_of(path: Path) -> int | None:
    return int(path[-1].removeprefix(_PAGE)) if path and path[-1].startswith(_PAGE) else None
