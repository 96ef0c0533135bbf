"""The ground: terrain in its owner's colour, borders, coasts and fog."""

from functools import lru_cache

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from render.deities.pictures.motifs import SAND, VARIANTS, motif
from render.deities.pictures.window import Window
from render.palette import GOLD, INK, PAPER, PARCHMENT, SEAT_COLOURS, SEPIA, Colour, blend
from render.shapes import badge, disc, icon, overlay, stamp
from rules.deities.model.grid import Mask, tiles
from rules.deities.model.state import NEUTRAL
from rules.deities.model.terrain import Terrain
from rules.deities.world.view import WorldView

_GRAY: Colour = (168, 169, 165)
_SEA: Colour = (28, 70, 104)
_SHALLOWS: Colour = (58, 126, 152)
_SURF: Colour = (156, 204, 208)
_FOG: Colour = (14, 16, 24)
_RIFT: Colour = (70, 14, 62)
_FLAME: Colour = (255, 120, 200)
_SMALLEST_WITH_SHAPES = 36
_FADE, _RIPPLE, _BEACH = 8, 11, 108
_SHORE = (
    (_BEACH, (*PARCHMENT, 0)),
    (146, (*PARCHMENT, 255)),
    (159, (*SEPIA, 255)),
    (174, (*_SURF, 255)),
    (214, (*_SHALLOWS, 255)),
    (238, (*blend(_SHALLOWS, _SEA, 0.6), 255)),
    (256, (*_SEA, 255)),
)
"""The bands of a coast, each up to a depth."""

_WATER, _UNEXPLORED = Terrain.WATER.value, Terrain.UNEXPLORED.value


def land(window: Window, view: WorldView) -> Image.Image:
    world, size = view.world, window.size
    terrain, owners, width = world.terrain, world.owners, world.width
    image, shown = Image.new("RGB", window.pixels, None), list(window.tiles())
    for tile, corner in shown:
        owner, sides = owners[tile], 0
        if owner != NEUTRAL:
            x = tile % width
            beyond = (
                tile - width if tile >= width else tile,
                tile + 1 if x + 1 < width else tile,
                tile + width if tile + width < len(owners) else tile,
                tile - 1 if x else tile,
            )
            for side, other in enumerate(beyond):
                # The shore is border enough.
                sides |= (owners[other] != owner and terrain[other] != _WATER) << side
        # A border is variety enough, and each kind of tile takes room in the cache.
        variant = sides.bit_count() % VARIANTS if sides else _variant(tile)
        image.paste(_tile(terrain[tile], owner, sides, variant, size), corner)
    _lay_coasts(image, window, terrain)
    for tile, corner in shown:
        if terrain[tile] == _UNEXPLORED:
            image.paste(_tile(_UNEXPLORED, NEUTRAL, 0, _variant(tile), size), corner)
        elif not view.sight >> tile & 1:
            image.paste(_FOG, corner, _veil(size))
    if heartland := world.heartland:
        _mark_heartland(image, window, heartland)
    return image


def _mark_heartland(image: Image.Image, window: Window, heartland: Mask) -> None:
    """Lay a dash on each side of a tile that borders on the outside."""
    grid, size = window.grid, window.size
    (left, top), (right, bottom) = grid.xy(min(tiles(heartland))), grid.xy(max(tiles(heartland)))
    across, down = _dashes(size)
    for tile, (x, y) in window.tiles():
        column, row = grid.xy(tile)
        if heartland >> tile & 1:
            for edge, offset in ((top, 0), (bottom, size)):
                if row == edge:
                    overlay(image, (x + size // 2, y + offset), across)
            for edge, offset in ((left, 0), (right, size)):
                if column == edge:
                    overlay(image, (x + offset, y + size // 2), down)


@lru_cache(maxsize=12)
def _dashes(size: int) -> tuple[Image.Image, Image.Image]:
    dash = Image.new("RGBA", (size * 5 // 9, max(8, size // 7)), (*INK, 255))
    dash.paste((*PAPER, 255), (2, 2, dash.width - 2, dash.height - 2))
    return dash, dash.transpose(Image.Transpose.ROTATE_90)


def heartland_swatch(size: int) -> Image.Image:
    tile, (across, down) = swatch(Terrain.GRASSLAND, size).copy(), _dashes(size)
    overlay(tile, (size // 2, across.height), across)
    overlay(tile, (down.width, size // 2), down)
    return tile


def swatch(terrain: Terrain, size: int, owner: str = NEUTRAL) -> Image.Image:
    """Return one tile on its own."""
    return _tile(terrain.value, owner, 0 if owner == NEUTRAL else 0b1111, 1, size)


def _variant(tile: int) -> int:
    return (tile * tile * 2654435761 + tile * 40503 >> 13) % VARIANTS


@lru_cache(maxsize=8)
def _veil(size: int) -> Image.Image:
    return Image.new("L", (size, size), 112)


@lru_cache(maxsize=512)
def _tile(terrain: str, owner: str, sides: int, variant: int, size: int) -> Image.Image:
    """`sides` has a bit for each that is a border, clockwise from the top."""
    colour = _GRAY if owner == NEUTRAL else blend((196, 194, 170), SEAT_COLOURS[int(owner)], 0.56)
    colour = {Terrain.DESERT.value: SAND, _UNEXPLORED: _FOG, _WATER: _SEA}.get(terrain, colour)
    tile = Image.new("RGB", (size, size), colour)
    if terrain not in (_WATER, _UNEXPLORED):
        # Each tile is a piece of card, a shade apart from the next, with its edge in the light.
        colour = blend(colour, INK, 0.018 * variant)
        tile.paste(blend(colour, INK, 0.2), (0, 0, size, size))
        tile.paste(blend(colour, PAPER, 0.3), (0, 0, size - 1, size - 1))
        tile.paste(colour, (1, 1, size - 1, size - 1))
    painting, centre = motif(terrain, variant, size), (size // 2, size // 2)
    tile.paste(painting, mask=painting)
    if terrain == Terrain.GATEWAY:
        stamp(tile, centre, disc(round(size * 0.92)), _RIFT)
        stamp(tile, centre, icon("magic-portal", round(size * 0.8)), _FLAME)
    if terrain == Terrain.SHRINE:
        stamp(tile, centre, disc(round(size * 0.92)), GOLD)
        stamp(tile, centre, disc(round(size * 0.8)), PAPER)
        stamp(tile, centre, icon("prayer", round(size * 0.62)), SEPIA)
    if sides:
        pure, (band, line) = SEAT_COLOURS[int(owner)], _border(sides, size)
        tile.paste(blend(pure, INK, 0.16), mask=band)
        tile.paste(blend(pure, INK, 0.78), mask=line)
        if size >= _SMALLEST_WITH_SHAPES:
            at = round(size * 0.16)
            stamp(tile, (at, at), badge(int(owner), size // 8 + 2), blend(pure, INK, 0.42))
    return tile


@lru_cache(maxsize=128)
def _border(sides: int, size: int) -> tuple[Image.Image, Image.Image]:
    """Return the masks of a band that fades inwards, and of the line outside it."""
    side = 2 * size
    band, line = Image.new("L", (side, side), 255), Image.new("L", (side, side), 255)
    north, east, south, west = (bool(sides >> bit & 1) for bit in range(4))
    corners = north and west, north and east, south and east, south and west

    def fill(mask: Image.Image, depth: int, level: int) -> None:
        left, top, right, bottom = (depth * on for on in (west, north, east, south))
        box, radius = (left, top, side - 1 - right, side - 1 - bottom), side // 7 - depth // 2
        ImageDraw.Draw(mask).rounded_rectangle(box, max(1, radius), level, corners=corners)

    fill(line, side // 40 + 1, 0)
    for step in range(_FADE + 1):
        fill(band, side // 12 + side * step // 6 // _FADE, round(130 * (1 - step / _FADE) ** 2))
    return band.reduce(2), line.reduce(2)


def _lay_coasts(image: Image.Image, window: Window, terrain: str) -> None:
    """Round the shore with a sprite on each corner at which land and water meet."""
    grid, size = window.grid, window.size
    for down, row in enumerate(range(window.rows.start, window.rows.stop + 1)):
        above, below = max(0, row - 1) * grid.width, min(row, grid.height - 1) * grid.width
        for across, column in enumerate(range(window.columns.start, window.columns.stop + 1)):
            west, east = max(0, column - 1), min(column, grid.width - 1)
            four = (
                terrain[above + west]
                + terrain[above + east]
                + terrain[below + west]
                + terrain[below + east]
            )
            if _WATER in four and four.strip(_WATER + _UNEXPLORED):
                sprite = _coast(tuple([letter == _WATER for letter in four]), size)
                image.paste(sprite, (across * size - size // 2, down * size - size // 2), sprite)


@lru_cache(maxsize=80)
def _coast(water: tuple[bool, ...], size: int) -> Image.Image:
    """Blur four tiles' water into a depth, and colour that by bands."""
    wet = Image.frombytes("L", (2, 2), bytes(255 * each for each in water))
    wet = wet.resize((4 * size,) * 2, Image.Resampling.NEAREST)
    middle = size, size, 3 * size, 3 * size
    depth = wet.filter(ImageFilter.GaussianBlur(size * 0.42)).crop(middle)
    # A ripple that repeats with each tile makes the shore wander, and keeps it unbroken.
    depth = ImageChops.add(depth, _ripple(2 * size), offset=-_RIPPLE)
    depth = ImageChops.lighter(depth, wet.crop(middle).point(lambda level: min(level, _BEACH)))
    shades = (next(paint for deepest, paint in _SHORE if level < deepest) for level in range(256))
    depth.putpalette(bytes(band for shade in shades for band in shade), "RGBA")
    return depth.convert("RGBA").reduce(2)


def _ripple(size: int) -> Image.Image:
    rows = ((1, 2, 0, 1), (0, 1, 2, 0), (2, 0, 1, 2), (1, 2, 0, 0))
    heights = bytes(_RIPPLE * height for row in rows * 3 for height in row * 3)
    repeated = Image.frombytes("L", (12, 12), heights)
    return repeated.resize((size, size), Image.Resampling.BICUBIC, (4, 4, 8, 8))
