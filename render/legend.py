"""A legend: the very marks that a game's pictures use, each with its meaning."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from render.boards.arrows import lay_arrow
from render.boards.layout import Layout
from render.language.words import tr
from render.lettering import fitted, largest_size, write, write_lines
from render.palette import BACKGROUND, GOLD, MUTED, PANEL, PAPER, SEAT_COLOURS, Colour
from render.picture import Picture, finish
from render.shapes import badge, layered, overlay, plate, stamp
from rules.core.text.phrases import Words

_WIDTH, _HEADLINE, _ROW, _BOX, _MARGIN = 840, 60, 88, 78, 10
_COLUMN = _WIDTH // 2
_ROOM = _COLUMN - _BOX - 3 * _MARGIN


class Entry(NamedTuple):
    mark: Image.Image
    name: Words
    meaning: Words


def legend(title: Words, entries: Sequence[Entry]) -> Picture:
    """Set the entries in two columns. A meaning that is too long for one line takes two."""
    heading = str(title)
    image = Image.new(
        "RGB", (_WIDTH, _HEADLINE + math.ceil(len(entries) / 2) * _ROW + 6), BACKGROUND
    )
    write(
        image,
        (_MARGIN + 2, _HEADLINE // 2),
        heading,
        largest_size(heading, 30, _WIDTH - 3 * _MARGIN),
        GOLD,
    )
    for place, (mark, name, meaning) in enumerate(entries):
        row, column = divmod(place, 2)
        x, y = column * _COLUMN + _MARGIN + _BOX // 2, _HEADLINE + row * _ROW + _ROW // 2
        stamp(image, (x, y), plate(_BOX, _BOX, 12), PANEL)
        sprite = mark.convert("RGBA")
        sprite.thumbnail((_BOX - 6, _BOX - 6), Image.Resampling.LANCZOS)
        overlay(image, (x, y), sprite)
        _explain(image, (x + _BOX // 2 + _MARGIN + 2, y), str(name), str(meaning))
    return finish(image, " ".join([f"{title}.", *(f"{e.name}: {e.meaning}." for e in entries)]))


def _explain(image: Image.Image, at: tuple[int, int], name: str, meaning: str) -> None:
    (left, y), (lines, size) = at, fitted(meaning, 22, _ROOM, least=20)
    above, below = (16, 17) if len(lines) == 1 else (26, 15)
    write(image, (left, y - above), name, largest_size(name, 26, _ROOM), PAPER)
    write_lines(image, (left, y + below), lines, size, MUTED)


def tinted(mask: Image.Image, colour: Colour) -> Image.Image:
    return layered(mask.size, (mask, colour))


def line(colour: Colour, *, dashed: bool) -> Image.Image:
    """Return a short arrow."""
    image = Image.new("RGB", (_BOX - 8, _BOX // 2), PANEL)
    path = [(0, _BOX // 4), (_BOX - 12, _BOX // 4)]
    lay_arrow(image, Layout(image.size), path, colour, 20, dashed=dashed)
    return image


def players() -> Entry:
    """The entry that every legend begins with."""
    image = Image.new("RGB", (_BOX - 8, _BOX // 2), PANEL)
    for seat in range(2):
        stamp(image, (16 + 38 * seat, _BOX // 4), badge(seat, 32), SEAT_COLOURS[seat])
    return Entry(image, tr("Players"), tr("a shape and a colour each"))
