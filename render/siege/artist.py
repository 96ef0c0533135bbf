"""Siege as the bot shows it. Each method hands on to the mode that is being played."""

from collections.abc import Sequence
from typing import Any

from render.artist import AnyArtist, Artist, TurningPoint
from render.picture import Drawing, Picture
from render.siege.duel.artist import DuelArtist
from render.siege.war.artist import WarArtist
from rules.siege.game import SiegeEvent, SiegeView
from rules.siege.war.state import War


def _artist(view: SiegeView) -> AnyArtist:
    return WarArtist() if isinstance(view, War) else DuelArtist()


class SiegeArtist(Artist[SiegeView, SiegeEvent]):
    def draw(self, view: SiegeView, events: Sequence[Any], names: Sequence[str]) -> Picture:
        return _artist(view).draw(view, events, names)

    def illustrate(self, events: Sequence[Any], names: Sequence[str]) -> list[Drawing]:
        return WarArtist().illustrate(events, names)

    def draw_ground(self, view: SiegeView, names: Sequence[str]) -> Picture:
        return _artist(view).draw_ground(view, names)

    def legend(self, view: SiegeView) -> Picture:
        return _artist(view).legend(view)

    def narrate(self, view: SiegeView, events: Sequence[Any], names: Sequence[str]) -> list[str]:
        return _artist(view).narrate(view, events, names)

    def movements(self, view: SiegeView, events: Sequence[Any], names: Sequence[str]) -> list[str]:
        return _artist(view).movements(view, events, names)

    def turning_points(
        self, view: SiegeView, events: Sequence[Any], names: Sequence[str]
    ) -> list[TurningPoint]:
        return _artist(view).turning_points(view, events, names)

    def describe(self, view: SiegeView, names: Sequence[str]) -> list[str]:
        return _artist(view).describe(view, names)

    def describe_ground(self, view: SiegeView, names: Sequence[str]) -> list[str]:
        return _artist(view).describe_ground(view, names)


ARTIST = SiegeArtist()
