"""Each player's bar with their store, and the key."""

from functools import lru_cache

from PIL import Image

from render.language.words import tr_c
from render.lettering import drawable_name, largest_size, shortened, width, write
from render.palette import MUTED, PAPER, SEAT_COLOURS
from render.shapes import badge, overlay, stamp
from render.siege.war.ground import emblem, nest, stronghold
from render.siege.war.position import NEST, STRONGHOLD
from render.strips import key, nameplate
from rules.core.text.phrases import Words
from rules.siege.board import HUMAN_RESOURCES, SPIDER_RESOURCES
from rules.siege.war import sequence
from rules.siege.war.state import War

_HEIGHT, _MARGIN = 56, 8


def player_bar(war: War, seat: int, name: str, length: int) -> Image.Image:
    player, colour, middle = war.players[seat], SEAT_COLOURS[seat], _HEIGHT // 2
    lit = any(decision.seat == seat for decision in sequence.pending(war))
    size = length - 2 * _MARGIN, _HEIGHT
    bar = nameplate(size, colour, lit=lit, won=seat in (war.winners or ()))
    stamp(bar, (34, middle), badge(seat, 36), colour)
    x = bar.width - 16
    for resource in reversed(SPIDER_RESOURCES if seat == war.spider else HUMAN_RESOURCES):
        amount = player.has(resource)
        text = f"{amount} {resource.label}" if seat == war.spider else str(amount)
        x -= max(36, width(text, 28))
        write(bar, (x, middle), text, 28, PAPER)
        overlay(bar, (x - 23, middle), emblem(resource, 38))
        x -= 50
    role = tr_c("beside a player's name", "resigned") if player.out else str(player.faction.label)
    role_size = largest_size(role, 24, (x - 60) // 2)
    shown = shortened(drawable_name(name, seat), 28, x - 84 - width(role, role_size))
    write(bar, (62, middle), shown, 28, PAPER)
    write(bar, (74 + width(shown, 28), middle + 1), role, role_size, MUTED)
    return bar


def key_line(length: int) -> Image.Image:
    labels: list[Words] = [*(resource.label for resource in HUMAN_RESOURCES), NEST, STRONGHOLD]
    return _key_line(length, tuple(map(str, labels)))


@lru_cache(maxsize=3)
def _key_line(length: int, labels: tuple[str, ...]) -> Image.Image:
    marks = [*(emblem(resource, 36) for resource in HUMAN_RESOURCES), nest(34), stronghold(34)]
    return key(list(zip(marks, labels, strict=True)), length, length // 39)
