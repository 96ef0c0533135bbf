"""What stands under the players' cards: who is close to winning, and the pacts."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from render.deities.pictures.colours import colour_of
from render.deities.text import race
from render.language.words import tr, tr_c
from render.lettering import fitted, short_names, width, write, write_lines
from render.palette import BACKGROUND, BLOOD, GOLD, INK, LINE, MUTED, PAPER
from render.shapes import badge, stamp
from rules.deities.model.pacts import Pact
from rules.deities.world.view import WorldView

_HEIGHT, _GAP, _LETTERS, _LEAST_LETTERS = 44, 8, 28, 22
_BADGE, _CAPTION = 30, 24


def notices(view: WorldView, names: Sequence[str], room: int) -> list[Image.Image]:
    warnings = race.warnings(view, short_names(names, _LETTERS, room // 4))
    claims = len(view.world.claims)
    strips = [_warning(text, room, claim=n < claims) for n, text in enumerate(warnings)]
    return strips + (_pacts(view.world.pacts, room) if view.world.winners is None else [])


def _warning(text: str, room: int, *, claim: bool) -> Image.Image:
    lines, size = fitted(text, _LETTERS, room - 4 * _GAP, _LEAST_LETTERS)
    height = _HEIGHT + (len(lines) - 1) * _LETTERS
    strip = Image.new("RGB", (room, height + _GAP), BACKGROUND)
    box = _GAP, 0, room - _GAP - 1, height - 1
    ImageDraw.Draw(strip).rounded_rectangle(box, 8, GOLD if claim else None, GOLD, 2)
    write_lines(strip, (room // 2, height // 2), lines, size, INK if claim else GOLD, 0.5)
    return strip


def _caption(pact: Pact) -> str:
    if pact.broken_by is not None:
        return tr_c("a pact", "broken")
    return tr("truce to {round}", round=pact.until) if pact.until else tr_c("a pact", "allies")


def _pacts(pacts: Sequence[Pact], room: int) -> list[Image.Image]:
    rows: list[Image.Image] = []
    x = room
    for chip in map(_chip, pacts):
        if x + chip.width + _GAP > room:
            rows.append(Image.new("RGB", (room, _HEIGHT + _GAP), BACKGROUND))
            x = _GAP
        rows[-1].paste(chip, (x, 0))
        x += chip.width + _GAP
    return rows


def _chip(pact: Pact) -> Image.Image:
    """Return the two players' shapes, and what binds them."""
    broken, caption = pact.broken_by is not None, _caption(pact)
    start, middle = 2 * (_BADGE + _GAP), _HEIGHT // 2
    chip = Image.new("RGB", (start + width(caption, _CAPTION) + 14, _HEIGHT), BACKGROUND)
    box = 0, 0, chip.width - 1, _HEIGHT - 1
    ImageDraw.Draw(chip).rounded_rectangle(box, 8, None, BLOOD if broken else LINE, 2)
    for place, seat in enumerate(pact.seats):
        centre = _GAP + _BADGE // 2 + place * (_BADGE + 2), middle
        stamp(chip, centre, badge(seat, _BADGE), colour_of(seat))
    write(chip, (start, middle), caption, _CAPTION, MUTED if pact.until and not broken else PAPER)
    return chip
