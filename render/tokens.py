"""A unit on a board, in every game: its icon inside its owner's shape and colour."""

from functools import lru_cache

from PIL import Image

from render.palette import INK, PAPER, Colour, blend
from render.shapes import badge, icon, layered


@lru_cache(maxsize=512)
def token(
    shape: int, colour: Colour, figure: str, size: int, ink: Colour | None = None
) -> Image.Image:
    """`shape` is a seat's number. The figure is a pale `colour`, unless it has an `ink`."""
    rim = max(2, size // 13)
    return layered(
        (size, size),
        (badge(shape, size), INK),
        (badge(shape, size - 2), colour),
        (badge(shape, size - 2 - 2 * rim), blend(INK, colour, 0.1)),
        (icon(figure, size * 2 // 3), ink or blend(colour, PAPER, 0.75)),
    )
