"""The map at a glance: land, borders, cities, and how many units stand where."""

import math
from collections.abc import Collection, Sequence
from functools import lru_cache

from PIL import Image

from render.boards.counters import burst, chit, printed
from render.boards.layout import Layout, around
from render.boards.scenery import Painting
from render.deities.pictures.colours import colour_of
from render.deities.pictures.land import land
from render.deities.pictures.marks import lay_journeys
from render.deities.pictures.pieces import piece, strength
from render.deities.pictures.window import Window
from render.lettering import write
from render.palette import CRIMSON, GOLD, INK, PAPER
from render.shapes import Point, badge, overlay, stamp
from render.tags import tag
from render.tokens import clash
from rules.deities.model.armies import Army, Owner
from rules.deities.model.events import Fact, Fought
from rules.deities.model.grid import Tile
from rules.deities.world.view import WorldView

_CHIT, _LETTERS = 34, 22
"""At a phone's width, a smaller chit or letter would not read."""
_LARGEST_CHIT, _PIP, _MOST_ARROWS = 46, 20, 10
_FOR_ARROWS, FOR_FIGURES = 48, 60
"""The smallest tiles on which those read."""


def overview(
    window: Window, view: WorldView, facts: Sequence[Fact], lettered: Sequence[Tile]
) -> Image.Image:
    """`lettered` has the places that close-ups show."""
    image = land(window, view)
    layout, size = Layout(image.size), max(_CHIT, min(window.size - 4, _LARGEST_CHIT))
    battles = sorted({fact.tile for fact in facts if isinstance(fact, Fought)})
    for tile in battles:
        overlay(image, window.at(tile), burst(min(size * 2, window.size * 3)))

    cities = [city for city in view.world.cities.values() if window.shows(city.tile)]
    side = max(_CHIT, min(size + 4, window.size))
    stacks = _forces(window, [a for a in view.world.armies.values() if window.shows(a.tile)], 1)
    centres = {}
    for city in cities:
        garrison = stacks.pop((city.tile, city.owner), [])
        count = str(strength(garrison) or "")
        sprite = keep(city.owner, count, side, walled=city.walled, gold=_divine(garrison))
        # Only where tiles are smaller than a city may it have to stand aside.
        centres[city.tile] = layout.fit(sprite, around(window.at(city.tile), 2 * side, 6))
    district = 1 if window.size >= _CHIT else math.ceil(1.5 * _CHIT / window.size)
    afield = _forces(window, [army for stack in stacks.values() for army in stack], district)
    _place_forces(layout, window, afield.values(), size)
    for tile in battles:
        layout.fit(clash(size * 3 // 4), [window.at(tile)])
    for place, tile in enumerate(lettered):
        layout.fit(pointer(place), around(window.at(tile, -0.3, -0.3), 4 * size, 8))
    letters = _LETTERS + 3 * (window.size >= _FOR_ARROWS)
    for city in sorted(cities, key=lambda city: -city.citizens):
        name = printed(city.name, letters, INK, PAPER)
        if centre := centres[city.tile]:
            layout.fit(name, _beside(centre, side, name))
    if window.size >= _FOR_ARROWS:
        lay_journeys(image, layout, window, facts, _MOST_ARROWS)
    layout.lay(image)
    return image


def _place_forces(
    layout: Layout, window: Window, forces: Collection[list[Army]], size: int
) -> None:
    """The greatest come first. One whose spot is taken stands by it, if need be as a pip."""
    displaced, held = [], {army.tile for armies in forces for army in armies}
    for armies in sorted(forces, key=lambda some: (-_divine(some), -strength(some))):
        tile = max(armies, key=lambda army: army.size).tile
        if window.size < FOR_FIGURES:
            sprites = [_chit(armies, size)]
        else:
            # With nobody to its left or right, a counter may be wider than its tile.
            alone = not {tile - 1, tile + 1} & held
            sizes = (window.size * 5 // 4, window.size)[not alone :]
            sprites = [piece(armies, each, labelled=False) for each in sizes]
        if not any(layout.fit(sprite, [window.at(tile)]) for sprite in sprites):
            displaced.append((armies, window.at(tile)))
    for armies, centre in displaced:
        for sprite in (_chit(armies, _CHIT), pip(armies[0].owner)):
            if layout.fit(sprite, around(centre, size + 8, 7)):
                break


def _forces(
    window: Window, armies: Sequence[Army], side: int
) -> dict[tuple[Tile, Owner], list[Army]]:
    """Gather each owner's armies by squares of so many tiles a side."""
    forces: dict[tuple[Tile, Owner], list[Army]] = {}
    for army in armies:
        x, y = window.grid.xy(army.tile)
        corner = (y - y % side) * window.grid.width + x - x % side
        forces.setdefault((corner, army.owner), []).append(army)
    return forces


def _divine(armies: Sequence[Army]) -> bool:
    return any(army.has_deity for army in armies)


def _chit(armies: Sequence[Army], size: int) -> Image.Image:
    owner, count, divine = armies[0].owner, strength(armies), _divine(armies)
    if count == 1 and not divine:
        return pip(owner) if size == _CHIT else chit(owner, colour_of(owner), "1", _CHIT - 2)
    return chit(owner, colour_of(owner), str(count), size, gold=divine)


def _beside(centre: Point, size: int, name: Image.Image) -> list[Point]:
    (x, y), far, high = centre, (size + name.width) // 2 + 2, (size + name.height) // 2 + 1
    slack = (name.width - size) // 2
    above_and_below = [(x + dx, y + dy) for dx in (0, slack, -slack) for dy in (high, -high)]
    return [*above_and_below[:2], (x + far, y), (x - far, y), *above_and_below[2:]]


def pointer(place: int) -> Image.Image:
    """Return the letter that ties a place to its close-up."""
    return tag("AB"[place], 28, CRIMSON, PAPER)


def pip(owner: Owner) -> Image.Image:
    return chit(owner, colour_of(owner), "", _PIP)


def keep(owner: Owner, garrison: str, size: int, *, walled: bool, gold: bool) -> Image.Image:
    """Return a city: a house, or with walls a tower, and on it the size of its garrison."""
    sprite = _building(owner, size, walled=walled, gold=gold, empty=not garrison).copy()
    letters = round(size * (0.64 if len(garrison) == 1 else 0.58))
    write(sprite, (size // 2, round(size * 0.63)), garrison, letters, GOLD if gold else INK, 0.5)
    return sprite


@lru_cache(maxsize=96)
def _building(owner: Owner, size: int, *, walled: bool, gold: bool, empty: bool) -> Image.Image:
    painting = Painting(size)
    if walled:
        teeth = [(-45, -45), (-24, -45), (-24, -32), (-11, -32), (-11, -45)]
        top = [*teeth, *((-x, y) for x, y in teeth[::-1]), (45, -20), (-45, -20)]
    else:
        top = [(0, -46), (45, -24), (45, -18), (-45, -18), (-45, -24)]
    walls = [(-42, -20), (42, -20), (42, 45), (-42, 45)]
    for shape, paint in ((walls, INK if gold else PAPER), (top, colour_of(owner))):
        painting.shape(shape, paint)
        painting.line([*shape, *shape[:2]], INK, 7)
    if empty:
        painting.oval(0, 14, 13, 13, INK)
        painting.block(-13, 14, 26, 30, INK)
    sprite = painting.sprite()
    stamp(sprite, (size // 2, round(size * 0.19)), badge(owner, size // 6), INK)
    return sprite
