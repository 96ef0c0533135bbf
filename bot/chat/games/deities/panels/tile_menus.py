"""Picking any tile of the map from menus: first its column, and then its row."""

from collections.abc import Callable, Collection

from bot.chat.routes import Path, Route
from bot.chat.widgets import MENU_LENGTH, Menu, Offer, in_rows, menu_of
from render.language.words import tr
from rules.deities.model.grid import Grid, Tile, column_name


def columns(grid: Grid, tiles: Collection[Tile], to: Callable[[int], Route]) -> list[Menu[Path]]:
    offers = [Offer(column_name(x), to(x)) for x in sorted({tile % grid.width for tile in tiles})]
    return [
        menu_of(tr("Column {first}–{last}…", first=part[0].label, last=part[-1].label), part)
        for part in in_rows(offers, width=MENU_LENGTH)
    ]


def rows(
    grid: Grid, tiles: Collection[Tile], column: int, offer: Callable[[Tile], Offer[Route]]
) -> list[Menu[Path]]:
    found = [tile for tile in sorted(tiles) if tile % grid.width == column]
    return [
        menu_of(f"{grid.name(part[0])}–{grid.name(part[-1])}…", list(map(offer, part)))
        for part in in_rows(found, width=MENU_LENGTH)
    ]
