"""A finished picture."""

from collections.abc import Callable
from io import BytesIO
from typing import NamedTuple

from PIL.Image import Image

SUFFIX = ".jpg"
_QUALITIES = ((2_000_000, 52), (1_320_000, 62), (950_000, 72), (0, 85))
"""By the least number of pixels. A larger picture is shown smaller, which hides its faults."""
_HEAVY, _LEAST_QUALITY = 300_000, 45
LONGEST_ALT_TEXT = 1024


class Picture(NamedTuple):
    data: bytes
    alt_text: str
    suffix: str = SUFFIX


Drawing = Callable[[], Picture]
"""A picture yet to be drawn. It may go to another process, so it is a `partial`, not a closure."""


def finish(image: Image, alt_text: str) -> Picture:
    """Encode as JPEG. On these pictures it looks as WebP does, in a fifth of the time."""
    pixels = image.width * image.height
    quality = next(quality for least, quality in _QUALITIES if pixels >= least)
    data = _jpeg(image, quality, optimize=False)
    if len(data) > _HEAVY:
        # This saves a tenth of the bytes, in twice the time.
        data = _jpeg(image, quality, optimize=True)
    if len(data) > _HEAVY and quality > _LEAST_QUALITY:
        data = _jpeg(image, max(_LEAST_QUALITY, quality - 20), optimize=True)
    if len(alt_text) > LONGEST_ALT_TEXT:
        alt_text = alt_text[: LONGEST_ALT_TEXT - 1] + "…"
    return Picture(data, alt_text)


def _jpeg(image: Image, quality: int, *, optimize: bool) -> bytes:
    encoded = BytesIO()
    image.save(encoded, "JPEG", quality=quality, optimize=optimize)
    return encoded.getvalue()
