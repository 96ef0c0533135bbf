"""The paintings by which terrain reads whatever its colour."""

from functools import lru_cache
from itertools import product

from PIL import Image

from render.boards import scenery
from render.boards.scenery import GLEAM, SHADE, Painting
from render.palette import INK, Colour, blend
from rules.deities.model.terrain import Terrain

VARIANTS = 4
SAND: Colour = (232, 212, 162)

_SMALL = 36
_BLADES, _MEADOW = (30, 84, 36, 160), (70, 130, 50, 40)
_FOAM = (190, 226, 236, 84)
_STONE: Colour = (222, 214, 196)
_SPOTS = (
    ((-20, -16), (22, 2), (-10, 28)),
    ((18, -20), (-22, 4), (18, 28)),
    ((-4, -22), (-22, 24), (24, 18)),
    ((24, -14), (-18, -6), (0, 28)),
)
_HOUSES = (
    (0, -22, 8, 15),
    (-22, -20, 9, 12),
    (22, -20, 9, 13),
    (-32, 10, 8, 12),
    (32, 10, 8, 12),
    (0, 10, 10, 14),
)
_GROVES = (
    ((-18, -22), (20, -16), (-24, 14), (10, 18)),
    ((0, -24), (-24, -2), (24, 2), (-2, 20)),
)


@lru_cache(maxsize=96)
def motif(terrain: str, variant: int, size: int) -> Image.Image:
    painting, spots = Painting(size), _SPOTS[variant]
    if terrain == Terrain.GRASSLAND:
        _grass(painting, variant, size)
    elif terrain == Terrain.GARDEN:
        _grove(painting, variant)
    elif terrain == Terrain.DESERT:
        for x, y in spots:
            scenery.dune(painting, x * 0.85, y + 6, 27, SAND)
    elif terrain == Terrain.WATER and variant % 2:
        scenery.wave(painting, *spots[1], 18, _FOAM)
    elif terrain == Terrain.UNEXPLORED:
        for x, y in spots[:2]:
            scenery.wave(painting, x, y, 18, (*GLEAM[:3], 14))
    return painting.sprite()


def _grass(painting: Painting, variant: int, size: int) -> None:
    """Small tiles have less of it, since it would only be noise."""
    if size < _SMALL:
        return
    if size > _SMALL:
        for x, y in _SPOTS[variant][: 1 + variant % 2]:
            scenery.meadow(painting, x, y + 2, 25, _MEADOW)
    for x, y in _SPOTS[variant][: 2 + (size > _SMALL) - variant // 3]:
        scenery.tuft(painting, x, y + 4, _BLADES, 11)


def _grove(painting: Painting, variant: int) -> None:
    for x, y in _GROVES[variant % 2]:
        painting.oval(x + 4, y + 18, 17, 6, SHADE)
    for x, y in _GROVES[variant % 2]:
        scenery.tree(painting, x, y, 16)


@lru_cache(maxsize=16)
def town(tile: int, *, walled: bool) -> Image.Image:
    """Return a city, whose roofs and towers stand out beyond its tile and its garrison."""
    painting, edge = Painting(tile * 13 // 10), blend(_STONE, INK, 0.8)
    if walled:
        painting.block(-41, -41, 82, 82, edge)
        painting.block(-39, -39, 78, 78, blend(_STONE, INK, 0.3))
        painting.block(-33, -33, 66, 66, edge)
        painting.block(-32, -32, 64, 64, _STONE)
        for x, y in product((-37, 37), (-37, 33)):
            scenery.tower(painting, x, y)
        for x, y, wide, high in ((0, -4, 8, 16), (-16, 10, 9, 13), (15, 10, 9, 15)):
            scenery.house(painting, x, y, wide, high)
    else:
        painting.oval(0, 2, 42, 38, blend(_STONE, INK, 0.35))
        painting.oval(0, 1, 40, 36, _STONE)
        for x, y, wide, high in _HOUSES:
            scenery.house(painting, x, y, wide, high)
    return painting.sprite()
