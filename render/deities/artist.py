"""Deities as the bot shows it."""

from collections.abc import Sequence
from functools import partial

from render.antares.pictures.legend import battlefield_legend
from render.artist import Artist, TurningPoint
from render.deities.pictures import maps
from render.deities.pictures.battles import battle_picture
from render.deities.pictures.legend import map_legend
from render.deities.pictures.post import post_picture
from render.deities.text import engagements, narration, position
from render.deities.text.movements import movements
from render.deities.text.turning_points import turning_points
from render.picture import Drawing, Picture
from render.siege.battle.legend import dice_legend
from rules.deities.model.events import Fought, News
from rules.deities.world.view import WorldView


class DeitiesArtist(Artist[WorldView, News]):
    def draw(self, view: WorldView, events: Sequence[News], names: Sequence[str]) -> Picture:
        return engagements.picture(view, events, names) or maps.whole_map(view, events, names)

    def draw_post(self, view: WorldView, events: Sequence[News], names: Sequence[str]) -> Picture:
        return engagements.picture(view, events, names) or post_picture(view, events, names)

    def illustrate(self, events: Sequence[News], names: Sequence[str]) -> list[Drawing]:
        battles = (news.fact for news in events if isinstance(news.fact, Fought))
        return [partial(battle_picture, battle, names) for battle in battles]

    def draw_ground(self, view: WorldView, names: Sequence[str]) -> Picture:
        return maps.bare_map(view, names)

    def legend(self, view: WorldView) -> Picture:
        rules = view.world.rules
        if (battle := view.world.battle) and battle.dice:
            return dice_legend(weights=rules.by_hand is not None)
        return (
            battlefield_legend(rules.antares) if battle and battle.skirmish else map_legend(rules)
        )

    def narrate(self, view: WorldView, events: Sequence[News], names: Sequence[str]) -> list[str]:
        return narration.narrate(view, events, names)

    def movements(self, view: WorldView, events: Sequence[News], names: Sequence[str]) -> list[str]:
        return movements(view, events, names)

    def turning_points(
        self, view: WorldView, events: Sequence[News], names: Sequence[str]
    ) -> list[TurningPoint]:
        return turning_points(view, (news.fact for news in events), names)

    def describe(self, view: WorldView, names: Sequence[str]) -> list[str]:
        return [*engagements.describe(view, names), *position.describe(view, names)]

    def describe_ground(self, view: WorldView, names: Sequence[str]) -> list[str]:
        return position.bare_map(view, names)


ARTIST = DeitiesArtist()
