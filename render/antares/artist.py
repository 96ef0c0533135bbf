"""Antares as the bot shows it."""

from collections.abc import Sequence

from render.antares.pictures import battlefield
from render.antares.pictures.legend import battlefield_legend
from render.antares.text import narration, position
from render.antares.text.turning_points import turning_points
from render.artist import Artist, TurningPoint
from render.picture import Picture
from rules.antares.model.events import AntaresEvent
from rules.antares.model.state import Skirmish


class AntaresArtist(Artist[Skirmish, AntaresEvent]):
    def draw(self, view: Skirmish, events: Sequence[AntaresEvent], names: Sequence[str]) -> Picture:
        return battlefield.whole_battlefield(view, events, names)

    def draw_ground(self, view: Skirmish, names: Sequence[str]) -> Picture:
        return battlefield.bare_table(view, names)

    def legend(self, view: Skirmish) -> Picture:
        return battlefield_legend(view.rules)

    def narrate(
        self, view: Skirmish, events: Sequence[AntaresEvent], names: Sequence[str]
    ) -> list[str]:
        return narration.narrate(view, events, names)

    def turning_points(
        self, view: Skirmish, events: Sequence[AntaresEvent], names: Sequence[str]
    ) -> list[TurningPoint]:
        return turning_points(view, events, names)

    def describe(self, view: Skirmish, names: Sequence[str]) -> list[str]:
        return position.describe(view, names)

    def describe_ground(self, view: Skirmish, names: Sequence[str]) -> list[str]:
        return position.bare_table(view, names)


ARTIST = AntaresArtist()
