"""What is written in pictures, and whether it fits."""

import functools
import gc
from contextlib import contextmanager
from itertools import combinations
from typing import NamedTuple
from unittest.mock import patch

from PIL import Image

from render import lettering


class Written(NamedTuple):
    text: str
    size: int
    box: tuple[int, int, int, int]
    """Of its ink."""
    image: Image.Image


@functools.cache
def _caches():
    kind = type(lettering.width)
    found = (each for each in gc.get_objects() if isinstance(each, kind))
    return [c for c in found if c.__module__.startswith("render.") and c is not lettering._font]


def forget_drawings():
    for cache in _caches():
        cache.cache_clear()


@contextmanager
def recording():
    """Yield a list of all that is then written. What was cached before is not written again."""
    written, texts, mask, paste = [], {}, lettering._mask, Image.Image.paste

    def noting_mask(text, size):
        made = mask(text, size)
        texts[id(made)] = text, size, made
        return made

    def noting_paste(image, what, box=None, mask=None):
        if id(mask) in texts and (ink := mask.getbbox()):
            x, y = box[:2]
            box_ = x + ink[0], y + ink[1], x + ink[2], y + ink[3]
            written.append(Written(*texts[id(mask)][:2], box_, image))
        paste(image, what, box, mask)

    with (
        patch.object(lettering, "_mask", noting_mask),
        patch.object(Image.Image, "paste", noting_paste),
    ):
        yield written


def misfits(written):
    """Return the words that leave their image, or run into other words on it."""
    words = [each for each in written if sum(map(str.isalpha, each.text)) > 1]
    found = [
        f"{w.text!r} leaves its image"
        for w in words
        if w.box[0] < 0 or w.box[2] > w.image.width or w.box[3] > w.image.height
    ]
    for one, other in combinations(words, 2):
        across = min(one.box[2], other.box[2]) - max(one.box[0], other.box[0])
        down = min(one.box[3], other.box[3]) - max(one.box[1], other.box[1])
        # The same words twice are a shadow or an outline.
        if (
            one.image is other.image
            and one.text != other.text
            and across > 0
            and down > one.size / 3
        ):
            found.append(f"{one.text!r} runs into {other.text!r}")
    return found
