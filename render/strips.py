"""The strips that go above and below every board: players' plates, and a key."""

import math
from collections.abc import Sequence
from functools import lru_cache

from PIL import Image

from render.lettering import largest_size, width, write
from render.palette import BACKGROUND, GOLD, MUTED, PANEL, PAPER, Colour, blend
from render.shapes import overlay, plate
from rules.core.text.phrases import Words

Size = tuple[int, int]

_KEY_HEIGHT, _LEAST_GAP = 46, 4
_RADIUS, _RIM, _END = 14, 3, 20


def nameplate(size: Size, colour: Colour, *, lit: bool, won: bool = False) -> Image.Image:
    """Return a player's empty plate. It is `lit` while they are up, or once they have `won`."""
    length, height = size
    left, right = _ends(height, colour, lit or won, won)
    strip = Image.new("RGB", size, blend(PANEL, colour, 0.16 if lit or won else 0))
    if lit or won:
        for top in (0, height - _RIM):
            strip.paste(GOLD if won else colour, (0, top, length, top + _RIM))
    strip.paste(left)
    strip.paste(right, (length - _END, 0))
    return strip


@lru_cache(maxsize=64)
def _ends(height: int, colour: Colour, lit: bool, won: bool) -> tuple[Image.Image, Image.Image]:
    size = 2 * _END, height
    short = Image.new("RGB", size, BACKGROUND)
    short.paste(blend(PANEL, colour, 0.16 if lit else 0), mask=plate(*size, _RADIUS))
    if lit:
        short.paste(GOLD if won else colour, mask=plate(*size, _RADIUS, _RIM))
    return short.crop((0, 0, _END, height)), short.crop((_END, 0, *size))


def key(entries: Sequence[tuple[Image.Image, Words]], length: int, size: int) -> Image.Image:
    """Return marks, each with its word: on one line, or on as few more as they need."""
    worded = [(mark, str(word)) for mark, word in entries]
    for count in range(1, len(worded) + 1):
        each = math.ceil(len(worded) / count)
        lines = [worded[start : start + each] for start in range(0, len(worded), each)]
        if all(sum(_spans(line, size)) + _LEAST_GAP * (len(line) + 1) <= length for line in lines):
            return stacked([_key_line(line, length, size) for line in lines], 0)
    return _key_line(worded, length, size)


def _spans(entries: Sequence[tuple[Image.Image, str]], size: int) -> list[int]:
    return [mark.width + 5 + width(word, size) for mark, word in entries]


def _key_line(entries: Sequence[tuple[Image.Image, str]], length: int, size: int) -> Image.Image:
    strip, middle = Image.new("RGB", (length, _KEY_HEIGHT), BACKGROUND), _KEY_HEIGHT // 2
    spans = _spans(entries, size)
    gap = min(size, (length - sum(spans)) // (len(spans) + 1))
    x = (length - sum(spans) - gap * (len(spans) - 1)) // 2
    for (mark, word), span in zip(entries, spans, strict=True):
        overlay(strip, (x + mark.width // 2, middle), mark)
        write(strip, (x + mark.width + 5, middle), word, size, MUTED)
        x += span + gap
    return strip


def headed(body: Image.Image, title: Words, note: Words) -> Image.Image:
    """Set a title and a note above a picture, in letters that read at 400 pixels.

    The note goes below the title if there is no room beside it.
    """
    title, note = str(title), str(note)
    size, room = max(25, body.width // 36), body.width - 24
    drop = 0 if width(title, size) + size + width(note, size) <= room else size * 4 // 3
    image = stacked([body], 2 * size + drop)
    write(image, (12, size), title, largest_size(title, size, room), PAPER)
    left, align = (12, 0) if drop else (image.width - 12, 1)
    write(image, (left, size + drop), note, largest_size(note, size, room), MUTED, align)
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
