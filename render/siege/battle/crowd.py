"""More than six a side: two rows of small cards each, with the dice on them."""

from collections.abc import Sequence

from PIL import Image

from render import shapes
from render.dice import die
from render.language.words import tr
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
from render.shapes import Point, badge, icon, plate, stamp
from render.siege.battle import bars, cards, field
from render.siege.battle.strikes import Harm, Strike
from render.unit_icons import icon_of
from rules.siege.battle.state import Battle, Unit

_WIDTH, _HEIGHT, _GAP, _ACROSS = 130, 140, 8, 6
_HEADLINE, _LANE = 48, 62
_STRIKES_SHOWN = 3


def lay_out(
    battle: Battle,
    seats: tuple[int, int],
    side_bars: tuple[Image.Image, Image.Image],
    strikes: Sequence[Strike],
    notes: field.Notes,
) -> Image.Image:
    depths = [-(-len(side.units) // _ACROSS) * (_HEIGHT + _GAP) for side in battle.sides]
    bar_height = side_bars[0].height + _GAP
    tops = _HEADLINE + bar_height, _HEADLINE + bar_height + depths[0] + _LANE
    image = Image.new("RGB", (field.WIDTH, tops[1] + depths[1] + bar_height), BACKGROUND)
    for bar, y in zip(side_bars, (_HEADLINE, tops[1] + depths[1]), strict=True):
        image.paste(bar, ((field.WIDTH - bars.WIDTH) // 2, y))
    hurt = {(wound.side, wound.unit) for strike in strikes for wound in strike.wounds}
    for side, forces in enumerate(battle.sides):
        for place, unit in enumerate(forces.units):
            row, column = divmod(place, _ACROSS)
            across = min(_ACROSS, len(forces.units) - row * _ACROSS)
            x = field.WIDTH // 2 + round((column - (across - 1) / 2) * (_WIDTH + _GAP))
            centre = x, tops[side] + row * (_HEIGHT + _GAP) + _HEIGHT // 2
            _card(image, centre, unit, seats[side], battle.letter(side, place))
            if (side, place) in notes and unit.alive:
                stamp(image, (x - 48, centre[1] - 6), icon("prayer", 26), GOLD)
            if (side, place) in hurt:
                stamp(image, centre, plate(_WIDTH, _HEIGHT, 12, 4), BLOOD)
    _lane(image, tops[1] - (_LANE + _GAP) // 2, battle, seats, strikes[-_STRIKES_SHOWN:])
    return image


def _card(image: Image.Image, centre: Point, unit: Unit, seat: int, letter: str) -> None:
    (x, y), profile = centre, unit.profile
    accent, text = (SEAT_COLOURS[seat], PAPER) if unit.alive else (LINE, blend(LINE, MUTED, 0.5))
    if unit.alive:
        stamp(image, centre, plate(_WIDTH, _HEIGHT, 12), blend(PANEL, accent, 0.16))
    stamp(image, centre, plate(_WIDTH, _HEIGHT, 12, 2), accent)
    figure = icon_of(profile.id, profile.icon) if unit.alive else "skull-crossed-bones"
    stamp(image, (x - 24, y - 22), icon(figure, 52), blend(accent, PAPER, 0.35))
    stamp(image, (x - 47, y - 52), badge(seat, 32), accent)
    write(image, (x - 47, y - 52), letter, 24, INK if unit.alive else MUTED, 0.5)
    field.socket(image, (x + 32, y - 36), unit, seat, 48)
    write(image, (x + 32, y - 1), field.weight_of(unit), 21, PAPER, 0.5)
    name = cards.caption(profile, letter)
    write(image, (x, y + 20), name, largest_size(name, 21, _WIDTH - 8), text, 0.5)
    facts = [("gladius", cards.attack_of(profile)), ("shield", str(profile.defense))]
    if profile.life > 1:
        facts.append(("hearts", str(profile.life - unit.wounds)))
    fires = profile.special is not None and profile.life == 1
    for place, (name, value) in enumerate(facts):
        left = x - 48 + 41 * place + (18 if len(facts) + fires == 2 else 0)
        colour = LINE if not unit.alive else BLOOD if name == "hearts" else MUTED
        stamp(image, (left, y + 49), icon(name, 21), colour)
        write(image, (left + 11, y + 49), value, 24 if len(value) == 1 else 18, text)
    if profile.special is not None and unit.ready:
        die(image, (x + 44, y + 49) if fires else (x + 32, y - 36), profile.triggers[0], 24, GOLD)


def _lane(
    image: Image.Image, y: int, battle: Battle, seats: tuple[int, int], strikes: Sequence[Strike]
) -> None:
    """Tell the latest attacks between the armies, since arrows would cross the cards."""
    texts = [_in_letters(battle, strike) for strike in strikes]
    size = largest_size("".join(texts), 27, field.WIDTH - 48 * len(texts))
    x = (field.WIDTH - sum(width(text, size) + 48 for text in texts)) // 2
    for strike, text in zip(strikes, texts, strict=True):
        length = width(text, size) + 48
        colour = SEAT_COLOURS[seats[strike.attack.side]]
        stamp(image, (x + length // 2, y), plate(length - 14, 42, 21), colour)
        write(image, (x + length // 2, y), text, size, INK, 0.5)
        x += length
    if not strikes:
        stamp(image, (field.WIDTH // 2, y), shapes.icon("crossed-swords", 40), LINE)


def _in_letters(battle: Battle, strike: Strike) -> str:
    attack = strike.attack
    unit = battle.letter(attack.side, attack.unit)
    target = battle.letter(1 - attack.side, attack.target)
    if not strike.is_armed(battle):
        return tr("{unit} stands guard", unit=unit)
    match strike.result:
        case Harm.MISS:
            return tr("{unit} misses {target}", unit=unit, target=target)
        case Harm.WOUND:
            return tr("{unit} wounds {target}", unit=unit, target=target)
        case Harm.KILL:
            return tr("{unit} kills {target}", unit=unit, target=target)
