"""A war as the bot shows it: the board, or the battle that is being fought."""

from collections.abc import Sequence
from functools import partial

from render.artist import Artist, TurningPoint
from render.lettering import short_names
from render.picture import Drawing, Picture
from render.siege.battle.legend import dice_legend
from render.siege.battle.scene import Scene
from render.siege.battle.strikes import strikes_in
from render.siege.war import board, narration, position
from render.siege.war.legend import board_legend
from render.siege.war.turning_points import turning_points
from rules.siege.war.events import BattleBegan, BattleEnded, WarEvent
from rules.siege.war.state import War


class WarArtist(Artist[War, WarEvent]):
    def draw(self, view: War, events: Sequence[WarEvent], names: Sequence[str]) -> Picture:
        if (scene := position.scene(view)) is None:
            return board.draw(view, events, names)
        news = turning_points(view, events, short_names(names, 30, 260))
        return scene.draw(strikes_in(scene.battle, events, BattleBegan), names, news)

    def illustrate(self, events: Sequence[WarEvent], names: Sequence[str]) -> list[Drawing]:
        ended = (event for event in events if isinstance(event, BattleEnded))
        scenes = (Scene(e.battle, e.seats, position.battle_title(e.place)) for e in ended)
        return [partial(scene.draw, (), names) for scene in scenes]

    def draw_ground(self, view: War, names: Sequence[str]) -> Picture:
        return board.bare_board(view, names)

    def legend(self, view: War) -> Picture:
        return board_legend() if position.scene(view) is None else dice_legend()

    def narrate(self, view: War, events: Sequence[WarEvent], names: Sequence[str]) -> list[str]:
        return narration.narrate(view, events, names)

    def movements(self, view: War, events: Sequence[WarEvent], names: Sequence[str]) -> list[str]:
        return narration.movements(view, events, names)

    def turning_points(
        self, view: War, events: Sequence[WarEvent], names: Sequence[str]
    ) -> list[TurningPoint]:
        return turning_points(view, events, names)

    def describe(self, view: War, names: Sequence[str]) -> list[str]:
        scene = position.scene(view)
        return [*(scene.describe(names) if scene else ()), *position.describe(view, names)]

    def describe_ground(self, view: War, names: Sequence[str]) -> list[str]:
        return position.bare_board(view, names)
