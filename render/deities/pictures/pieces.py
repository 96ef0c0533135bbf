"""What stands on the land, in full: cities, armies, and their names and numbers.

A tile's tokens keep within it. Where it has a label, they move up and leave its foot for that.
"""

import math
from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from PIL import Image

from render.boards.counters import chit, counter
from render.boards.layout import Layout, around
from render.boards.scenery import Painting
from render.deities.pictures.colours import colour_of
from render.deities.pictures.marks import flag
from render.deities.pictures.motifs import town
from render.deities.pictures.window import Window
from render.lettering import largest_size, width, write
from render.palette import CRIMSON, INK, PAPER, PARCHMENT
from render.shapes import icon, layered, overlay, plate, stamp
from render.tags import tag
from render.unit_icons import icon_of
from rules.deities.model.armies import Army, Owner
from rules.deities.model.grid import Mask, Tile
from rules.deities.world.view import WorldView

Stack = list[Army]
"""One owner's armies on one tile, all land or all air."""

FOOT = 0.34
"""How far below a tile's centre its label is."""
_NUMBERS_SHOWN = 2
_SMALLEST_LETTERS = 11
_SHARES = (0.62, 0.62, 0.58, 0.5)
"""Of its tile, that a token takes up, by the digits on its tab."""


class Sign(NamedTuple):
    """What a city's plate shows."""

    owner: Owner
    citizens: int
    name: str
    rally: bool
    target: bool


def stacks_in(window: Window, view: WorldView) -> dict[Tile, list[Stack]]:
    found: dict[Tile, dict[tuple[bool, Owner], Stack]] = {}
    for army in view.world.armies.values():
        if window.shows(army.tile):
            found.setdefault(army.tile, {}).setdefault((army.flying, army.owner), []).append(army)
    return {tile: [layers[key] for key in sorted(layers)] for tile, layers in found.items()}


def lay_towns(image: Image.Image, window: Window, view: WorldView) -> None:
    for tile, city in view.world.cities.items():
        if window.shows(tile):
            sprite = town(window.size, walled=city.walled)
            overlay(image, window.at(tile), sprite)


def place_stacks(
    layout: Layout, window: Window, tile: Tile, stacks: Sequence[Stack], *, labelled: bool
) -> None:
    size, up = window.size, -0.16 if labelled else 0
    if len(stacks) == 1:
        layout.put(piece(stacks[0], size, labelled=labelled), window.at(tile, 0, up))
        return
    across = math.ceil(math.sqrt(len(stacks)))
    down = math.ceil(len(stacks) / across)
    for place, stack in enumerate(stacks):
        row, column = divmod(place, across)
        if down == 1:
            sprite, y = _narrow_piece(stack, size), up
        else:
            height = (0.66 if labelled else 0.96) / down
            owner, side = stack[0].owner, int(size * min(height, 0.96 / across)) - 1
            sprite = chit(owner, colour_of(owner), str(strength(stack)), side)
            y = up + (row - (down - 1) / 2) * height
        layout.put(sprite, window.at(tile, (column - (across - 1) / 2) * 0.98 / across, y))


def strength(stack: Sequence[Army]) -> int:
    return sum(army.size for army in stack)


def _looks(stack: Stack) -> tuple[str, bool, bool]:
    """Return a stack's figure, whether that is a deity, and whether any of it is wounded."""
    units = [unit for army in stack for unit in army.units]
    leader = max(units, key=lambda unit: (unit.kind.deity, unit.kind.power))
    figure = icon_of(leader.type, leader.kind.icon)
    return figure, leader.kind.deity, any(unit.hp < unit.level for unit in units)


def piece(stack: Stack, tile: int, *, labelled: bool) -> Image.Image:
    (figure, deity, wounded), count, owner = _looks(stack), strength(stack), stack[0].owner
    text = str(count) if count > 1 or wounded else ""
    flying = all(army.flying for army in stack)
    size = int(tile * (_SHARES[len(text)] if text or labelled or flying else 0.7))
    if flying:
        return winged(owner, figure, size, text, gold=deity, red=wounded)
    return counter(owner, colour_of(owner), figure, size, text, gold=deity, red=wounded)


@lru_cache(maxsize=64)
def winged(
    owner: Owner, figure: str, size: int, count: str, *, gold: bool, red: bool
) -> Image.Image:
    """Return an air stack's counter, which has a wing on each side that its tab leaves free."""
    face = counter(owner, colour_of(owner), figure, size, count, gold=gold, red=red)
    reach = min(round(size * 0.28), int(size / _SHARES[len(count)]) - face.width - 1)
    reach = max(0, reach)
    sprite = Image.new("RGBA", (face.width + reach * (1 if count else 2), size))
    wing = _wing(size)
    sprite.alpha_composite(wing.transpose(Image.Transpose.FLIP_LEFT_RIGHT))
    sprite.alpha_composite(wing, (min(sprite.width, size + 2 * reach + size // 8) - wing.width, 0))
    sprite.alpha_composite(face, (reach, 0))
    return sprite


@lru_cache(maxsize=16)
def _wing(size: int) -> Image.Image:
    painting = Painting(size)
    feathers = (
        (-20, -20),
        (47, -47),
        (42, -24),
        (30, -19),
        (42, -14),
        (34, 2),
        (22, 3),
        (30, 10),
        (0, 24),
    )
    painting.shape(feathers, INK)
    painting.line([*feathers, feathers[0]], INK, 7)
    painting.shape(feathers, PAPER)
    return painting.sprite()


def _narrow_piece(stack: Stack, tile: int) -> Image.Image:
    (figure, deity, wounded), count = _looks(stack), strength(stack)
    text = str(count) if count > 1 or wounded else ""
    return _narrow(stack[0].owner, figure, tile, text, deity, wounded, stack[0].flying)


@lru_cache(maxsize=64)
def _narrow(
    owner: Owner, figure: str, tile: int, count: str, gold: bool, red: bool, flying: bool
) -> Image.Image:
    """Return a token of half a tile's width, with its count and wing beneath it."""
    size, height = int(tile * 0.45), int(tile * 0.66)
    face = counter(owner, colour_of(owner), figure, size, "", gold=gold)
    if not (count or flying):
        return face
    sprite, foot = Image.new("RGBA", (size, height)), round(tile * 0.26)
    fill, ink = (CRIMSON, PAPER) if red else (PAPER, INK)
    base = layered((size, foot), (plate(size, foot, 4), INK), (plate(size - 2, foot - 2, 3), fill))
    letters = round(tile * 0.27)
    wing = min(foot - 2, size - 4 - width(count, letters)) if flying else 0
    left = (size - wing - width(count, letters)) // 2
    write(base, (left, foot // 2), count, letters, ink)
    if wing > 0:
        stamp(base, (size - left - wing // 2, foot // 2), icon("feathered-wing", wing), ink)
    sprite.alpha_composite(face)
    sprite.alpha_composite(base, (0, height - foot))
    return sprite


def place_names(
    layout: Layout, window: Window, view: WorldView, rallies: Collection[Tile], targets: Mask
) -> None:
    """A name that has no room is set smaller, and at last cut to the width of its own tile."""
    size, towns = window.size, view.world.cities
    for tile, city in towns.items():
        if not window.shows(tile):
            continue
        x, y = window.at(tile, 0, FOOT)
        crowded = tile + 1 in towns or tile - 1 in towns
        for share, room in ((0.31, 3), (0.26, 3), (0.26, 1))[2 * crowded :]:
            letters = max(_SMALLEST_LETTERS, round(size * share))
            sign = Sign(
                city.owner, city.citizens, city.name, tile in rallies, bool(targets >> tile & 1)
            )
            sprite = name_plate(sign, letters, room * size)
            slack = max(0, sprite.width - size) // 2 + 1
            spots = [(x + right, y + down) for down in (0, 1, 3) for right in (0, slack, -slack)]
            if layout.fit(sprite, [*spots, (x, y - 1), (x, y - 2)]):
                break


def place_numbers(layout: Layout, window: Window, tile: Tile, armies: Sequence[Army]) -> None:
    """Label the viewer's armies on a tile with the numbers that name them on buttons."""
    numbers = [str(army.number) for army in armies]
    letters = max(_SMALLEST_LETTERS, round(window.size * 0.27))
    whole = ",".join(numbers) if len(numbers) <= _NUMBERS_SHOWN else f"{numbers[0]}…"
    # In a city the name has the foot, so the number goes under that or over the garrison.
    spots = [window.at(tile, 0, down) for down in (FOOT, FOOT - 0.02, 0.68, -0.66)]
    for text in dict.fromkeys([whole, f"{numbers[0]}…" if numbers[1:] else whole]):
        if layout.fit(tag(f"#{text}", letters, INK, PAPER), spots):
            return


def place_label(layout: Layout, window: Window, tile: Tile, sprite: Image.Image) -> None:
    """Put it at a tile's foot, or else as near the tile as there is room."""
    (x, y), size = window.at(tile, 0, FOOT), window.size
    near = around(window.at(tile, 0, 0.05), size * 5 // 6, size // 9)
    layout.fit(sprite, chain([(x, y), (x, y - 1)], near))


@lru_cache(maxsize=128)
def name_plate(sign: Sign, size: int, room: int) -> Image.Image:
    height, pad, citizens = round(size * 1.02), max(2, size // 6), str(sign.citizens)
    split, end = width(citizens, size) + 2 * pad, height * sign.rally
    size_of_name = largest_size(sign.name, size, room - split - 2 * pad - end)
    length, middle = split + width(sign.name, size_of_name) + 2 * pad + end, height // 2
    fill, ink = (CRIMSON, PAPER) if sign.target else (PARCHMENT, INK)
    layers = (plate(length, height, pad), INK), (plate(length - 2, height - 2, pad - 1), fill)
    sprite = layered((length, height), *layers)
    stamp(
        sprite, (split // 2 + 1, middle), plate(split, height - 2, pad - 1), colour_of(sign.owner)
    )
    sprite.paste((*INK, 255), (split, 0, split + 1, height))
    write(sprite, (split // 2 + 1, middle), citizens, size, INK, 0.5)
    write(sprite, (split + pad, middle - size // 16), sign.name, size_of_name, ink)
    if sign.rally:
        sprite.alpha_composite(flag(height), (length - height, 0))
    return sprite
