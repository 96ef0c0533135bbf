"""What stands on a board, alike in every game."""

from functools import lru_cache

from PIL import Image

from render.palette import CRIMSON, INK, PAPER, Colour, blend
from render.shapes import badge, disc, icon, layered


@lru_cache(maxsize=512)
def token(
    shape: int, colour: Colour, figure: str, size: int, ink: Colour | None = None
) -> Image.Image:
    """Return a unit's figure in the shape of a seat, and in a pale `colour` unless it has `ink`."""
    rim = max(2, size // 13)
    return layered(
        (size, size),
        (badge(shape, size), INK),
        (badge(shape, size - 2), colour),
        (badge(shape, size - 2 - 2 * rim), blend(INK, colour, 0.1)),
        (icon(figure, size * 2 // 3), ink or blend(colour, PAPER, 0.75)),
    )


@lru_cache(maxsize=16)
def clash(size: int, figure: str = "crossed-swords") -> Image.Image:
    """Return the mark of a place where there has just been a battle."""
    emblem = icon(figure, round(size * 0.68))
    return layered((size, size), (disc(size), PAPER), (disc(size - 4), CRIMSON), (emblem, PAPER))
