"""Arrows on a board, edged with ink so that they show on any ground."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from PIL import Image, ImageDraw

from render.boards.courses import Course, Line, find_course, unit_vector
from render.boards.layout import Layout
from render.palette import INK, PAPER, Colour, blend
from render.shapes import Point

_OVERSAMPLING, _EDGE = 2, 1.8
_STRETCH, _DASH, _LAP = 16, 4, 4
"""A length, counted in points of the shaft."""

Shapes = list[list[complex]]
Stretch = tuple[Point, Image.Image]


def lay_arrow(
    image: Image.Image,
    layout: Layout,
    path: Sequence[Point],
    colour: Colour,
    head: float,
    *,
    dashed: bool = False,
) -> None:
    """Draw an arrow whose head is `head` pixels long, or a smaller one where that has no room."""
    if (course := find_course(layout, path, head)) is None:
        return
    layout.keep_clear(course.origin, course.head)
    (x, y), short = course.origin, len(course.shaft) <= _STRETCH
    masks = (_short_masks if short else _masks)(course._replace(origin=(0, 0)), dashed)
    for (left, top), mask in masks:
        shaded = mask.copy()
        shaded.putpalette(_shades(colour), "RGBA")
        sprite = shaded.convert("RGBA")
        image.paste(sprite, (x + left, y + top), sprite)


def pale(colour: Colour) -> Colour:
    """Return a side's colour as its arrows have it, to stand out from its own land."""
    return blend(colour, PAPER, 0.66)


def _masks(course: Course, dashed: bool) -> list[Stretch]:
    """Return an arrow a stretch at a time, so that a long slanting one has few pixels to draw."""
    shaft, tip = course.shaft, course.tip
    half, line, last = abs(tip - shaft[-1]) * 0.19, (shaft[0], *shaft, tip), len(shaft) - 1
    ways = [unit_vector(after - before) for before, after in zip(line, line[2:], strict=False)]

    def band(first: int, end: int, grow: float) -> list[complex]:
        """Outline part of the shaft. A solid one swells, which tells its direction all along."""
        left, right = [], []
        for n in (*range(first, end, 2), end):
            at = shaft[n] + ways[n] * ((grow + 0.6) * (n == end) - grow * (n == first))
            side = (
                ways[n] * 1j * (grow + half * (0.7 if dashed else 0.5 + 0.5 * (n + 1) / (last + 1)))
            )
            left.append(at + side)
            right.append(at - side)
        return left + right[::-1]

    def shapes(first: int, end: int, grow: float) -> Shapes:
        dashes = [(max(0, n - _DASH // 2), n) for n in range(end, first, -_DASH)]
        bands = [band(*run, grow) for run in (dashes if dashed else [(first, end)])]
        return [*bands, _grown(course.head, grow)] if end == last else bands

    stretches = []
    for end in range(last, 0, -_STRETCH) or [0]:
        first = max(0, end - _STRETCH)
        own = shapes(first, end, _EDGE)
        # A solid shaft is drawn on past the stretch's bounds, so that no joint shows.
        span = (first, end) if dashed else (max(0, first - _LAP), min(last, end + _LAP))
        edges = own if span == (first, end) else shapes(*span, _EDGE)
        stretches.append(_stretch(own, edges, shapes(*span, 0)))
    return stretches


_short_masks = lru_cache(maxsize=256)(_masks)
"""A step from one tile to the next looks the same wherever it is made."""


def _grown(head: Line, grow: float) -> list[complex]:
    left, tip, right = head
    back = unit_vector(tip - (left + right) / 2) * grow
    return [left - back + back * 1.7j, tip + 2 * back, right - back - back * 1.7j]


def _stretch(bounds: Shapes, edges: Shapes, fills: Shapes) -> Stretch:
    xs, ys = zip(*_pairs(at for shape in bounds for at in shape), strict=True)
    left, top = int(min(xs)) - 1, int(min(ys)) - 1
    size = (int(max(xs)) + 2 - left) * _OVERSAMPLING, (int(max(ys)) + 2 - top) * _OVERSAMPLING
    mask, corner = Image.new("L", size), complex(left, top)
    pen = ImageDraw.Draw(mask)
    for shapes, level in ((edges, 128), (fills, 255)):
        for shape in shapes:
            pen.polygon(_pairs((at - corner) * _OVERSAMPLING for at in shape), level)
    return (left, top), mask.reduce(_OVERSAMPLING)


@lru_cache(maxsize=16)
def _shades(colour: Colour) -> bytes:
    """Return a palette that goes from clear to ink, and from ink to the colour."""
    edge = [(*INK, 2 * level) for level in range(128)]
    fill = [(*blend(INK, colour, level / 127), 255) for level in range(128)]
    return bytes(band for shade in (*edge, *fill) for band in shade)


def _pairs(points: Iterable[complex]) -> list[tuple[float, float]]:
    return [(at.real, at.imag) for at in points]
