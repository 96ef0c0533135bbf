"""A finished picture."""

from io import BytesIO
from typing import NamedTuple

from PIL.Image import Image

SUFFIX = ".jpg"
_LARGE = 1_000_000
_LONGEST_ALT_TEXT = 1024


class Picture(NamedTuple):
    data: bytes
    alt_text: str
    suffix: str = SUFFIX


def finish(image: Image, alt_text: str) -> Picture:
    """Encode as JPEG. On these pictures it looks as WebP does, in a fifth of the time."""
    encoded = BytesIO()
    large = image.width * image.height > _LARGE
    image.save(encoded, "JPEG", quality=72 if large else 85, optimize=large)
    if len(alt_text) > _LONGEST_ALT_TEXT:
        alt_text = alt_text[: _LONGEST_ALT_TEXT - 1] + "…"
    return Picture(encoded.getvalue(), alt_text)
