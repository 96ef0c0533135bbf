"""Reading a table that a person has typed and saved."""

from rules.antares.maps.layout import OBJECTIVE, Layout
from rules.antares.model import hexes
from rules.antares.model.battlefield import Battlefield, Ground
from rules.antares.model.hexes import COLUMNS, GRID, HEXES, ROWS, Hex
from rules.antares.turn import deployment
from rules.core.maps import MapReason, Mark
from rules.core.notation import Notation

KEY = "`.` open, `W` woods, `R` ruins, `~` rough, `#` building, `X` objective"
ROOM_TO_DEPLOY = 16

_NOTATION = Notation("".join(Ground) + OBJECTIVE, KEY, COLUMNS, ROWS)
_OBJECTIVES, _LARGEST_OBJECTIVE = 3, 2


def read_map(text: str) -> Layout:
    """Return the table in a text, or raise a `Refusal` that gives the line and column at fault."""
    rows = _NOTATION.rows(text)
    cells = [cell for row in rows for cell in row]
    if len(cells) != len(HEXES):
        raise cells[-1].fault(
            f"a table is {COLUMNS} hexes wide and {ROWS} high, "
            f"and this one is {len(rows[0])} by {len(rows)}."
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
            raise cells[objective[-1]].fault("an objective is one hex, or two that touch.")
    if len(found) != _OBJECTIVES:
        raise cells[found[-1][0] if found else -1].fault(
            f"a table has {_OBJECTIVES} objectives, marked `{OBJECTIVE}`, and this one has "
            f"{len(found)}. Relays uses them all, and Meeting the one nearest to the middle."
        )
    return tuple(sorted(found, key=lambda objective: objective[0] % COLUMNS))


def _check_ways(layout: Layout, cells: list[Mark]) -> None:
    """From wherever it deploys, a unit must be able to reach each objective and the far edge."""
    field = Battlefield(layout.ground)
    north, south = (deployment.zone(field, seat) for seat in (0, 1))
    for side, zone, edge in (
        ("northern", north, HEXES[:COLUMNS]),
        ("southern", south, HEXES[-COLUMNS:]),
    ):
        if not any(map(field.admits, edge)):
            raise cells[edge[0]].fault(
                f"buildings close the {side} edge, which a Breakthrough must reach.",
                MapReason.UNREACHABLE,
            )
        if len(zone) < ROOM_TO_DEPLOY:
            raise cells[edge[0]].fault(
                f"the two {side} rows need {ROOM_TO_DEPLOY} hexes without a building to deploy "
                f"in, and have {len(zone)}."
            )
    regions = (GRID.steps([at], field.admits) for at in north)
    reached = max(regions, key=len)
    places = dict.fromkeys([*north, *south], "a unit that deploys on")
    places |= {at: "the objective on" for objective in layout.objectives for at in objective}
    for at, what in places.items():
        if at not in reached:
            raise cells[at].fault(
                f"buildings cut {what} {hexes.name(at)} off from {hexes.name(min(reached))}.",
                MapReason.UNREACHABLE,
            )
