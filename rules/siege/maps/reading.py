"""Reading a board that a person has typed and saved."""

from rules.core.hexes import Hex
from rules.core.maps import MapReason, Mark
from rules.core.notation import Notation
from rules.core.text.phrases import phrase, phrase_n
from rules.siege.board import SOURCES, Ground
from rules.siege.maps.layout import NEST, STRONGHOLD, Layout

SMALLEST, LARGEST = 5, 12
MOST_NESTS = 5
NESTS_AWAY = 4
KEY = phrase(
    "`.` open, `~` river, `=` ford, `^` mountain, `F` Field, `V` Village, `M` Mine, "
    "`K` Milk Cave, `N` nest, `S` stronghold, `1` to `3` the faction that holds it"
)

_FACTIONS, _GROUNDS, _MILK = "123", "".join(Ground), "K"
_LETTERS = "".join(SOURCES) + NEST + STRONGHOLD + _FACTIONS
_NOTATION = Notation(_GROUNDS + _LETTERS, KEY, LARGEST, LARGEST, in_words=True)


def read_map(text: str) -> Layout:
    """Return the board in a text, or raise a `Refusal` that gives the line and column at fault."""
    rows = _NOTATION.rows(text)
    cells = [cell for row in rows for cell in row]
    if min(len(rows), len(rows[0])) < SMALLEST:
        raise cells[-1].fault(
            phrase(
                "A board is at least {least} hexes wide and high, and this one is {width} by "
                "{height}. Put a space between hexes.",
                least=SMALLEST,
                width=len(rows[0]),
                height=len(rows),
            )
        )
    layout = Layout(len(rows[0]), tuple(map(_word, cells)), _homelands(cells), _nests(cells))
    _check_ways(layout, cells)
    return layout


def _word(cell: Mark) -> str:
    """Return the hex's ground or resources. A ground's sign may be doubled, to line up."""
    letters = cell.letter.replace(Ground.OPEN, "")
    resources = "".join(letter for letter in SOURCES if letter in letters)
    if ground := next((letter for letter in letters if letter in _GROUNDS), None):
        if letters.strip(ground):
            raise cell.fault(phrase("A river, a ford or a mountain has its hex to itself."))
        return ground
    if len(set(letters)) < len(letters):
        raise cell.fault(phrase("A hex has each letter once. Put a space between hexes."))
    if len(resources) > 2 or (_MILK in resources and resources != _MILK):
        raise cell.fault(phrase("A hex has at most two resources, and a Milk Cave stands alone."))
    holders = sum(letter in _FACTIONS + NEST for letter in letters)
    if holders > 1:
        raise cell.fault(
            phrase("A hex is a nest or belongs to one faction, and this one has two holders.")
        )
    if STRONGHOLD in letters and (NEST in letters or not holders):
        raise cell.fault(phrase("A stronghold needs its faction's number, as in `S1`."))
    return resources or Ground.OPEN.value


def _homelands(cells: list[Mark]) -> tuple[tuple[Hex, ...], ...]:
    lands = {n: [at for at, cell in enumerate(cells) if n in cell.letter] for n in _FACTIONS}
    last = max((number for number, land in lands.items() if land), default=_FACTIONS[0])
    homelands = []
    for number in _FACTIONS[: int(last)]:
        land = lands[number]
        strongholds = [at for at in land if STRONGHOLD in cells[at].letter]
        if not strongholds:
            raise cells[(land or lands[last] or [-1])[0]].fault(
                phrase("Faction {number} has no stronghold. Mark one `S{number}`.", number=number)
            )
        if len(strongholds) > 1:
            raise cells[strongholds[1]].fault(
                phrase("Faction {number} has a second stronghold.", number=number)
            )
        homelands.append((*strongholds, *(at for at in land if at not in strongholds)))
    return tuple(homelands)


def _nests(cells: list[Mark]) -> tuple[Hex, ...]:
    nests = tuple(at for at, cell in enumerate(cells) if NEST in cell.letter)
    if not 1 <= len(nests) <= MOST_NESTS:
        raise cells[nests[MOST_NESTS] if nests else -1].fault(
            phrase_n(
                "A board has 1 to {count} nest, marked `N`, and this one has {nests}.",
                "A board has 1 to {count} nests, marked `N`, and this one has {nests}.",
                MOST_NESTS,
                nests=len(nests),
            )
        )
    return nests


def _check_ways(layout: Layout, cells: list[Mark]) -> None:
    """Refuse a place that spiders cannot reach, and a nest too near a stronghold.

    Humans can go wherever spiders can, so it is enough to follow the spiders.
    """
    board, name = layout.board, layout.board.grid.name
    first = max(layout.nests, key=lambda nest: len(board.steps([nest], spiders=True)))
    reached = board.steps([first], spiders=True)
    for at in (*layout.nests, *board.strongholds, *filter(board.resources, board.grid.hexes)):
        if at not in reached:
            message = phrase(
                "{hex} cannot be reached from the nest on {nest}. Mountains block everybody, and "
                "spiders cross a river only at a ford.",
                hex=name(at),
                nest=name(first),
            )
            raise cells[at].fault(message, MapReason.UNREACHABLE)
    for nest in layout.nests:
        for home in board.strongholds:
            if board.grid.distance(nest, home) < NESTS_AWAY:
                message = phrase_n(
                    "A nest is at least {count} hex from the stronghold on {hex}.",
                    "A nest is at least {count} hexes from the stronghold on {hex}.",
                    NESTS_AWAY,
                    hex=name(home),
                )
                raise cells[nest].fault(message)
