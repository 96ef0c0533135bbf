"""A turn's headlines, across the top of its picture."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from render.artist import TurningPoint
from render.language.words import tr_n
from render.lettering import fitted, width, write_lines
from render.palette import BACKGROUND, CRIMSON, GOLD, PAPER
from render.shapes import icon, stamp
from render.strips import stacked

_MOST = 3
_WIDTH = 900
"""The sizes below are for a picture of this width, and grow with it."""
_HEIGHT, _GAP, _NOTCH, _LETTERS, _LEAST_LETTERS = 50, 6, 18, 30, 23


def ribbons(points: Sequence[TurningPoint], length: int) -> list[Image.Image]:
    """Return a strip for each of the heaviest points. The last counts those that are left out."""
    shown = sorted(points, key=lambda point: -point.weight)[:_MOST]
    if left_out := len(points) - len(shown):
        more = tr_n("(+{count} more)", "(+{count} more)", left_out)
        shown[-1] = shown[-1]._replace(text=f"{shown[-1].text} {more}")
    return [_ribbon(point, length) for point in shown]


def headed(image: Image.Image, points: Sequence[TurningPoint]) -> Image.Image:
    """Put the ribbons above a picture that has no place of its own for them."""
    return stacked([*ribbons(points, image.width), image], _GAP) if points else image


def in_words(points: Sequence[TurningPoint]) -> list[str]:
    """Return the ribbons' headlines as sentences, for the alt text."""
    return [f"{point.text}." for point in sorted(points, key=lambda point: -point.weight)[:_MOST]]


def _ribbon(point: TurningPoint, length: int) -> Image.Image:
    height, gap, notch, letters, least = (
        size * length // _WIDTH for size in (_HEIGHT, _GAP, _NOTCH, _LETTERS, _LEAST_LETTERS)
    )
    lines, size = fitted(point.text, letters, length - 4 * notch - height, least)
    tall = height + (len(lines) - 1) * size
    strip, middle = Image.new("RGB", (length, tall + gap), BACKGROUND), tall // 2
    left, right, foot = 8, length - 9, tall - 1
    pen = ImageDraw.Draw(strip)
    ends = (right, 0), (right - notch, middle), (right, foot), (left, foot), (left + notch, middle)
    pen.polygon([(left, 0), *ends], CRIMSON)
    for y in (0, foot - 1):
        pen.rectangle((left, y, right, y + 1), GOLD)
    x = (length - max(width(line, size) for line in lines) - height) // 2
    stamp(strip, (x + height // 2 - gap, middle), icon(point.figure, height * 3 // 4), GOLD)
    write_lines(strip, (x + height, middle), lines, size, PAPER)
    return strip
