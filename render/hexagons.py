"""Hexagons that stand on a point. A hexagon's size is the distance to the next in its row."""

import math
from collections.abc import Iterator
from functools import lru_cache

from PIL import Image, ImageDraw


def radius(size: float) -> float:
    return size / math.sqrt(3)


def corners(x: float, y: float, reach: float) -> Iterator[tuple[float, float]]:
    for corner in range(6):
        angle = math.tau * corner / 6
        yield x + reach * math.sin(angle), y - reach * math.cos(angle)


@lru_cache(maxsize=64)
def hexagon(size: int, inset: int = 0, outline: int = 0) -> Image.Image:
    """Return a mask: filled, or only an outline of that thickness."""
    reach, scale = radius(size), 4
    length = 2 * math.ceil(reach + 1)
    mask = Image.new("L", (length * scale,) * 2)
    pen, middle = ImageDraw.Draw(mask), length * scale / 2
    pen.polygon(list(corners(middle, middle, (reach - inset) * scale)), 255)
    if outline:
        pen.polygon(list(corners(middle, middle, (reach - inset - outline) * scale)), 0)
    return mask.reduce(scale)
