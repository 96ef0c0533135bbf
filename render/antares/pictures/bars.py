"""Each side's bar, with its intensity track and score, and the key."""

from functools import lru_cache

from PIL import Image

from render.antares.pictures.tokens import REGROUPING, SUPPORTING, marker, status_mark
from render.language.current import language
from render.language.words import tr_c
from render.lettering import drawable_name, shortened, width, write
from render.palette import INK, MUTED, PAPER, SEAT_COLOURS
from render.shapes import badge, icon, plate, stamp
from render.strips import key, nameplate
from rules.antares.model.actions import Order
from rules.antares.model.state import Phase, Skirmish, Status
from rules.antares.turn import scoring
from rules.antares.turn.sequence import is_up

HEIGHT = 68
_BOX, _BOX_PITCH = 28, 33


def side_bar(skirmish: Skirmish, seat: int, name: str, length: int) -> Image.Image:
    player, middle = skirmish.players[seat], HEIGHT // 2
    colour = SEAT_COLOURS[player]
    bar = nameplate(
        (length, HEIGHT), colour, lit=is_up(skirmish, seat), won=seat in skirmish.winners
    )
    stamp(bar, (36, middle), badge(player, 42), colour)
    if seat in skirmish.winners:
        stamp(bar, (36, middle), icon("laurel-crown", 34), INK)
    stamp(bar, (length - 54, middle), plate(92, HEIGHT - 16, 9), colour)
    write(bar, (length - 54, middle), str(scoring.scores(skirmish)[seat]), 38, INK, 0.5)

    boxes = skirmish.intensity if skirmish.phase is not Phase.OVER else 0
    left = length - 112 - boxes * _BOX_PITCH
    used = (skirmish.taken + (seat == skirmish.first)) // 2
    for box in range(boxes):
        shape = plate(_BOX, _BOX, 6, 0 if box < used else 3)
        stamp(bar, (left + box * _BOX_PITCH + _BOX // 2, middle), shape, colour)
    role = _role(skirmish, seat)
    shown = shortened(drawable_name(name, player), 30, left - 100 - width(role, 24))
    write(bar, (70, middle), shown, 30, PAPER)
    write(bar, (84 + width(shown, 30), middle + 2), role, 24, MUTED)
    return bar


def _role(skirmish: Skirmish, seat: int) -> str:
    if skirmish.attacker is None:
        return ""
    return tr_c("role", "Attacker") if seat == skirmish.attacker else tr_c("role", "Defender")


def key_line(length: int) -> Image.Image:
    return _key_line(length, language())


@lru_cache(maxsize=4)
def _key_line(length: int, in_language: str) -> Image.Image:
    entries = [
        *((status_mark(status), status.label) for status in Status),
        (marker(SUPPORTING), Order.SUPPORT.label),
        (marker(REGROUPING), Order.REGROUP.label),
    ]
    return key(entries, length, min(26, length // 37))
