"""What each game supplies to be shown."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol, TypeVar

from render.picture import Drawing, Picture

View = TypeVar("View", contravariant=True)
Event = TypeVar("Event", contravariant=True)


class Headline(str):
    """A line that tells an outcome, such as who won a battle. It comes first, and is kept."""

    __slots__ = ()


class Detail(str):
    """A line that only a Report gives, since other lines sum it up."""

    __slots__ = ()


class TurningPoint(NamedTuple):
    """One of the few events by which a game is remembered."""

    text: str
    figure: str
    """The icon that heads it in a picture."""
    weight: int
    """Where there is no room for all, the heaviest are told."""


class Artist(Protocol[View, Event]):
    """Works from a view and the events seen with it, so it has no secret to keep.

    `names` are the players' names by seat. In text they are written as given, so the caller
    escapes them for wherever the text is going.
    """

    def draw(self, view: View, events: Sequence[Event], names: Sequence[str]) -> Picture:
        """Picture the position, marking the events that led to it."""

    def draw_post(self, view: View, events: Sequence[Event], names: Sequence[str]) -> Picture:
        """Picture the position for a post, which is read at a glance and 400 pixels wide."""
        return self.draw(view, events, names)

    def draw_ground(self, view: View, names: Sequence[str]) -> Picture:
        """Picture a map for its lobby, with nothing in it that the set-up leaves to the dice."""
        return self.draw(view, (), names)

    def illustrate(self, events: Sequence[Event], names: Sequence[str]) -> list[Drawing]:
        """Return a way to draw each event that has a picture of its own, such as a battle."""
        return []

    def legend(self, view: View) -> Picture:
        """Explain the marks in the kind of picture that `draw` now gives."""

    def narrate(self, view: View, events: Sequence[Event], names: Sequence[str]) -> list[str]:
        """Tell the events in order, in a few lines of Markdown. Each outcome is a `Headline`."""

    def movements(self, view: View, events: Sequence[Event], names: Sequence[str]) -> list[str]:
        """Put into words the arrows of the picture that `narrate` leaves out."""
        return []

    def turning_points(
        self, view: View, events: Sequence[Event], names: Sequence[str]
    ) -> list[TurningPoint]:
        """Pick out what a recap should name, each without a full stop."""
        return []

    def describe(self, view: View, names: Sequence[str]) -> list[str]:
        """Give the whole position in plain lines, for those who cannot see the picture."""

    def describe_ground(self, view: View, names: Sequence[str]) -> list[str]:
        """Give what `draw_ground` shows in plain lines."""
        return self.describe(view, names)


AnyArtist = Artist[Any, Any]
