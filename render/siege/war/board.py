"""The board's whole picture, with what has just happened marked on it."""

from collections.abc import Collection, Iterator, Sequence

from PIL import Image

from render import ribbons
from render.boards.arrows import lay_arrow, pale
from render.boards.counters import burst
from render.boards.layout import Layout
from render.hexagons import hexagon
from render.language.words import tr, tr_n
from render.lettering import largest_size, short_names, write
from render.palette import GOLD, INK, MUTED, PAPER, SEAT_COLOURS
from render.picture import Picture, finish
from render.shapes import overlay, stamp
from render.siege.war import bars, ground, pieces, position
from render.siege.war.turning_points import turning_points
from render.strips import headed, stacked
from rules.core.hexes import Hex
from rules.siege.war.events import (
    Barraged,
    BattleEnded,
    Marched,
    NestDestroyed,
    Retreated,
    TurnBegan,
    WarEvent,
)
from rules.siege.war.state import War

_HEADLINE = 50


def draw(
    war: War,
    events: Sequence[WarEvent],
    names: Sequence[str],
    focus: Hex | None = None,
    reach: Collection[Hex] = (),
) -> Picture:
    """Picture the board with the players' bars. A `reach` dims every other hex but the focus."""
    board = _board(war, _latest(events), focus, reach)
    seats = [war.spider, *(seat for seat in range(len(war.players)) if seat != war.spider)]
    north, *south = (bars.player_bar(war, seat, names[seat], board.width) for seat in seats)
    top = ribbons.ribbons(turning_points(war, events, short_names(names, 30, 260)), board.width)
    image = stacked((*top, north, board, *south, bars.key_line(board.width)), _HEADLINE, 5)
    title = position.title(war) if war.winners is None else position.standing(war)
    score, middle = _land(war), _HEADLINE // 2
    size = largest_size(title + score, 26, image.width - 48)
    write(image, (12, middle), title, size, GOLD if war.winners else MUTED)
    write(image, (image.width - 12, middle), score, size, PAPER, 1)
    headlines = ribbons.in_words(turning_points(war, events, names))
    return finish(image, " ".join([*headlines, *position.overview(war, names)]))


def bare_board(war: War, names: Sequence[str]) -> Picture:
    board = _board(war, (), None, ())
    body = stacked((board, bars.key_line(board.width)), 0, 5)
    image = headed(body, tr_n("For {count} player", "For {count} players", len(names)), _land(war))
    return finish(image, " ".join(position.bare_board(war, names)))


def _land(war: War) -> str:
    humans, spiders = war.score(spiders=False), war.score(spiders=True)
    return tr("Land: humans {humans}, spiders {spiders}", humans=humans, spiders=spiders)


def _latest(events: Sequence[WarEvent]) -> Sequence[WarEvent]:
    """Return the last whole turn and what has followed it."""
    starts = [place for place, event in enumerate(events) if isinstance(event, TurnBegan)]
    return events[starts[-2] :] if len(starts) > 1 else events


def _board(
    war: War, events: Sequence[WarEvent], focus: Hex | None, reach: Collection[Hex]
) -> Image.Image:
    plan, image = ground.plan_of(war.board), ground.terrain(war.board).copy()
    pieces.lay_land(image, war)
    fought = {e.at for e in events if isinstance(e, BattleEnded | Barraged | NestDestroyed)}
    for at in sorted(fought):
        overlay(image, plan.centre(at), burst(plan.size))
    if focus is not None:
        stamp(image, plan.centre(focus), hexagon(plan.size + 8, 0, 12), INK)
        stamp(image, plan.centre(focus), hexagon(plan.size + 4, 0, 7), GOLD)
    layout = Layout(image.size)
    pieces.place_pieces(layout, war, fought)
    for seat, path, dashed in dict.fromkeys(_journeys(events)):
        points, colour = [plan.centre(at) for at in path], pale(SEAT_COLOURS[seat])
        lay_arrow(image, layout, points, colour, plan.size * 0.24, dashed=dashed)
    layout.lay(image)
    if reach:
        veil = hexagon(plan.size).point(lambda level: level * 11 // 20)
        for at in war.board.grid.hexes:
            if at != focus and at not in reach:
                stamp(image, plan.centre(at), veil, INK)
    return image


def _journeys(events: Sequence[WarEvent]) -> Iterator[tuple[int, tuple[Hex, ...], bool]]:
    """Yield the seat and the path of each move, and whether it was a retreat."""
    for event in events:
        if isinstance(event, Marched):
            yield event.seat, event.path, False
        elif isinstance(event, Retreated) and event.to is not None:
            yield event.seat, (event.origin, event.to), True
