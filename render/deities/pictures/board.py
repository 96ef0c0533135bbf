"""Part of the map in full detail: its land, then its marks, and its pieces on top."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from PIL import Image

from render.boards.layout import Layout
from render.deities.pictures import marks, pieces
from render.deities.pictures.land import land
from render.deities.pictures.window import Window
from render.palette import CRIMSON, GOLD, INK, PAPER
from render.tags import tag
from render.tokens import clash
from rules.core.refusal import Refusal
from rules.deities.model.armies import Army
from rules.deities.model.events import Fact, Fought, News, RoundBegan
from rules.deities.model.grid import Tile, tiles
from rules.deities.orders.ways import Ways
from rules.deities.world.survey import Survey
from rules.deities.world.view import WorldView

_MOST_ARROWS = 24
"""Any more would hide the map."""


class Aids(NamedTuple):
    """What a close-up marks for giving an order."""

    focus: Tile | None = None
    army: Army | None = None
    site: Tile | None = None
    danger: Collection[Tile] = ()
    rallies: Collection[Tile] = ()


def latest(events: Sequence[News]) -> list[Fact]:
    """Return the facts of the last round or two, which is as many as a map can show."""
    facts = [news.fact for news in events]
    starts = [place for place, fact in enumerate(facts) if isinstance(fact, RoundBegan)]
    return facts[starts[-2] :] if len(starts) > 1 else facts


def board(
    window: Window, view: WorldView, facts: Sequence[Fact], aids: Aids | None = None
) -> Image.Image:
    aids, cities = aids or Aids(), view.world.cities
    survey = None if view.seat is None else Survey(view.world, view.seat)
    reach = targets = 0
    if survey and aids.army:
        ways = Ways(survey, aids.army)
        reach, targets = ways.within(aids.army.moves), ways.targets
    stacks = pieces.stacks_in(window, view)
    battles = sorted({f.tile for f in facts if isinstance(f, Fought) and window.shows(f.tile)})

    image = land(window, view)
    marks.lay_battles(image, window, [tile for tile in battles if tile in cities], 1.8)
    pieces.lay_towns(image, window, view)
    marks.lay_danger(image, window, aids.danger)
    marks.lay_battles(image, window, [tile for tile in battles if tile not in cities], 1.35)
    marks.lay_reach(image, window, reach, targets)
    if aids.focus is not None:
        marks.lay_focus(image, window, aids.focus)

    layout, size = Layout(image.size), window.size
    rallies = [tile for tile in aids.rallies if window.shows(tile)]
    attacks = [tile for tile in tiles(reach & targets) if window.shows(tile) and tile not in cities]
    numbered = {
        tile: own
        for tile, here in stacks.items()
        if not aids.army and (own := [a for stack in here for a in stack if a.owner == view.seat])
    }
    labelled = {*cities, *rallies, *attacks, *numbered}
    for tile, here in stacks.items():
        pieces.place_stacks(layout, window, tile, here, labelled=tile in labelled)
    for tile in attacks:
        name = tag(window.grid.name(tile), round(size * 0.28), CRIMSON, PAPER)
        pieces.place_label(layout, window, tile, name)
    vacant = {*tiles(reach & ~targets), *battles, aids.site} - {*stacks, *cities, aids.focus}
    for tile in sorted(tile for tile in vacant if tile is not None and window.shows(tile)):
        if tile == aids.site:
            sprite, up = marks.site(window.grid.name(tile), size), 0.0
        else:
            named = tag(window.grid.name(tile), round(size * 0.3), PAPER, INK)
            sprite, up = named if reach >> tile & 1 else clash(size // 2), 0.14 * (tile in rallies)
        layout.fit(sprite, [window.at(tile, 0, -up)])
    pieces.place_names(layout, window, view, rallies, reach & targets)
    for tile in sorted(set(rallies) - cities.keys()):
        pieces.place_label(layout, window, tile, marks.flag(round(size * 0.38)))
    for tile, own in sorted(numbered.items(), key=lambda item: item[0] in cities):
        pieces.place_numbers(layout, window, tile, own)

    marks.lay_journeys(image, layout, window, facts, _MOST_ARROWS)
    plans = _plans(survey) if survey else ()
    for plan in plans:
        marks.lay_path(image, layout, window, plan, GOLD)
    layout.lay(image)
    return image


def _plans(survey: Survey) -> Iterator[list[Tile]]:
    for army in survey.armies:
        if army.goal is not None:
            with suppress(Refusal):
                yield [army.tile, *Ways(survey, army).to(army.goal)]
