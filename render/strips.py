"""The strips that go above and below every board: players' plates, and a key."""

from collections.abc import Sequence
from functools import lru_cache

from PIL import Image

from render.lettering import width, write
from render.palette import BACKGROUND, GOLD, MUTED, PANEL, PAPER, Colour, blend
from render.shapes import overlay, plate

Size = tuple[int, int]

_KEY_HEIGHT = 46


def nameplate(size: Size, colour: Colour, *, lit: bool, won: bool = False) -> Image.Image:
    """Return a player's empty plate. It is `lit` while they are up, or once they have `won`."""
    return _nameplate(size, colour, lit or won, won).copy()


@lru_cache(maxsize=16)
def _nameplate(size: Size, colour: Colour, lit: bool, won: bool) -> Image.Image:
    strip = Image.new("RGB", size, BACKGROUND)
    strip.paste(blend(PANEL, colour, 0.16 if lit else 0), mask=plate(*size, 14))
    if lit:
        strip.paste(GOLD if won else colour, mask=plate(*size, 14, 3))
    return strip


def key(entries: Sequence[tuple[Image.Image, str]], length: int, size: int) -> Image.Image:
    """Return one line of marks, each with its word."""
    strip, middle = Image.new("RGB", (length, _KEY_HEIGHT), BACKGROUND), _KEY_HEIGHT // 2
    spans = [mark.width + 5 + width(word, size) for mark, word in entries]
    gap = min(size, (length - sum(spans)) // (len(spans) + 1))
    x = (length - sum(spans) - gap * (len(spans) - 1)) // 2
    for (mark, word), span in zip(entries, spans, strict=True):
        overlay(strip, (x + mark.width // 2, middle), mark)
        write(strip, (x + mark.width + 5, middle), word, size, MUTED)
        x += span + gap
    return strip


def headed(body: Image.Image, title: str, note: str) -> Image.Image:
    """Set a title and a note above a picture, in letters that read at 400 pixels."""
    size = max(25, body.width // 36)
    image = stacked([body], 2 * size)
    write(image, (12, size), title, size, PAPER)
    write(image, (image.width - 12, size), note, size, MUTED, 1)
    return image


def stacked(strips: Sequence[Image.Image], top: int, gap: int = 0) -> Image.Image:
    """Centre strips under each other, from `top` down and each with a `gap` below it."""
    length = max(strip.width for strip in strips)
    # Only what no strip covers is filled, since these are the largest images there are.
    image = Image.new("RGB", (length, top + sum(s.height + gap for s in strips)), None)
    image.paste(BACKGROUND, (0, 0, length, top))
    for strip in strips:
        left, bottom = (length - strip.width) // 2, top + strip.height
        image.paste(strip, (left, top))
        image.paste(BACKGROUND, (0, top, left, bottom))
        image.paste(BACKGROUND, (left + strip.width, top, length, bottom))
        image.paste(BACKGROUND, (0, bottom, length, bottom + gap))
        top = bottom + gap
    return image
