"""Short texts on rounded labels."""

from functools import lru_cache

from PIL import Image

from render.lettering import width, write
from render.palette import Colour
from render.shapes import layered, plate


@lru_cache(maxsize=1024)
def tag(text: str, size: int, fill: Colour, ink: Colour, *, edged: bool = True) -> Image.Image:
    height = round(size * 1.15)
    length = max(height, width(text, size) + size // 2)
    sprite = layered(
        (length, height),
        (plate(length, height, height // 2), ink if edged else fill),
        (plate(length - 2, height - 2, height // 2 - 1), fill),
    )
    write(sprite, (length // 2, height // 2), text, size, ink, 0.5)
    return sprite
