"""Each player's bar with their store, and the legend."""

from functools import lru_cache

from PIL import Image

from render.lettering import drawable_name, shortened, width, write
from render.palette import GOLD, MUTED, PANEL, PAPER, SEATS, TABLE, blend
from render.shapes import badge, overlay, plate, stamp
from render.siege.war import pieces
from render.siege.war.ground import emblem
from rules.siege.war import sequence
from rules.siege.war.board import HUMAN_RESOURCES, SPIDER_RESOURCES
from rules.siege.war.state import War

_HEIGHT, _LEGEND, _MARGIN = 62, 46, 8


def player_bar(war: War, seat: int, name: str, length: int) -> Image.Image:
    player, colour, middle = war.players[seat], SEATS[seat], _HEIGHT // 2
    lit = seat in (war.winners or [decision.seat for decision in sequence.pending(war)])
    bar, centre = Image.new("RGB", (length, _HEIGHT), TABLE), (length // 2, middle)
    size = length - 2 * _MARGIN, _HEIGHT - 6
    stamp(bar, centre, plate(*size, 14), blend(PANEL, colour, 0.16 * lit))
    if lit:
        stamp(bar, centre, plate(*size, 14, 3), GOLD if war.winners else colour)
    stamp(bar, (40, middle), badge(seat, 36), colour)
    x = length - 24
    for resource in reversed(SPIDER_RESOURCES if seat == war.spider else HUMAN_RESOURCES):
        text = str(player.has(resource)) + f" {resource.title()}" * (seat == war.spider)
        x -= max(36, width(text, 28))
        write(bar, (x, middle), text, 28, PAPER)
        overlay(bar, (x - 23, middle), emblem(resource, 38))
        x -= 50
    role = "resigned" if player.out else player.faction
    shown = shortened(drawable_name(name, seat), 28, x - 90 - width(role, 24))
    write(bar, (68, middle), shown, 28, PAPER)
    write(bar, (80 + width(shown, 28), middle + 1), role, 24, MUTED)
    return bar


@lru_cache(maxsize=3)
def legend(length: int) -> Image.Image:
    strip = Image.new("RGB", (length, _LEGEND), TABLE)
    entries = [(emblem(resource, 36), resource.title()) for resource in HUMAN_RESOURCES]
    entries += [(pieces.structure(pieces.NEST, 32), "Nest")]
    entries += [(pieces.structure(pieces.STRONGHOLD, 32), "Stronghold")]
    size = length // 39
    x = (length - sum(width(word, size) + 54 for _, word in entries) + 14) // 2
    for sprite, word in entries:
        overlay(strip, (x + 16, _LEGEND // 2), sprite)
        write(strip, (x + 37, _LEGEND // 2), word, size, MUTED)
        x += width(word, size) + 54
    return strip
