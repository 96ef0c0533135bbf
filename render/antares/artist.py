"""Antares as the bot shows it."""

from collections.abc import Sequence

from render.antares import narration, pictures, position
from render.antares.legend import table_legend
from render.artist import Artist
from render.picture import Picture
from rules.antares.events import AntaresEvent
from rules.antares.state import Skirmish


class AntaresArtist(Artist[Skirmish, AntaresEvent]):
    def draw(self, view: Skirmish, events: Sequence[AntaresEvent], names: Sequence[str]) -> Picture:
        return pictures.whole_table(view, events, names)

    def legend(self, view: Skirmish) -> Picture:
        return table_legend()

    def narrate(
        self, view: Skirmish, events: Sequence[AntaresEvent], names: Sequence[str]
    ) -> list[str]:
        return narration.narrate(view, events, names)

    def describe(self, view: Skirmish, names: Sequence[str]) -> list[str]:
        return position.describe(view, names)


ARTIST = AntaresArtist()
