"""A game's pictures as one animation."""

from collections.abc import Sequence
from io import BytesIO
from typing import TypeVar

from PIL import Image, ImageOps

from render.language.words import tr_n
from render.palette import BACKGROUND
from render.picture import Drawing, Picture, finish

T = TypeVar("T")

MOST_FRAMES = 48
_WIDTH, _TALLEST, _SMALLEST = 600, 750, 150
_FRAME_MS, _LAST_FRAME_MS = 900, 4000


def sampled(items: Sequence[T], most: int) -> list[T]:
    """Return at most so many, evenly spread, with the first and the last."""
    if len(items) <= most:
        return list(items)
    return [items[round(n * (len(items) - 1) / (most - 1))] for n in range(most)]


def frame(drawing: Drawing) -> Picture:
    """Draw a picture no larger than a replay shows it, since dozens are held at once."""
    with Image.open(BytesIO(drawing().data)) as image:
        width = min(_WIDTH, image.width)
        size = width, image.height * width // image.width
        return finish(image.resize(size, Image.Resampling.HAMMING), "")


def replay(pictures: Sequence[Picture], most_bytes: int) -> Picture:
    """Return a GIF, which every Discord client plays. It shrinks until it fits."""
    with Image.open(BytesIO(pictures[-1].data)) as last:
        size = _WIDTH, min(_TALLEST, _WIDTH * last.height // last.width)
    while len(data := _gif(pictures, size)) > most_bytes and size[0] > _SMALLEST:
        size = size[0] * 3 // 4, size[1] * 3 // 4
    told = tr_n(
        "The game replayed in {count} picture.",
        "The game replayed in {count} pictures.",
        len(pictures),
    )
    return Picture(data, told, ".gif")


def _gif(pictures: Sequence[Picture], size: tuple[int, int]) -> bytes:
    def in_palette(picture: Picture) -> Image.Image:
        with Image.open(BytesIO(picture.data)) as image:
            padded = ImageOps.pad(image, size, Image.Resampling.HAMMING, BACKGROUND)
        return padded.quantize(128, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)

    # Pillow keeps a copy of each frame, so ours are made only as it asks for them.
    frames = map(in_palette, pictures)
    durations = [*[_FRAME_MS] * (len(pictures) - 1), _LAST_FRAME_MS]
    encoded = BytesIO()
    next(frames).save(
        encoded, "GIF", save_all=True, append_images=frames, duration=durations, loop=0
    )
    return encoded.getvalue()
