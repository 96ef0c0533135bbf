"""Two armies facing each other, with their dice and the latest attacks between them.

Shown 400 pixels wide, as on a phone, 21-pixel text here is 10 pixels high.
"""

from collections.abc import Mapping, Sequence

from PIL import Image

from render import shapes
from render.dice import die
from render.lettering import largest_size, width, write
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
    blend,
)
from render.shapes import Point, plate, stamp
from render.siege.battle import bars, cards
from render.siege.battle.strikes import Strike
from rules.siege.battle.state import Battle, Unit

Notes = Mapping[tuple[int, int], str]
"""What a larger game writes on cards, by side and place."""

WIDTH, HEIGHT = 840, 812
HEADLINE_Y = 25
MIDDLE_Y = 424
_CARD_PITCH = 138
_DIE = 54
# Distances from the middle, the same upwards for the first side as downwards for the second.
_BAR_AT, _CARD_AT, _DIE_AT, _ARROW_AT = 340, 196, 76, 46


def _y(side: int, distance: int) -> int:
    return MIDDLE_Y + (distance if side else -distance)


def _x(place: int, units: int) -> int:
    return WIDTH // 2 + round((place - (units - 1) / 2) * _CARD_PITCH)


def empty_field() -> Image.Image:
    return Image.new("RGB", (WIDTH, HEIGHT), BACKGROUND)


def lay_bar(image: Image.Image, side: int, bar: Image.Image) -> None:
    image.paste(bar, ((WIDTH - bars.WIDTH) // 2, _y(side, _BAR_AT) - bars.HEIGHT // 2))


def lay_cards(image: Image.Image, side: int, row: Sequence[Image.Image]) -> None:
    top = _y(side, _CARD_AT) - cards.HEIGHT // 2
    for place, card in enumerate(row):
        image.paste(card, (_x(place, len(row)) - cards.WIDTH // 2, top))


def lay_battle(
    image: Image.Image,
    battle: Battle,
    seats: tuple[int, int],
    strikes: Sequence[Strike],
    notes: Notes,
) -> None:
    for side, forces in enumerate(battle.sides):
        row = [
            cards.face_up(
                unit.profile,
                seats[side],
                battle.letter(side, place),
                unit.wounds,
                notes.get((side, place), ""),
            )
            for place, unit in enumerate(forces.units)
        ]
        lay_cards(image, side, row)
    for side, place in {(w.side, w.unit) for strike in strikes for w in strike.wounds}:
        centre = (_x(place, len(battle.sides[side].units)), _y(side, _CARD_AT))
        stamp(image, centre, plate(cards.WIDTH, cards.HEIGHT, cards.RADIUS, 4), BLOOD)
    for side, forces in enumerate(battle.sides):
        for place, unit in enumerate(forces.units):
            x, y = _x(place, len(forces.units)), _y(side, _DIE_AT)
            socket(image, (x, y), unit, seats[side])
            if times := weight_of(unit):
                write(image, (x + _DIE // 2 + 4, y), times, largest_size(times, 26, 42), PAPER)
    _attacks(image, battle, seats, strikes)


def weight_of(unit: Unit) -> str:
    """Return how many times a living unit's die counts, if that is more than once."""
    return f"×{unit.profile.weight}" if unit.alive and unit.profile.weight > 1 else ""


def socket(image: Image.Image, centre: Point, unit: Unit, seat: int, size: int = _DIE) -> None:
    if unit.die is None and not unit.alive:
        return
    stamp(image, centre, plate(size + 6, size + 6, size // 5 + 3), BACKGROUND)
    if unit.die is None:
        stamp(image, centre, plate(size, size, size // 5), PANEL)
        stamp(image, centre, plate(size, size, size // 5, 2), blend(LINE, SEAT_COLOURS[seat], 0.4))
    elif not unit.worth:
        die(image, centre, unit.die, size, blend(LINE, MUTED, 0.3))
        stamp(image, centre, shapes.cross(size, 4), BLOOD)
    else:
        die(image, centre, unit.die, size, GOLD if unit.special_on(unit.die) else PAPER)
        if unit.worth > unit.die * unit.profile.weight:
            write(image, (centre[0] + size // 2 + 4, centre[1]), "×2", 26, GOLD)


def _attacks(
    image: Image.Image, battle: Battle, seats: tuple[int, int], strikes: Sequence[Strike]
) -> None:
    """Draw an arrow for each attack, and label the latest ones that have room."""
    middles, strikes = [], [strike for strike in strikes if strike.is_armed(battle)]
    for strike in strikes:
        side, them = strike.attack.side, 1 - strike.attack.side
        # Each side keeps to its own lane, so that an attack and its answer do not overlap.
        lane, nudge = _y(side, 10), (12 if side else -12)
        start = _x(strike.attack.unit, len(battle.sides[side].units)) + nudge
        end = _x(strike.attack.target, len(battle.sides[them].units)) + nudge
        bend = max(-14, min(14, end - start))
        path = [
            (start, _y(side, _ARROW_AT - 2)),
            (start, _y(side, 24)),
            (start + bend, lane),
            (end - bend, lane),
            (end, _y(them, 4)),
            (end, _y(them, _ARROW_AT)),
        ]
        shapes.arrow(image, path, SEAT_COLOURS[seats[side]], dashed=not strike.attack.hit)
        middles.append((start, end, lane))
    taken: list[range] = []
    for strike, (start, end, lane) in zip(strikes[::-1], middles[::-1], strict=True):
        label = str(strike.result.label)
        half = width(label, 21) // 2 + 10
        beside = half + 22 if start < WIDTH // 2 else -half - 22
        between = (start + end) // 2 if abs(end - start) > 2 * half else start + beside
        if all(between + half < span.start or between - half > span.stop for span in taken):
            taken.append(range(between - half, between + half))
            stamp(
                image,
                (between, lane),
                plate(2 * half, 30, 15),
                SEAT_COLOURS[seats[strike.attack.side]],
            )
            write(image, (between, lane - 1), label, 21, INK, 0.5)
