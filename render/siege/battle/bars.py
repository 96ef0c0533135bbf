"""The bar behind each army: whose it is, the dice in hand, and the total."""

from PIL import Image

from render.dice import die
from render.language.words import tr, tr_c
from render.lettering import drawable_name, largest_size, shortened, write
from render.palette import GOLD, INK, MUTED, PANEL, PAPER, SEAT_COLOURS, blend
from render.shapes import badge, icon, plate, stamp
from render.strips import nameplate
from rules.siege.battle.state import Battle

WIDTH, HEIGHT = 820, 76
_MIDDLE = HEIGHT // 2
_TOTAL_WIDTH = 92
_DIE, _DIE_PITCH = 50, 56
_DICE_BESIDE_NAME = 6


def is_crowded(battle: Battle) -> bool:
    return max(len(side.units) for side in battle.sides) > _DICE_BESIDE_NAME


def name_bar(
    seat: int,
    name: str,
    note: str,
    *,
    lit: bool,
    crowned: bool,
    room: int = WIDTH - 90,
    height: int = HEIGHT,
) -> Image.Image:
    bar = nameplate((WIDTH, height), SEAT_COLOURS[seat], lit=lit, won=crowned)
    stamp(bar, (34, _MIDDLE), badge(seat, 40), SEAT_COLOURS[seat])
    write(bar, (66, 24), shortened(drawable_name(name, seat), 27, room), 27, PAPER)
    write(bar, (66, 54), note, largest_size(note, 21, room), GOLD if crowned else MUTED)
    if crowned:
        stamp(bar, (34, _MIDDLE), icon("laurel-crown", 34), INK)
    return bar


def battle_bar(
    battle: Battle, side: int, seat: int, name: str, *, lit: bool, crowned: bool
) -> Image.Image:
    """Return one side's bar. In a crowded battle its dice have a line of their own."""
    forces, below = battle.sides[side], is_crowded(battle)
    right = WIDTH - _TOTAL_WIDTH - 18
    left = 16 if below else right - _DIE_PITCH * len(forces.hand)
    role = tr("Attacker, wins ties") if side == battle.attacker else tr("Defender")
    room, height = (right if below else left) - 76, HEIGHT + (_DIE_PITCH if below else 0)
    bar = name_bar(seat, name, role, lit=lit, crowned=crowned, room=room, height=height)

    playable = battle.winner is None and any(unit.ready for unit in forces.units)
    for place, face in enumerate(forces.hand):
        centre = (
            left + _DIE_PITCH * place + _DIE_PITCH // 2,
            height - _MIDDLE + (4 if below else 0),
        )
        die(bar, centre, face, _DIE, PAPER if playable else blend(PANEL, MUTED, 0.45))

    x, y = WIDTH - _TOTAL_WIDTH // 2 - 7, height // 2
    stamp(bar, (x, y), plate(_TOTAL_WIDTH, height - 14, 9), SEAT_COLOURS[seat])
    write(bar, (x, y - 10), str(forces.total), 36, INK, 0.5)
    caption = tr_c("under a sum of dice", "total")
    write(bar, (x, y + 18), caption, largest_size(caption, 20, _TOTAL_WIDTH - 6), INK, 0.5)
    return bar
