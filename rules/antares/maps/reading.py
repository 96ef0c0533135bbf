"""Reading a table that a person has typed and saved."""

from rules.antares.maps.layout import OBJECTIVE, Layout
from rules.antares.model import hexes
from rules.antares.model.battlefield import Battlefield, Ground
from rules.antares.model.hexes import COLUMNS, GRID, HEXES, ROWS, Hex
from rules.antares.turn import deployment
from rules.core.maps import MapReason, Mark
from rules.core.notation import Notation
from rules.core.text.phrases import Phrase, phrase, phrase_n

KEY = phrase("`.` open, `W` woods, `R` ruins, `~` rough, `#` building, `X` objective")
ROOM_TO_DEPLOY = 16

_NOTATION = Notation("".join(Ground) + OBJECTIVE, KEY, COLUMNS, ROWS)
_OBJECTIVES, _LARGEST_OBJECTIVE = 3, 2


def read_map(text: str) -> Layout:
    """Return the table in a text, or raise a `Refusal` that gives the line and column at fault."""
    rows = _NOTATION.rows(text)
    cells = [cell for row in rows for cell in row]
    if len(cells) != len(HEXES):
        raise cells[-1].fault(
            phrase(
                "A table is {columns} hexes wide and {rows} high, "
                "and this one is {wide} by {high}.",
                columns=COLUMNS,
                rows=ROWS,
                wide=len(rows[0]),
                high=len(rows),
            )
        )
    ground = "".join(cell.letter for cell in cells).replace(OBJECTIVE, Ground.OPEN)
    layout = Layout(ground, _objectives(cells))
    _check_ways(layout, cells)
    return layout


def _objectives(cells: list[Mark]) -> tuple[tuple[Hex, ...], ...]:
    spots = [at for at in HEXES if cells[at].letter == OBJECTIVE]
    found = sorted({tuple(sorted(GRID.steps([at], spots.__contains__))) for at in spots})
    for objective in found:
        if len(objective) > _LARGEST_OBJECTIVE:
            raise cells[objective[-1]].fault(phrase("An objective is one hex, or two that touch."))
    if len(found) != _OBJECTIVES:
        raise cells[found[-1][0] if found else -1].fault(
            phrase_n(
                "A table has {count} objective, marked `X`, and this one has {found}.",
                "A table has {count} objectives, marked `X`, and this one has {found}.",
                _OBJECTIVES,
                found=len(found),
            )
        )
    return tuple(sorted(found, key=lambda objective: objective[0] % COLUMNS))


def _check_ways(layout: Layout, cells: list[Mark]) -> None:
    """From wherever it deploys, a unit must be able to reach each objective and the far edge."""
    field = Battlefield(layout.ground)
    north, south = (deployment.zone(field, seat) for seat in (0, 1))
    for zone, edge in ((north, HEXES[:COLUMNS]), (south, HEXES[-COLUMNS:])):
        if not any(map(field.admits, edge)):
            message = phrase("Buildings close this edge, which a Breakthrough must reach.")
            raise cells[edge[0]].fault(message, MapReason.UNREACHABLE)
        if len(zone) < ROOM_TO_DEPLOY:
            message = phrase_n(
                "The two rows at this edge need {count} hex without a building to deploy in, and "
                "have {found}.",
                "The two rows at this edge need {count} hexes without a building to deploy in, and "
                "have {found}.",
                ROOM_TO_DEPLOY,
                found=len(zone),
            )
            raise cells[edge[0]].fault(message)
    reached = max((GRID.steps([at], field.admits) for at in north), key=len)
    spots = [at for objective in layout.objectives for at in objective]
    for at in (*north, *south, *spots):
        if at not in reached:
            message = _cut_off(hexes.name(at), hexes.name(min(reached)), objective=at in spots)
            raise cells[at].fault(message, MapReason.UNREACHABLE)


def _cut_off(at: str, rest: str, *, objective: bool) -> Phrase:
    if objective:
        return phrase("Buildings cut the objective on {hex} off from {other}.", hex=at, other=rest)
    return phrase(
        "Buildings cut a unit that deploys on {hex} off from {other}.", hex=at, other=rest
    )
