"""A unit's card, face up or face down."""

from functools import lru_cache

from PIL import Image

from render.dice import die
from render.language.words import tr
from render.lettering import drawable_or, largest_size, width, write
from render.palette import (
    BACKGROUND,
    BLOOD,
    GOLD,
    INK,
    LINE,
    MUTED,
    PANEL,
    PAPER,
    SEAT_COLOURS,
    Colour,
    blend,
)
from render.shapes import badge, icon, plate, stamp
from render.unit_icons import icon_of
from rules.core.text.phrases import named
from rules.siege.units import Profile

WIDTH, HEIGHT, RADIUS = 130, 196, 12
_MIDDLE = WIDTH // 2
_HEARTS = 88


def _blank(fill: Colour, edge: Colour) -> Image.Image:
    card = Image.new("RGB", (WIDTH, HEIGHT), BACKGROUND)
    card.paste(fill, mask=plate(WIDTH, HEIGHT, RADIUS))
    card.paste(edge, mask=plate(WIDTH, HEIGHT, RADIUS, 2))
    return card


@lru_cache(maxsize=8)
def face_down(seat: int, *, chosen: bool) -> Image.Image:
    if not chosen:
        card = _blank(BACKGROUND, LINE)
        write(card, (_MIDDLE, HEIGHT // 2), "?", 64, LINE, 0.5)
        return card
    card = _blank(blend(PANEL, SEAT_COLOURS[seat], 0.2), SEAT_COLOURS[seat])
    stamp(card, (_MIDDLE, HEIGHT // 2), icon("padlock", 64), SEAT_COLOURS[seat])
    return card


def caption(profile: Profile, letter: str) -> str:
    """Return the name on a unit's card, in letters that the font has."""
    return drawable_or(str(named(profile.name)), tr("Unit {letter}", letter=letter))


def attack_of(profile: Profile) -> str:
    return str(profile.attack) if profile.armed else "–"


def face_up(profile: Profile, seat: int, letter: str, wounds: int, note: str = "") -> Image.Image:
    """A `note` stands at the card's foot, unless its special does."""
    special = str(profile.special.label) if profile.special else note
    return _face_up(profile, seat, letter, wounds, caption(profile, letter), special)


@lru_cache(maxsize=128)
def _face_up(
    profile: Profile, seat: int, letter: str, wounds: int, name: str, special: str
) -> Image.Image:
    alive = wounds < profile.life
    accent, text = (SEAT_COLOURS[seat], PAPER) if alive else (LINE, blend(LINE, MUTED, 0.5))
    fill = blend(PANEL, accent, 0.16) if alive else BACKGROUND
    card = _blank(fill, accent)

    figure = blend(accent, PAPER, 0.35) if alive else blend(BACKGROUND, LINE, 0.4)
    stamp(card, (_MIDDLE, 66), icon(icon_of(profile.id, profile.icon), 74), figure)
    if alive:
        pitch = min(22, _HEARTS // profile.life)
        for heart in range(profile.life):
            colour = BLOOD if heart < profile.life - wounds else INK
            stamp(card, (WIDTH - 18, 19 + pitch * heart), icon("hearts", 22), colour)
    else:
        stamp(card, (_MIDDLE, 68), icon("skull-crossed-bones", 56), MUTED)
    stamp(card, (20, 20), badge(seat, 30), accent)
    write(card, (20, 20), letter, 22, INK if alive else MUTED, 0.5)

    write(card, (_MIDDLE, 118), name, largest_size(name, 22, WIDTH - 8), text, 0.5)
    for x, sign, value in ((26, "gladius", attack_of(profile)), (82, "shield", profile.defense)):
        stamp(card, (x, 147), icon(sign, 24), MUTED if alive else LINE)
        write(card, (x + 15, 147), str(value), 25, text)
    if special:
        dice = 26 * len(profile.triggers)
        size = largest_size(special, 20, WIDTH - 10 - dice)
        left = _MIDDLE - (dice + width(special, size)) // 2
        colour = GOLD if alive else LINE
        for place, face in enumerate(profile.triggers):
            die(card, (left + 10 + 26 * place, 177), face, 20, colour)
        write(card, (left + dice, 177), special, size, colour)
    return card
