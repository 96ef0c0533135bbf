"""The whole table, and a close-up for giving an order."""

from collections.abc import Collection, Sequence

from msgspec import Struct
from PIL import Image

from render import ribbons
from render.antares.pictures import actions, bars, ground, marks, tokens
from render.antares.pictures.window import Window
from render.antares.text import position
from render.artist import TurningPoint
from render.boards.layout import Layout
from render.language.words import tr
from render.lettering import drawable_name, short_names, shortened, width, write
from render.palette import GOLD, MUTED, PAPER
from render.picture import Picture, finish
from render.strips import headed, stacked
from rules.antares.model import hexes
from rules.antares.model.events import Acted, AntaresEvent, Retired, Volley
from rules.antares.model.hexes import COLUMNS, HEXES, ROWS, Hex
from rules.antares.model.state import CLOSE, SEATS, Phase, Skirmish
from rules.antares.turn import deployment

_HEADLINE, _GAP = 52, 8
_CLOSE_COLUMNS, _CLOSE_ROWS = 12, 9


class Aids(Struct, frozen=True):
    """What a close-up marks."""

    focus: Hex
    """The hex from which sight and the firefight range are shown."""
    near: Collection[Hex] = ()
    far: Collection[Hex] = ()
    """Hexes to choose from. The `far` ones take a Manoeuvre."""
    targets: Sequence[Hex] = ()
    alert: Sequence[Hex] = ()
    """Enemies who could react."""


def whole_battlefield(
    skirmish: Skirmish,
    events: Sequence[AntaresEvent],
    names: Sequence[str],
    news: Sequence[TurningPoint] = (),
    name: str = "",
) -> Picture:
    events = actions.latest(events)
    board = _board(skirmish, Window(*_in_play(skirmish, events)), events)
    length = board.width
    north, south = (bars.side_bar(skirmish, s, names[s], length - 2 * _GAP) for s in SEATS)
    image = stacked((north, board, south, bars.key_line(length)), _HEADLINE, 4)
    _headline(image, skirmish, names, position.title(skirmish, name))
    words = [*ribbons.in_words(news), *position.overview(skirmish, names)]
    return finish(ribbons.headed(image, news), " ".join(words))


def _headline(image: Image.Image, skirmish: Skirmish, names: Sequence[str], title: str) -> None:
    """Write the game turn on the left and who is up on the right, as large as both fit."""
    length, middle = image.width, _HEADLINE // 2
    short = [
        shortened(drawable_name(names[s], skirmish.players[s]), 28, length // 5) for s in SEATS
    ]
    standing = position.standing(skirmish, short)
    fitting = (s for s in range(28, 12, -1) if width(title, s) + width(standing, s) < length - 44)
    size = next(fitting, 12)
    write(image, (12, middle), title, size, MUTED)
    colour = GOLD if skirmish.phase is Phase.OVER else PAPER
    write(image, (length - 12, middle), standing, size, colour, 1)


def bare_table(skirmish: Skirmish, names: Sequence[str]) -> Picture:
    board = _board(skirmish, Window(range(COLUMNS), range(ROWS)), ())
    north, south = short_names(names, 28, board.width // 4)
    sides = tr("North: {north} · South: {south}", north=north, south=south)
    image = headed(board, position.title(skirmish), sides)
    return finish(image, " ".join(position.bare_table(skirmish, names)))


def _in_play(skirmish: Skirmish, events: Sequence[AntaresEvent]) -> tuple[range, range]:
    """Return the columns and rows to show. A fight that fits a close-up gets one's larger scale."""
    places = [unit.at for unit in skirmish.units.values()]
    places += [at for objective in skirmish.battlefield.objectives for at in objective]
    for event in events:
        if isinstance(event, Acted | Retired):
            places += event.path
        elif isinstance(event, Volley):
            places += [event.unit.at, event.target.at]
    if skirmish.game_turn and skirmish.battlefield.objectives:
        columns = _span([at % COLUMNS for at in places], _CLOSE_COLUMNS, COLUMNS)
        rows = _span([at // COLUMNS for at in places], _CLOSE_ROWS, ROWS)
        if len(columns) == _CLOSE_COLUMNS:
            return columns, rows
    return range(COLUMNS), range(ROWS)


def close_up(skirmish: Skirmish, aids: Aids) -> Picture:
    """Show the hexes around the focus, and as many more as hold something that is marked."""
    marked = [aids.focus, *aids.targets, *aids.alert]
    marked += [at for at in HEXES if at in aids.far or hexes.inches(at, aids.focus) <= CLOSE]
    columns = _span([at % COLUMNS for at in marked], _CLOSE_COLUMNS, COLUMNS)
    rows = _span([at // COLUMNS for at in marked], _CLOSE_ROWS, ROWS)
    image = _board(skirmish, Window(columns, rows), (), aids)
    return finish(image, " ".join(position.surroundings(skirmish, aids.focus)))


def _span(needed: list[int], least: int, limit: int) -> range:
    length = max(least, max(needed) - min(needed) + 1)
    start = max(0, min((min(needed) + max(needed) + 1 - length) // 2, limit - length))
    return range(start, start + length)


def _board(
    skirmish: Skirmish, window: Window, events: Sequence[AntaresEvent], aids: Aids | None = None
) -> Image.Image:
    battlefield = skirmish.battlefield
    image = window.cut(ground.terrain(battlefield.ground))
    layout = Layout(image.size)
    units = [unit for unit in skirmish.units.values() if window.shows(unit.at)]
    for unit in units:
        tokens.place_plate(layout, window.at(unit.at), unit, skirmish.players[unit.seat])
    if aids is not None:
        marks.place_reach(layout, window, aids.near, aids.far)
    for unit in units:
        tokens.place_token(layout, window.at(unit.at), unit, skirmish.players[unit.seat])
    actions.place_marks(layout, window, skirmish, events)
    marks.place_alerts(layout, window, aids.alert if aids else ())

    ground.wipe_names(image, battlefield.ground, layout, window.origin)
    marks.lay_objectives(image, window, skirmish)
    if skirmish.phase is Phase.SET_UP:
        zones = {at for seat in SEATS for at in deployment.zone(battlefield, seat)}
        marks.outline(image, window, zones)
    if aids is not None:
        marks.shade(image, window, (at for at in HEXES if not battlefield.in_sight(aids.focus, at)))
        marks.outline(image, window, {at for at in HEXES if hexes.inches(aids.focus, at) <= CLOSE})
        marks.ring(image, window, aids.targets, hostile=True)
        marks.ring(image, window, [aids.focus], hostile=False)
    actions.lay_arrows(image, layout, window, skirmish, events)
    layout.lay(image)
    return window.framed(image)
