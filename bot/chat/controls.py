"""What a game supplies to be played in Discord."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

import discord
from discord import app_commands
from msgspec import Struct

from bot.chat.routes import Path
from bot.chat.widgets import Button, Choice, Row
from render.picture import Drawing
from rules.core.delegation import Commanders
from rules.core.game import Seat
from rules.core.text.phrases import Words

View = TypeVar("View")
Inner = TypeVar("Inner")
Action = TypeVar("Action", covariant=True)

Command = app_commands.Command[Any, ..., None] | app_commands.Group

LONGEST_TEXT = 300
Text = app_commands.Range[str, None, LONGEST_TEXT]
"""The type of a command's option in which anything may be typed."""


@dataclass(frozen=True)
class Desk(Generic[View]):
    """All that a panel is built from."""

    view: View
    seat: Seat
    names: Sequence[str]
    """Each seat's name, safe to put in a message."""
    given_names: Sequence[str]
    """Each seat's name as it was given, for pictures."""
    news: Sequence[Any] = ()
    """The events that the seat has witnessed since its last turn."""
    latest: Sequence[Any] = ()
    """The part of the news that the seat's click or command has just brought about."""
    undoable: bool = False
    user_ids: Sequence[int | None] = ()
    """Each seat's user, or `None` for the computer."""

    def mentioned(self, typed: str) -> Seat | None:
        return mentioned_seat(typed, self.user_ids)

    def is_person(self, seat: Seat) -> bool:
        return seat < len(self.user_ids) and self.user_ids[seat] is not None

    def within(self, battle: Inner, command: Commanders) -> "Desk[Inner]":
        """Return the desk of a battle inside the game, at which a seat is a side."""
        names, given = ([n[seat] for seat in command.seats] for n in (self.names, self.given_names))
        return Desk(battle, command.side_of(self.seat), names, given)


def mentioned_seat(typed: str, user_ids: Sequence[int | None]) -> Seat | None:
    """Return the seat of a user who is typed as a mention, or by id."""
    wanted = typed.strip().removeprefix("<@").removeprefix("!").removesuffix(">")
    return next((n for n, user in enumerate(user_ids) if user and str(user) == wanted), None)


Lend = Callable[[Desk[Any]], Desk[Any]]


@dataclass(frozen=True)
class Panel:
    text: str
    rows: Sequence[Row[Path]] = ()
    """At most four."""
    footer: Sequence[Button[Path]] = ()
    picture: Drawing | None = None
    """Drawn only for a private panel."""
    footnote: str = ""
    lesson: str = ""
    """What to make of this panel. Only a tutorial shows it.

    It sets the names of controls in bold, and nothing else, and names only those on this panel.
    """
    look_ups: bool = True
    """Whether Rules and Status are offered. A step within a turn can leave them to the post."""


class Talk(NamedTuple):
    """In place of an action: open a private thread with these other seats. It is not logged."""

    seats: tuple[Seat, ...]


Reached = Panel | Talk | Struct
"""Where a path or a command leads: to a panel, to a talk, or to an action of the game's."""


class Tutorial(NamedTuple):
    """A short first game against the easy computer."""

    settings: Mapping[str, str]
    """Laid over those of its game or variant."""
    welcome: Words
    farewell: Words


class Hint(NamedTuple):
    move: str
    reason: str
    """One line."""


class Dispatcher(Protocol):
    """How a game's slash commands reach the table in their channel."""

    async def give(
        self, interaction: discord.Interaction, game: str, read: Callable[[Desk[Any]], Any]
    ) -> None:
        """Play the action that `read` makes of the command, or show the panel that it returns."""

    async def offered(
        self,
        interaction: discord.Interaction,
        game: str,
        offer: Callable[[Desk[Any]], Sequence[Choice]],
    ) -> Sequence[Choice]:
        """Return the choices that `offer` makes of the asker's desk, or raise a `Refusal`."""


class Controls(Protocol[View, Action]):
    """Panels are pure functions of a desk and a path, so nothing is kept between clicks."""

    lends: Mapping[str, Lend] = {}
    """For commands that are not the game's own: by the name that they give to the dispatcher, a
    way to make the desk that they act on, which may raise a `Refusal`.
    """

    tutorials: Mapping[str, Tutorial] = {}
    """By the id of the game, or of a variant."""

    quick: bool = False
    """Whether `follow` and `meanwhile` take a few milliseconds at most, and so need no thread. A
    tap on a panel without a picture is then answered in one exchange with Discord, and not two.
    What they `ask` does not count, since a worker answers that.
    """

    def in_public(self, view: View) -> bool:
        """Given the public view: may the one pending decision be made on the public post?"""
        return False

    def follow(self, desk: Desk[View], path: Path) -> Panel | Action:
        """Return the panel at the end of a path of choices, or the action if it is complete.

        The empty path always gives a panel.
        """

    def meanwhile(self, desk: Desk[View]) -> Panel | None:
        """Return what to offer a seat whose move has just handed the game over, if anything."""
        return None

    def shortcuts(self, view: View) -> Sequence[Button[Path]]:
        """Given the public view: a button for the post, which opens any player's panel there."""
        return ()

    def explain(self, desk: Desk[View], action: Any) -> Hint:
        """Put a choice of the computer's into words."""

    def name(self, desk: Desk[View], action: Any) -> str:
        """Say in a few words what any legal action is, such as one that has been taken back."""
        return self.explain(desk, action).move

    def picture(self, desk: Desk[View], actions: Sequence[Any]) -> Drawing | None:
        """Picture where some legal actions take place, if the whole position shows that poorly."""
        return None

    def commands(self, dispatcher: Dispatcher) -> Sequence[Command]:
        """Return a slash command for every action."""
