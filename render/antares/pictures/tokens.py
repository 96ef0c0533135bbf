"""A unit's token, and the marks of its status."""

from functools import lru_cache

from PIL import Image, ImageDraw

from render.boards.layout import Layout
from render.lettering import largest_size, write
from render.palette import BLOOD, INK, MUTED, PAPER, SEAT_COLOURS, Colour, blend
from render.shapes import Point, cross, disc, layered, plate, stamp
from render.tags import tag
from render.tokens import clash, token
from render.unit_icons import icon_of
from rules.antares.model.state import Status, Unit
from rules.core.text.phrases import Words, phrase_c

# Translators: one letter, on the marker of a unit that supports.
SUPPORTING = phrase_c("marker for Support", "S")
# Translators: one letter, on the marker of a unit that regroups.
REGROUPING = phrase_c("marker for Regroup", "R")
_MARK, _LETTERS = 28, 25
_PLATE_WIDTH, _PLATE_HEIGHT, _FOOT = 62, 23, 28
"""A plate's foot is so far below the centre of its hex."""
_TOKENS = (46, 32)
"""The sizes of a token. The larger reaches into the row above, unless that is taken."""
_STATUS_COLOURS: dict[Status, Colour] = {
    Status.ACTIVE: (90, 230, 130),
    Status.READY: PAPER,
    Status.EXHAUSTED: (255, 196, 60),
    Status.BROKEN: BLOOD,
}


def place_plate(layout: Layout, centre: Point, unit: Unit, seat: int) -> None:
    sprite = unit_plate(seat, unit.id, unit.health, unit.status)
    layout.put(sprite, (centre[0], centre[1] + _FOOT - _PLATE_HEIGHT // 2 - 1))


def place_token(layout: Layout, centre: Point, unit: Unit, seat: int) -> None:
    """Stand a token on its plate, with any marker beside it. Place all plates first."""
    faded = blend(SEAT_COLOURS[seat], MUTED, 0.75) if unit.shaken else None
    (x, y), letter = (
        centre,
        SUPPORTING if unit.supporting else REGROUPING if unit.regrouping else "",
    )
    foot = y + _FOOT - _PLATE_HEIGHT
    for size in (40, _TOKENS[-1]) if letter else _TOKENS:
        sprite = token(seat, SEAT_COLOURS[seat], icon_of(unit.type, unit.profile.icon), size, faded)
        if layout.fit(sprite, [(x - 11 * bool(letter), foot - size // 2)]):
            break
    if letter:
        layout.fit(marker(letter), [(x + 21, foot - 12)])


@lru_cache(maxsize=128)
def unit_plate(seat: int, letter: str, health: int, status: Status) -> Image.Image:
    """Return a unit's letter, its models or wounds left, and its status, side by side."""
    size, middle = (_PLATE_WIDTH, _PLATE_HEIGHT), _PLATE_HEIGHT // 2
    sprite = layered(size, (plate(*size, 5), INK))
    stamp(sprite, (12, middle), plate(22, _PLATE_HEIGHT - 2, 4), SEAT_COLOURS[seat])
    sprite.paste((*PAPER, 255), (23, 1, 42, _PLATE_HEIGHT - 1))
    for x, text, room in ((12, letter, 21), (32, str(health), 19)):
        write(sprite, (x, middle), text, largest_size(text, _LETTERS, room), INK, 0.5)
    stamp(sprite, (51, middle), _status_shape(status), _STATUS_COLOURS[status])
    return sprite


@lru_cache(maxsize=32)
def grave(seat: int, letter: str) -> Image.Image:
    """Return the mark of a unit that has just been destroyed: a skull over its letter."""
    sprite = Image.new("RGBA", (44, 58))
    sprite.alpha_composite(clash(40, "skull-crossed-bones"), (2, 0))
    label = tag(letter, 20, SEAT_COLOURS[seat], INK)
    sprite.alpha_composite(label, ((44 - label.width) // 2, 58 - label.height))
    return sprite


def marker(letter: Words) -> Image.Image:
    return tag(str(letter), 19, (200, 170, 255), INK)


@lru_cache(maxsize=4)
def status_mark(status: Status) -> Image.Image:
    shape = _status_shape(status)
    return layered((_MARK, _MARK), (disc(_MARK), INK), (shape, _STATUS_COLOURS[status]))


@lru_cache(maxsize=4)
def _status_shape(status: Status) -> Image.Image:
    if status is Status.READY:
        return disc(14)
    if status is Status.BROKEN:
        return cross(16, 4)
    shape, up = Image.new("L", (68, 60)), status is Status.ACTIVE
    ImageDraw.Draw(shape).polygon([(0, 60 * up), (68, 60 * up), (34, 60 - 60 * up)], 255)
    return shape.reduce(4)
