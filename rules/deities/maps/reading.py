"""Reading a map that a person has typed and saved."""

from rules.core.maps import Mark
from rules.core.notation import Notation
from rules.core.text.phrases import phrase, phrase_n
from rules.deities.maps.layout import Layout
from rules.deities.model.terrain import Terrain

WIDEST, TALLEST = 48, 36
CAPITALS_APART = 3
KEY = phrase("G grassland, P garden, D desert, W water, X gateway, 1 to 6 capitals")

_CAPITALS = "123456"
_NOTATION = Notation("GPDWX" + _CAPITALS, KEY, WIDEST, TALLEST)


def read_map(text: str) -> Layout:
    """Return the map in a text, or raise a `Refusal` that gives the line and column at fault."""
    rows = _NOTATION.rows(text)
    cells = [cell for row in rows for cell in row]
    terrain = "".join(Terrain.GRASSLAND if c.letter in _CAPITALS else c.letter for c in cells)
    return Layout(len(rows[0]), terrain, _capitals(cells, len(rows[0])))


def count_capitals(text: str) -> int:
    """Count them in a map that has been read before, which is far quicker than reading it."""
    return sum(map(text.count, _CAPITALS))


def _capitals(cells: list[Mark], width: int) -> tuple[int, ...]:
    found: dict[str, int] = {}
    for tile, cell in enumerate(cells):
        if cell.letter not in _CAPITALS:
            continue
        if cell.letter in found:
            raise cell.fault(phrase("Capital {number} is on the map twice.", number=cell.letter))
        for number, other in found.items():
            if (
                max(abs(tile % width - other % width), tile // width - other // width)
                < CAPITALS_APART
            ):
                raise cell.fault(
                    phrase_n(
                        "It must be at least {count} tile from capital {number}.",
                        "It must be at least {count} tiles from capital {number}.",
                        CAPITALS_APART,
                        number=number,
                    )
                )
        found[cell.letter] = tile
    if missing := next((n for n in _CAPITALS[: max(2, len(found))] if n not in found), None):
        cell = cells[found[max(found)]] if found else cells[-1]
        raise cell.fault(
            phrase(
                "Capital {number} is missing. Number them from 1, with at least two.",
                number=missing,
            )
        )
    return tuple(found[number] for number in sorted(found))
