"""Which hexes a picture shows, and where."""

from string import ascii_uppercase
from typing import NamedTuple

from PIL import Image

from render.antares.pictures import ground
from render.antares.pictures.ground import EDGE, HEX, PITCH, RADIUS
from render.boards.frame import framed
from render.shapes import Point
from rules.antares.model.hexes import COLUMNS, Hex


class Window(NamedTuple):
    columns: range
    rows: range

    @property
    def origin(self) -> Point:
        """Where on the whole table the window begins."""
        return self.columns.start * HEX, round(self.rows.start * PITCH)

    def shows(self, at: Hex) -> bool:
        return at % COLUMNS in self.columns and at // COLUMNS in self.rows

    def at(self, at: Hex) -> Point:
        (x, y), (left, top) = ground.centre(at), self.origin
        return x - left, y - top

    def cut(self, table: Image.Image) -> Image.Image:
        right = self.columns.stop * HEX + HEX // 2 + 2 * EDGE
        bottom = round((self.rows.stop - 1) * PITCH + 2 * RADIUS) + 2 * EDGE
        return table.crop((*self.origin, right, bottom))

    def framed(self, board: Image.Image) -> Image.Image:
        first = self.rows.start * COLUMNS
        columns = [(ascii_uppercase[c], self.at(first + c)[0]) for c in self.columns]
        return framed(board, columns, [(str(r + 1), self.at(r * COLUMNS)[1]) for r in self.rows])
