"""A finished picture."""

from io import BytesIO
from typing import NamedTuple

from PIL.Image import Image

SUFFIX = ".webp"
_LONGEST_ALT_TEXT = 1024


class Picture(NamedTuple):
    data: bytes
    alt_text: str


def finish(image: Image, alt_text: str) -> Picture:
    """Encode as WebP at its fastest method: several times quicker and smaller than PNG."""
    encoded = BytesIO()
    image.save(encoded, "WEBP", quality=80, method=0)
    if len(alt_text) > _LONGEST_ALT_TEXT:
        alt_text = alt_text[: _LONGEST_ALT_TEXT - 1] + "…"
    return Picture(encoded.getvalue(), alt_text)
