"""Text in the bundled fonts."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache
from importlib.resources import files

from PIL import Image, ImageDraw, ImageFont

from render.language.words import tr
from render.palette import Colour

_NOT_IN_THE_FONT = "\uffff"
_LEADING = 1.2
_NUMBER = re.compile(r" \(\d\)$")
_EAST_ASIAN = re.compile("([\u3000-\u318e\u4e00-\u9fff\uac00-\ud7a3]+)")
_ALL_BUT_JAMO = re.compile("[^\u3131-\u3163\u3165-\u318e]+")


def _opened(name: str, size: int) -> ImageFont.FreeTypeFont:
    # Given bytes in place of a path, Pillow would keep a copy of them for each size.
    path = str(files("render").joinpath("assets", name))
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    return _opened("NotoSans-Bold.ttf", size)


@lru_cache(maxsize=4)
def _east_asian_font(size: int) -> ImageFont.FreeTypeFont:
    return _opened("NotoSansCJK-Bold.otf", size)


def _runs(text: str, size: int) -> list[tuple[str, ImageFont.FreeTypeFont]]:
    """Split a text where it changes font. The large one is opened only for a text that needs it."""
    runs = enumerate(_EAST_ASIAN.split(text))
    return [(run, _east_asian_font(size) if n % 2 else _font(size)) for n, run in runs if run]


@lru_cache(maxsize=2048)
def width(text: str, size: int) -> int:
    return round(sum(font.getlength(run) for run, font in _runs(text, size)))


@lru_cache(maxsize=2048)
def _mask(text: str, size: int) -> Image.Image:
    """Return the text's ink. Its `offset` is from the text's start, at the middle of a capital."""
    box, left = Image.new("L", (width(text, size) + 4, 2 * size)), 2
    for run, font in _runs(text, size):
        ImageDraw.Draw(box).text((left, round(size * 1.36)), run, 255, font, "ls")
        left += width(run, size)
    ink = box.getbbox() or (0, 0, 1, 1)
    mask = box.crop(ink)
    mask.info["offset"] = ink[0] - 2, ink[1] - size
    return mask


def write(
    image: Image.Image, at: tuple[int, int], text: str, size: int, colour: Colour, align: float = 0
) -> None:
    """Write centred on the height of `at`. `align` is 0 to start there and 1 to end there."""
    mask = _mask(text, size)
    (x, y), (right, down) = at, mask.info["offset"]
    image.paste(colour, (x - round(align * width(text, size)) + right, y + down), mask)


def largest_size(text: str, size: int, room: int) -> int:
    """Return the largest size, up to `size`, at which the text fits."""
    return next((s for s in range(size, 1, -1) if width(text, s) <= room), 1)


def wrapped(text: str, size: int, room: int) -> list[str]:
    """Break a text at its spaces, into lines that fit. A word that is too long stands alone."""
    lines: list[str] = []
    for word in text.split(" "):
        if lines and width(f"{lines[-1]} {word}", size) <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def fitted(text: str, size: int, room: int, least: int) -> tuple[list[str], int]:
    """Return the whole of a text as lines that fit, and the size of their letters.

    It stays on one line while that needs letters no smaller than `least`. Else it is wrapped at
    that size, and shrinks further only if it would take more than two lines.
    """
    if width(text, least) <= room:
        return [text], largest_size(text, size, room)
    for smaller in range(least, 1, -1):
        broken = wrapped(text, smaller, room)
        if len(broken) <= 2 and all(width(line, smaller) <= room for line in broken):
            return broken, smaller
    return [text], 1


def write_lines(
    image: Image.Image,
    at: tuple[int, int],
    lines: Sequence[str],
    size: int,
    colour: Colour,
    align: float = 0,
) -> None:
    """Write lines under each other, as a block that is centred on the height of `at`."""
    pitch = round(size * _LEADING)
    top = at[1] - pitch * (len(lines) - 1) // 2
    for number, line in enumerate(lines):
        write(image, (at[0], top + number * pitch), line, size, colour, align)


def shortened(text: str, size: int, room: int) -> str:
    """Return as much of the text as fits, with an ellipsis where it was cut.

    A number in brackets at its end is kept, since that tells two players of one name apart.
    """
    number = found[0] if (found := _NUMBER.search(text)) else ""
    text = text.removesuffix(number)
    while len(text) > 1 and width(text + number, size) > room:
        text = text.removesuffix("…")[:-1].rstrip() + "…"
    return text + number


@lru_cache(maxsize=2048)
def _has_glyph(character: str) -> bool:
    [(_, font)] = _runs(character, 16)
    return bytes(font.getmask(character)) != bytes(font.getmask(_NOT_IN_THE_FONT))


def _plain(text: str) -> str:
    """Hangul's lone letters stay, since the fonts lack those that NFKC would put in their place."""
    return _ALL_BUT_JAMO.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)


def drawable(text: str) -> str:
    """Return what the fonts have of a text."""
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    form = _plain(text)
    kept = "".join(c for c in form if unicodedata.category(c)[0] not in "CM" and _has_glyph(c))
    return " ".join(kept.split())


def drawable_or(name: str, otherwise: str) -> str:
    """Return a unit's name, unless its author chose letters that the fonts lack."""
    return name if drawable(name) == name else otherwise


def can_draw(name: str) -> bool:
    """Whether the fonts have more than next to nothing of a player's name."""
    plain, shown = _plain(name), drawable(name)
    letters, had = (sum(map(str.isalnum, _NUMBER.sub("", text))) for text in (shown, plain))
    return letters >= min(2, had) and bool(_NUMBER.sub("", f" {shown}").strip())


def drawable_name(name: str, seat: int) -> str:
    """Return what the fonts have of a player's name, or else the seat's."""
    return drawable(name) if can_draw(name) else tr("Player {number}", number=seat + 1)


def short_names(names: Sequence[str], size: int, room: int) -> list[str]:
    """Return the players' names by seat, each drawable, cut to fit, and unlike the others."""
    whole = [drawable_name(name, seat) for seat, name in enumerate(names)]
    short = [shortened(name, size, room) for name in whole]
    return [
        name if short.count(name) == 1 else shortened(f"{whole[seat]} ({seat + 1})", size, room)
        for seat, name in enumerate(short)
    ]
