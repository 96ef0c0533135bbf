"""What stands on a board, alike in every game."""

from functools import lru_cache

from PIL import Image

from render.palette import CRIMSON, INK, PAPER, Colour, blend
from render.shapes import badge, disc, icon, layered


@lru_cache(maxsize=512)
def token(
    shape: int, colour: Colour, figure: str, size: int, ink: Colour | None = None
) -> Image.Image:
    """Return a unit's figure in the shape of a seat.

    Every second seat's is dark on light, which tells two sides apart without any colour. One with
    an `ink` of its own is always on dark.
    """
    rim, light = max(2, size // 13), shape % 2 and ink is None
    ground = blend(colour, PAPER, 0.45) if light else blend(INK, colour, 0.1)
    return layered(
        (size, size),
        (badge(shape, size), INK),
        (badge(shape, size - (2 * rim if light else 2)), colour),
        (badge(shape, size - 2 - 2 * rim), ground),
        (icon(figure, size * 2 // 3), INK if light else ink or blend(colour, PAPER, 0.75)),
    )


@lru_cache(maxsize=16)
def clash(size: int, figure: str = "crossed-swords") -> Image.Image:
    """Return the mark of a place where there has just been a battle."""
    emblem = icon(figure, round(size * 0.68))
    return layered((size, size), (disc(size), PAPER), (disc(size - 4), CRIMSON), (emblem, PAPER))
