"""A game's pictures as one animation."""

from collections.abc import Iterator, Sequence
from io import BytesIO
from typing import TypeVar

from PIL import GifImagePlugin, Image, ImageChops, ImageOps

from render.language.words import tr_n
from render.palette import BACKGROUND
from render.picture import Drawing, Picture, finish

T = TypeVar("T")

MOST_FRAMES = 48
_WIDTH, _TALLEST, _SMALLEST = 600, 750, 150
_FRAME_MS, _LAST_FRAME_MS = 900, 4000
_COLOURS = _CLEAR = 127
_NOTICEABLE = [0] * 6 + [255] * 250
"""By the difference in a colour's value. Less is the noise of JPEG."""
_END_OF_GIF = b";"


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


def _changes(pictures: Sequence[Picture], size: tuple[int, int]) -> Iterator[Image.Image]:
    """Yield each frame in a palette, and clear wherever the frames before it show the same."""
    shown = None
    for picture in pictures:
        with Image.open(BytesIO(picture.data)) as image:
            padded = ImageOps.pad(image, size, Image.Resampling.HAMMING, BACKGROUND)
        change = padded.quantize(_COLOURS, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
        if shown is None:
            shown = padded
        else:
            differs = ImageChops.difference(shown, padded).point(_NOTICEABLE * 3).convert("L")
            same = differs.point(lambda value: 0 if value else 255)
            shown = Image.composite(shown, padded, same)
            change.paste(_CLEAR, mask=same)
        change.putpalette(bytes(change.getpalette() or ()).ljust(3 * (_CLEAR + 1), b"\0"))
        yield change


def _gif(pictures: Sequence[Picture], size: tuple[int, int]) -> bytes:
    """Pillow's `save` would hold every frame until the last, which is over 20 MB."""
    parts, _ = GifImagePlugin.getheader(Image.new("P", size), info={"loop": 0})
    durations = [*[_FRAME_MS] * (len(pictures) - 1), _LAST_FRAME_MS]
    for change, duration in zip(_changes(pictures, size), durations, strict=True):
        parts += GifImagePlugin.getdata(
            change, duration=duration, transparency=_CLEAR, disposal=1, include_color_table=True
        )
    return b"".join([*parts, _END_OF_GIF])
