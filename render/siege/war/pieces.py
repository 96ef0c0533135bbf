"""What is on the board: control, nests, strongholds, webs, units and the hexes' names."""

import math
from collections.abc import Collection
from functools import lru_cache

from PIL import Image, ImageChops, ImageDraw

from render.boards.counters import chit, counter, printed
from render.boards.layout import Layout, around
from render.hexagons import corners, hexagon
from render.palette import INK, PAPER, SEAT_COLOURS, blend
from render.shapes import Point, layered, overlay, stamp
from render.siege.war import ground
from render.unit_icons import icon_of
from rules.core.hexes import Hex
from rules.siege.board import Ground
from rules.siege.war.state import Piece, War

_NAME, _FOOT = -0.385, 0.39
"""How far below a hex's centre its name and its resources are, in widths of a hex."""


def lay_land(image: Image.Image, war: War) -> None:
    """Each player's land is washed with their colour, and edged where it ends."""
    plan = ground.plan_of(war.board)
    for at, seat in war.holders.items():
        if war.board.ground(at) == Ground.OPEN:
            (x, y), (tile, inside) = plan.centre(at), _held(plan.size, ground.variant(at), seat)
            image.paste(tile, (x - tile.width // 2, y - tile.height // 2), inside)
    for at in war.nests:
        overlay(image, plan.centre(at), ground.nest(plan.size))
    for at, seat in war.holders.items():
        x, y = plan.centre(at)
        friends = (
            other for other in war.board.grid.neighbours[at] if war.holders.get(other) == seat
        )
        for side in set(range(6)) - {_side((x, y), plan.centre(other)) for other in friends}:
            (right, down), border = _border(plan.size, side, seat)
            image.paste(border, (x + right, y + down), border)
    for at in war.board.strongholds:
        overlay(image, plan.centre(at), ground.stronghold(plan.size))
    for at in war.webs:
        stamp(image, plan.centre(at), web(plan.size), PAPER)


def _side(here: Point, there: Point) -> int:
    return int(math.atan2(there[0] - here[0], here[1] - there[1]) % math.tau / math.tau * 6)


def place_pieces(layout: Layout, war: War, fought: Collection[Hex]) -> None:
    plan, occupied = ground.plan_of(war.board), {piece.at for piece in war.pieces}
    size = plan.size
    for at in war.board.grid.hexes:
        if war.board.ground(at) != Ground.MOUNTAIN:
            _place_print(layout, war, at, occupied=at in occupied, fought=at in fought)
    for at in sorted(occupied):
        _place_units(layout, war, at)
    for at, seat in war.holders.items():
        if at not in occupied:
            x, y = plan.centre(at)
            layout.fit(_flag(seat), [(x + round(size * 0.32), y - round(size * 0.19))])
    for at in sorted(occupied):
        x, y = plan.centre(at)
        for pieces in _sides(war, at):
            for ally in sorted({piece.owner for piece in pieces} - {war.leader(pieces)}):
                layout.fit(_flag(ally), around((x - size // 3, y), size // 2, 4))


def _place_print(layout: Layout, war: War, at: Hex, *, occupied: bool, fought: bool) -> None:
    """Place a hex's name, and its resources, which keep to its foot if units stand on it."""
    board, plan = war.board, ground.plan_of(war.board)
    (x, y), size, resources = plan.centre(at), plan.size, board.resources(at)
    dark = at in war.nests or board.ground(at) != Ground.OPEN
    busy = fought or at in board.strongholds or at in war.webs
    ink, halo = (PAPER, INK) if dark else (blend(INK, PAPER, 0.12), PAPER)
    name = printed(board.grid.name(at), round(size * 0.23), ink, halo if busy else None)
    layout.put(name, (x, y + round(size * (_NAME - 0.015 * busy))))
    side, down = (0.29, _FOOT) if occupied else (0.4, 0.12)
    for place, resource in enumerate(resources):
        emblem = ground.emblem(resource, int(size * side))
        right = round((place - (len(resources) - 1) / 2) * (emblem.width + 1))
        layout.put(emblem, (x + right, y + round(size * down)))


def _sides(war: War, at: Hex) -> list[list[Piece]]:
    return [s for s in (war.enemies_at(at, war.spider), war.friends_at(at, war.spider)) if s]


def _place_units(layout: Layout, war: War, at: Hex) -> None:
    """Show the dearest unit and the number. Where both sides are, each has its number alone."""
    plan, sides = ground.plan_of(war.board), _sides(war, at)
    (x, y), size = plan.centre(at), plan.size
    for place, pieces in enumerate(sides):
        seat, count = war.leader(pieces), str(len(pieces))
        colour = SEAT_COLOURS[seat]
        if len(sides) == 1:
            best = war.in_line([piece for piece in pieces if piece.owner == seat])[0]
            tab, share = (count, 0.48) if len(pieces) > 1 else ("", 0.42)
            figure = icon_of(best.type, war.rules.units[best.type].icon)
            layout.put(counter(seat, colour, figure, int(size * share), tab), (x, y))
        else:
            right = round(size * 0.44 * (place - 0.5))
            layout.put(chit(seat, colour, count, int(size * 0.42)), (x + right, y))


def _flag(seat: int) -> Image.Image:
    return chit(seat, SEAT_COLOURS[seat], "", 18)


@lru_cache(maxsize=12)
def _held(size: int, variant: int, seat: int) -> tuple[Image.Image, Image.Image]:
    """Return open ground in a seat's colour, with a hard mask, which is the quickest to paste."""
    bare = ground.swatch(Ground.OPEN, size, variant)
    tile = Image.blend(bare.convert("RGB"), Image.new("RGB", bare.size, SEAT_COLOURS[seat]), 0.4)
    return tile, bare.getchannel("A").convert("1", dither=Image.Dither.NONE)


@lru_cache(maxsize=36)
def _border(size: int, side: int, seat: int) -> tuple[Point, Image.Image]:
    """Return one side of a hex, clockwise from the top right, and its offset from the centre."""
    band = hexagon(size, 0, 7)
    sprite = layered(band.size, (band, SEAT_COLOURS[seat]), (hexagon(size, 0, 2), INK))
    middle, wedge = band.width // 2, Image.new("L", band.size)
    ends = list(corners(middle, middle, 2 * size))
    ImageDraw.Draw(wedge).polygon([(middle, middle), ends[side], ends[(side + 1) % 6]], 255)
    sprite.putalpha(ImageChops.darker(band, wedge))
    box = sprite.getbbox()
    assert box is not None
    return (box[0] - middle, box[1] - middle), sprite.crop(box)


@lru_cache(maxsize=4)
def web(size: int) -> Image.Image:
    scale, reach = 3, size / math.sqrt(3)
    mask = Image.new("L", (round(2 * reach) * scale,) * 2)
    pen, middle = ImageDraw.Draw(mask), mask.width / 2
    rings = [list(corners(middle, middle, share * reach * scale)) for share in (0.98, 0.8, 0.62)]
    for ring in rings:
        pen.polygon(ring, outline=255, width=2 * scale)
    for outer, inner in zip(rings[0], rings[-1], strict=True):
        pen.line([outer, inner], 255, 2 * scale)
    return mask.reduce(scale)
