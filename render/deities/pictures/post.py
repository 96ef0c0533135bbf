"""A turn at a glance: its headlines, the map, and close-ups of where things happened.

It is one picture, since Discord shrinks and crops several to fit them into a grid.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PIL import Image

from render import ribbons
from render.boards.frame import RIM, RULER
from render.deities.pictures import scoreboard
from render.deities.pictures.board import Aids, board, latest
from render.deities.pictures.overview import FOR_FIGURES, overview, pointer
from render.deities.pictures.window import Window, span
from render.deities.text import position, race, reports
from render.deities.text.turning_points import slain_deities, turning_points
from render.deities.text.words import owner_name, place_name
from render.language.words import tr
from render.lettering import drawable_or, fitted, short_names, write_lines
from render.palette import BACKGROUND, PAPER
from render.picture import Picture, finish
from render.shapes import overlay
from render.strips import stacked
from rules.deities.abilities.records import CHOSEN
from rules.deities.model import events
from rules.deities.model.claims import BY_FAITH, SITES
from rules.deities.model.events import CityChange, Fact, News
from rules.deities.model.grid import Tile, tiles
from rules.deities.model.terrain import Terrain
from rules.deities.world.view import WorldView

WIDTH = 920
_MARGIN, _CAPTION = 7, 46
_BOARD, _TALLEST = WIDTH - 2 * _MARGIN - RULER - RIM, 720
_TILES = (72, 60, 48, 42, 36, 28, 24, 20, 18)
_CLOSE_UPS = {1: (9, 3, 96), 2: (5, 3, 80)}
"""By how many there are: the columns and rows of each, and the size of a tile."""
_LEAST_COLUMNS, _LEAST_ROWS = 14, 9
_FIGHT = 100


class Scene(NamedTuple):
    """A place at which something happened."""

    tile: Tile
    caption: str
    weight: int


def post_picture(view: WorldView, news: Sequence[News], names: Sequence[str]) -> Picture:
    facts = latest(news)
    image, scenes = _laid_out(view, facts, names)
    title, *realms = position.overview(view, names)
    words = [
        title,
        *ribbons.in_words(turning_points(view, facts, names)),
        *(
            tr(
                "Close-up of {tile}: {caption}.",
                tile=view.world.grid.name(s.tile),
                caption=s.caption,
            )
            for s in scenes
        ),
    ]
    return finish(image, " ".join([*words, *realms]))


def _laid_out(
    view: WorldView, facts: Sequence[Fact], names: Sequence[str]
) -> tuple[Image.Image, list[Scene]]:
    """The strips are freed on return. They take as much memory as encoding does."""
    strips = [
        scoreboard.title(view, names, WIDTH),
        *ribbons.ribbons(turning_points(view, facts, short_names(names, 30, 260)), WIDTH),
    ]
    scenes = []
    if view.world.terms.fog and view.seat is None:
        strips.append(scoreboard.fog_bank(WIDTH))
    else:
        window = _known(view)
        # A map that has room for figures and arrows shows a march well enough, and in a game's
        # last picture a march would be taken for what has decided it.
        marches = window.size < FOR_FIGURES and view.world.winners is None
        notable = [fact for fact in facts if marches or not isinstance(fact, events.Marched)]
        scenes = chosen_scenes(view, notable, short_names(names, 24, 170))
        marked = [scene.tile for scene in scenes]
        strips.append(window.framed(overview(window, view, facts, marked), WIDTH - 2 * _MARGIN))
        strips += [_close_ups(view, facts, scenes)] if scenes else []
    strips.append(scoreboard.standings(view, names, WIDTH))
    return stacked(strips, 0), scenes


def _known(view: WorldView) -> Window:
    """Return the whole map, or under fog the part that has been explored, as large as fits."""
    grid = view.world.grid
    columns, rows = range(grid.width), range(grid.height)
    if view.world.terms.fog:
        seen = (t for t, letter in enumerate(view.world.terrain) if letter != Terrain.UNEXPLORED)
        if places := [grid.xy(tile) for tile in seen]:
            columns = _holding([x for x, _ in places], _LEAST_COLUMNS, grid.width)
            rows = _holding([y for _, y in places], _LEAST_ROWS, grid.height)
    most = min(_BOARD // len(columns), _TALLEST // len(rows))
    return Window(grid, columns, rows, next(size for size in _TILES if size <= most))


def _holding(needed: Sequence[int], least: int, limit: int) -> range:
    length = max(least, max(needed) - min(needed) + 1)
    return span((min(needed) + max(needed) + 1) // 2, length, limit)


def chosen_scenes(view: WorldView, facts: Sequence[Fact], names: Sequence[str]) -> list[Scene]:
    """Return the weightiest places that the viewer sees, none inside another's close-up."""
    found = (scene for fact in facts for scene in _scenes(view, fact, names))
    chosen: list[Scene] = []
    for scene in sorted(found, key=lambda scene: -scene.weight):
        if len(chosen) == max(_CLOSE_UPS):
            break
        shown = any(
            _window(view, other.tile, max(_CLOSE_UPS)).shows(scene.tile) for other in chosen
        )
        if view.sight >> scene.tile & 1 and not shown:
            chosen.append(scene)
    return chosen


def _scenes(view: WorldView, fact: Fact, names: Sequence[str]) -> Iterator[Scene]:
    for _, kind, tile in slain_deities(view, fact):
        deity, place = drawable_or(str(kind.label), tr("Deity")), place_name(view, tile)
        yield Scene(tile, tr("{deity} slain at {place}", deity=deity, place=place), 4 * _FIGHT)
    match fact:
        case events.Won():
            yield from _victory(view, fact, names)
        case events.CityChanged():
            yield from _city(fact, names[fact.owner])
        case events.Fought():
            fallen = len(fact.attackers.fallen) + len(fact.defenders.fallen)
            yield Scene(fact.tile, _battle(view, fact, names), _FIGHT + fallen)
        case events.AbilityUsed(ability, tile):
            if site := CHOSEN[ability].caption(place_name(view, tile)):
                yield Scene(tile, str(site), 2 * _FIGHT)
        case events.DemonCame(tile):
            yield Scene(tile, tr("A demon at {place}", place=place_name(view, tile)), _FIGHT // 4)
        case events.Marched(int(owner), (_, *_, tile), units):
            player, place = owner_name(owner, names), place_name(view, tile)
            caption = tr("{player} marches to {place}", player=player, place=place)
            yield Scene(tile, caption, len(units))


def _victory(view: WorldView, fact: events.Won, names: Sequence[str]) -> Iterator[Scene]:
    """A victory by faith is shown at the sites that have won it."""
    world = view.world
    for tile in tiles(world.heartland):
        owner = world.owner_of(tile)
        side = None if owner is None or owner not in fact.winners else world.civs[owner].side
        if side and BY_FAITH[side] is fact.victory and world.terrain[tile] == SITES[side]:
            yield Scene(tile, race.won(fact, names), 5 * _FIGHT)


def _city(fact: events.CityChanged, player: str) -> Iterator[Scene]:
    tile, city = fact.tile, fact.name
    match fact.change:
        case CityChange.TAKEN:
            caption = tr("{player} takes {city}", player=player, city=city)
            yield Scene(tile, caption, 3 * _FIGHT + fact.citizens)
        case CityChange.GONE:
            yield Scene(tile, tr("{city} is no more", city=city), 2 * _FIGHT)
        case CityChange.FOUNDED:
            yield Scene(tile, tr("{player} founds {city}", player=player, city=city), _FIGHT // 2)


def _battle(view: WorldView, fact: events.Fought, names: Sequence[str]) -> str:
    winner, _ = reports.winner_and_loser(fact) or (None, None)
    place = place_name(view, fact.tile)
    if winner is None:
        return tr("{clash} at {place}", clash=fact.clash.label, place=place)
    return tr("{player} wins at {place}", player=owner_name(winner, names), place=place)


def _window(view: WorldView, tile: Tile, among: int) -> Window:
    return Window.around(view.world.grid, tile, *_CLOSE_UPS[among])


def _close_ups(view: WorldView, facts: Sequence[Fact], scenes: Sequence[Scene]) -> Image.Image:
    share = (WIDTH - _MARGIN) // len(scenes)
    windows = [_window(view, scene.tile, len(scenes)) for scene in scenes]
    fights = {fact.tile for fact in facts if isinstance(fact, events.Fought)}
    # A blaze marks a fight well enough, and any other place gets a frame.
    aids = [Aids(None if scene.tile in fights else scene.tile) for scene in scenes]
    views = [
        window.framed(board(window, view, facts, marked), share - _MARGIN)
        for window, marked in zip(windows, aids, strict=True)
    ]
    strip = Image.new("RGB", (WIDTH, _CAPTION + views[0].height), BACKGROUND)
    for place, (scene, image) in enumerate(zip(scenes, views, strict=True)):
        x, y = _MARGIN + place * share, _CAPTION // 2 + 2
        strip.paste(image, (x, _CAPTION))
        overlay(strip, (x + 17, y), pointer(place))
        write_lines(strip, (x + 42, y), *fitted(scene.caption, 24, image.width - 42, 18), PAPER)
    return strip
