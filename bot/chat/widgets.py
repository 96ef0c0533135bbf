"""Messages as plain data. In a game's panel a widget leads to a path; once sent, to an address."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Generic, NamedTuple, TypeVar

from bot.chat.address import Address
from bot.chat.routes import Path, Route
from render.language.words import tr
from render.picture import Picture

To = TypeVar("To", covariant=True)
T = TypeVar("T")

ROWS, ROW_WIDTH, MENU_LENGTH = 5, 5, 25
CONTENT_LENGTH = 2000
LAID_OUT_LENGTH = 4000
"""The most characters of all the text in a message that is laid out in components."""


class Tone(Enum):
    PLAIN = auto()
    LEAD = auto()
    """Blue: the likely next step."""
    COMMIT = auto()
    """Green: makes a move."""
    DANGER = auto()
    """Red: only to leave, resign or abandon."""
    BACK = auto()
    """Looks plain, and steps back out of a choice that is half made."""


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
    of_people: bool = False
    """Whether Discord offers the server's members, in place of choices. A pick is a user's id."""

    def under(self: "Menu[Path]", address: Address) -> "Menu[Address]":
        return Menu(self.placeholder, address.then(*self.to), self.choices, self.most)


Row = Sequence[Button[To]] | Menu[To]


class Offer(NamedTuple, Generic[To]):
    """Something that can be chosen, with what to say of it."""

    label: str
    value: To
    description: str | None = None
    picked: bool = False

    def leading_to(self, route: Route) -> "Offer[Route]":
        return Offer(self.label, route, self.description, self.picked)


class File(NamedTuple):
    name: str
    data: bytes


@dataclass(frozen=True)
class Message:
    content: str = ""
    prompt: str = ""
    """Set off from the content, and as near to the buttons as Discord allows."""
    rows: Sequence[Row[Address]] = ()
    pictures: Sequence[Picture] = ()
    notify: Sequence[int] = ()
    """The only users whom a mention in the content may notify."""
    footnote: str = ""
    """One line of small print under the prompt."""
    files: Sequence[File] = ()
    role: int | None = None
    """The only role that it may notify."""
    captioned: bool = False
    """Whether a panel has its content under the picture, where a phone keeps it in sight."""


def clipped(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"


def in_rows(items: Sequence[T], rows: int = ROWS - 1, width: int = 3) -> list[Sequence[T]]:
    """Break items into rows of `width`, or wider ones if that would take too many."""
    width = max(width, math.ceil(len(items) / rows))
    return [items[start : start + width] for start in range(0, len(items), width)]


def paged_menu(
    placeholder: str, offers: Sequence[Offer[Route]], page: int, turn_to: Callable[[int], Route]
) -> Menu[Path]:
    """Return one page of a long menu, whose last choice turns to the next."""
    if len(offers) <= MENU_LENGTH:
        return menu_of(placeholder, offers)
    pages = in_rows(offers, len(offers), MENU_LENGTH - 1)
    following = (page + 1) % len(pages)
    label = tr("More… (page {page} of {pages})", page=following + 1, pages=len(pages))
    more = Offer(label, turn_to(following))
    return menu_of(placeholder, [*pages[page % len(pages)], more])


def back_to(route: Route) -> Button[Path]:
    return Button(tr("Back"), route.path, Tone.BACK)


def menu_of(placeholder: str, offers: Sequence[Offer[Route]], most: int = 1) -> Menu[Path]:
    """A choice adds one step to its menu's path, so the routes may differ only in their last."""
    paths = [offer.value.path for offer in offers]
    [stem] = {path[:-1] for path in paths} or {()}
    choices = [
        Choice(offer.label, path[-1], offer.description, offer.picked)
        for offer, path in zip(offers, paths, strict=True)
    ]
    return Menu(placeholder, stem, choices, most)
