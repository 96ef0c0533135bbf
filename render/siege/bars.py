"""The bar behind each army: whose it is, the dice in hand, and the total."""

from functools import lru_cache

from PIL import Image

from render.dice import die
from render.lettering import drawable_name, shortened, write
from render.palette import GOLD, INK, MUTED, PANEL, PAPER, SEATS, TABLE, blend
from render.shapes import badge, icon, plate, stamp
from rules.siege.battle.state import Battle

WIDTH, HEIGHT = 820, 76
_MIDDLE = HEIGHT // 2
_TOTAL_WIDTH = 92
_DIE, _DIE_PITCH = 50, 56


@lru_cache(maxsize=8)
def _blank(side: int, *, lit: bool) -> Image.Image:
    bar = Image.new("RGB", (WIDTH, HEIGHT), TABLE)
    bar.paste(blend(PANEL, SEATS[side], 0.16 * lit), mask=plate(WIDTH, HEIGHT, 14))
    if lit:
        bar.paste(SEATS[side], mask=plate(WIDTH, HEIGHT, 14, 3))
    stamp(bar, (34, _MIDDLE), badge(side, 40), SEATS[side])
    return bar


def name_bar(
    side: int, name: str, note: str, *, lit: bool, crowned: bool, room: int = WIDTH - 90
) -> Image.Image:
    bar = _blank(side, lit=lit).copy()
    write(bar, (66, 24), shortened(drawable_name(name, side), 27, room), 27, PAPER)
    write(bar, (66, 54), note, 21, GOLD if crowned else MUTED)
    if crowned:
        stamp(bar, (34, _MIDDLE), icon("laurel-crown", 34), INK)
    return bar


def battle_bar(battle: Battle, side: int, name: str, *, lit: bool, crowned: bool) -> Image.Image:
    forces = battle.sides[side]
    right = WIDTH - _TOTAL_WIDTH - 18
    left = right - _DIE_PITCH * len(forces.hand)
    role = "Attacker, wins ties" if side == battle.attacker else "Defender"
    bar = name_bar(side, name, role, lit=lit, crowned=crowned, room=left - 76)

    playable = battle.winner is None and any(unit.ready for unit in forces.units)
    for place, face in enumerate(forces.hand):
        centre = (left + _DIE_PITCH * place + _DIE_PITCH // 2, _MIDDLE)
        die(bar, centre, face, _DIE, PAPER if playable else blend(PANEL, MUTED, 0.45))

    x = WIDTH - _TOTAL_WIDTH // 2 - 7
    stamp(bar, (x, _MIDDLE), plate(_TOTAL_WIDTH, HEIGHT - 14, 9), SEATS[side])
    write(bar, (x, 28), str(forces.total), 36, INK, 0.5)
    write(bar, (x, 56), "total", 20, INK, 0.5)
    return bar
