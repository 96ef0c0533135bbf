"""The whole map with all that is on it, and a close-up of part of it."""

from collections.abc import Collection, Sequence

from PIL import Image

from render.deities.pictures import marks, scoreboard
from render.deities.pictures.board import Aids, board, latest
from render.deities.pictures.window import Window
from render.deities.text import position
from render.language.words import tr, tr_n
from render.palette import BACKGROUND
from render.picture import Picture, finish
from render.strips import headed, key, stacked
from rules.deities.model.armies import Army
from rules.deities.model.events import News
from rules.deities.model.grid import Tile
from rules.deities.world.view import WorldView

_WIDEST_BOARD, _TALLEST_BOARD, _NARROWEST = 1152, 864, 840
_TILES = (72, 60, 48, 36)
_CLOSE_COLUMNS, _CLOSE_ROWS = 11, 9


def whole_map(view: WorldView, events: Sequence[News], names: Sequence[str]) -> Picture:
    return finish(_laid_out(view, events, names), " ".join(position.overview(view, names)))


def _laid_out(view: WorldView, events: Sequence[News], names: Sequence[str]) -> Image.Image:
    """The strips are freed on return. They take as much memory as encoding does."""
    hidden = view.world.terms.fog and view.seat is None
    middle = scoreboard.fog_bank(_NARROWEST) if hidden else _all_tiles(view, events)
    length = max(_NARROWEST, middle.width + 16)
    top, bottom = scoreboard.title(view, names, length), scoreboard.standings(view, names, length)
    return stacked([top, middle, bottom], 0)


def bare_map(view: WorldView, names: Sequence[str]) -> Picture:
    grid, middle = view.world.grid, _all_tiles(view, ())
    margins = Image.new("RGB", (max(_NARROWEST, middle.width + 16), 8), BACKGROUND)
    size = f"{grid.width} × {grid.height}"
    title = tr_n("For {count} player", "For {count} players", len(names))
    image = headed(stacked([middle, margins], 0), title, size)
    return finish(image, " ".join(position.bare_map(view, names)))


def _all_tiles(view: WorldView, events: Sequence[News]) -> Image.Image:
    grid = view.world.grid
    most = min(_WIDEST_BOARD // grid.width, _TALLEST_BOARD // grid.height)
    size = next((size for size in _TILES if size <= most), _TILES[-1])
    window = Window(grid, range(grid.width), range(grid.height), size)
    return window.framed(board(window, view, latest(events)))


def close_up(
    view: WorldView,
    focus: Tile,
    names: Sequence[str],
    army: Army | None = None,
    events: Sequence[News] = (),
    site: Tile | None = None,
    danger: Collection[Tile] = (),
    rallies: Collection[Tile] = (),
) -> Picture:
    """Show the land around a tile, where an army can go this turn, and a site for a city.

    `danger` has the tiles that an enemy can attack next turn, and `rallies` the viewer's rally
    points.
    """
    high = max(_CLOSE_ROWS, 2 * army.moves + 1) if army else _CLOSE_ROWS
    window = Window.around(view.world.grid, focus, _CLOSE_COLUMNS, high, _TILES[0])
    aids = Aids(focus, army, site, danger, rallies)
    image = window.framed(board(window, view, latest(events), aids))
    explained = (
        (danger, marks.danger_swatch(36), tr("enemy can attack")),
        (rallies, marks.flag(36), tr("rally point")),
    )
    if entries := [(mark, word) for some, mark, word in explained if any(map(window.shows, some))]:
        image = stacked([image, key(entries, image.width, 26)], 0)
    return finish(image, " ".join(position.surroundings(view, focus, names)))
