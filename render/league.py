"""A league's table."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from PIL import Image, ImageDraw

from render import lettering
from render.language.words import tr
from render.palette import BACKGROUND, GOLD, INK, LINE, MUTED, PANEL, PAPER
from render.picture import Picture, finish

_WIDTH, _MARGIN, _HEAD, _ROW = 800, 24, 172, 54
_TITLE, _TEXT, _SMALL = 44, 30, 24
_PLACE, _NAME = 50, 90
_COLUMNS = (484, 608, 768)
"""Where the record, the points and the tie-break end."""


class Line(NamedTuple):
    place: int
    name: str
    record: str
    points: str
    tie_break: str
    out: bool = False
    champion: bool = False


def league_table(title: str, subtitle: str, record: str, lines: Sequence[Line]) -> Picture:
    """Draw a page of a league's table. `record` heads the column of wins, draws and losses."""
    image = Image.new("RGB", (_WIDTH, _HEAD + _ROW * len(lines) + _MARGIN), BACKGROUND)
    draw, room = ImageDraw.Draw(image), _WIDTH - 2 * _MARGIN
    drawable = lettering.drawable(title) or tr("League")
    lettering.write(image, (_MARGIN, 46), lettering.shortened(drawable, _TITLE, room), _TITLE, GOLD)
    size = lettering.largest_size(subtitle, _TEXT, room)
    lettering.write(image, (_MARGIN, 96), subtitle, size, PAPER)
    heads = (record, tr("Points"), tr("Tie-break"))
    for (left, right), head in zip(pairwise((_NAME, *_COLUMNS)), heads, strict=True):
        size = lettering.largest_size(head, _SMALL, right - left - 10)
        lettering.write(image, (right, _HEAD - 24), head, size, MUTED, align=1)
    draw.line((_MARGIN, _HEAD - 2, _WIDTH - _MARGIN, _HEAD - 2), LINE, 2)
    for number, line in enumerate(lines):
        top = _HEAD + _ROW * number
        if line.champion or number % 2:
            box = (_MARGIN - 8, top + 2, _WIDTH - _MARGIN + 8, top + _ROW - 2)
            draw.rounded_rectangle(box, 10, GOLD if line.champion else PANEL)
        _write_line(image, line, top + _ROW // 2)
    told = "; ".join(f"{line.place}. {line.name}, {line.points}" for line in lines)
    return finish(image, f"{title}. {subtitle}. " + tr("Places and points: {places}.", places=told))


def _write_line(image: Image.Image, line: Line, y: int) -> None:
    strong = INK if line.champion else MUTED if line.out else PAPER
    faint = INK if line.champion else MUTED
    lettering.write(image, (_PLACE, y), str(line.place), _TEXT, faint, align=0.5)
    room = _COLUMNS[0] - lettering.width(line.record, _TEXT) - _MARGIN - _NAME
    name = lettering.drawable_name(line.name, line.place - 1)
    name = lettering.shortened(name, _TEXT, room)
    lettering.write(image, (_NAME, y), name, _TEXT, strong)
    if line.out:
        ImageDraw.Draw(image).line((_NAME, y, _NAME + lettering.width(name, _TEXT), y), MUTED, 2)
    cells = ((line.record, faint), (line.points, strong), (line.tie_break, faint))
    for right, (text, colour) in zip(_COLUMNS, cells, strict=True):
        lettering.write(image, (right, y), text, _TEXT, colour, align=1)
