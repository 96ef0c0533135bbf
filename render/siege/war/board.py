"""The board's whole picture, with what has just happened marked on it."""

from collections.abc import Collection, Sequence

from PIL import Image

from render import shapes
from render.hexagons import hexagon
from render.lettering import write
from render.palette import GOLD, INK, MUTED, PAPER, SEAT_COLOURS, blend
from render.picture import Picture, finish
from render.shapes import Point, overlay, stamp
from render.siege.war import bars, ground, pieces, position
from render.strips import stacked
from render.tokens import clash
from rules.core.hexes import Hex
from rules.siege.war.events import Barraged, BattleEnded, Marched, Retreated, TurnBegan, WarEvent
from rules.siege.war.state import War

_HEADLINE = 50


def draw(
    war: War,
    events: Sequence[WarEvent],
    names: Sequence[str],
    focus: Hex | None = None,
    reach: Collection[Hex] = (),
) -> Picture:
    """With a `reach`, all other hexes but the focus are dimmed."""
    board = _board(war, _latest(events), focus, reach)
    seats = [war.spider, *(seat for seat in range(len(war.players)) if seat != war.spider)]
    north, *south = (bars.player_bar(war, seat, names[seat], board.width) for seat in seats)
    image = stacked((north, board, *south, bars.key_line(board.width)), _HEADLINE, 5)
    write(image, (12, _HEADLINE // 2), position.title(war), 27, MUTED)
    score = f"Land: humans {war.score(spiders=False)}, spiders {war.score(spiders=True)}"
    note = score if war.winners is None else f"{position.standing(war)}. {score}"
    write(image, (image.width - 12, _HEADLINE // 2), note, 25, GOLD if war.winners else PAPER, 1)
    return finish(image, " ".join(position.overview(war, names)))


def _latest(events: Sequence[WarEvent]) -> Sequence[WarEvent]:
    """Return the last whole turn and what has followed it."""
    starts = [place for place, event in enumerate(events) if isinstance(event, TurnBegan)]
    return events[starts[-2] :] if len(starts) > 1 else events


def _board(
    war: War, events: Sequence[WarEvent], focus: Hex | None, reach: Collection[Hex]
) -> Image.Image:
    plan, image = ground.layout(war.board), ground.terrain(war.board).copy()
    pieces.lay_hexes(image, war)
    for event in events:
        if isinstance(event, Marched):
            _arrow(image, [plan.centre(at) for at in event.path], event.seat, dashed=False)
        elif isinstance(event, Retreated) and event.to is not None:
            _arrow(
                image, [plan.centre(event.origin), plan.centre(event.to)], event.seat, dashed=True
            )
    pieces.lay_units(image, war)
    ground.lay_coordinates(image, war.board)
    for event in events:
        if isinstance(event, BattleEnded | Barraged):
            sprite = clash(38, "bowman") if isinstance(event, Barraged) else clash(38)
            x, y = plan.centre(event.at)
            overlay(image, (x + plan.size // 2 - 10, y - plan.size // 4), sprite)
    veil = hexagon(plan.size).point(lambda level: level * 11 // 20)
    for at in war.board.grid.hexes if reach else ():
        if at != focus and at not in reach:
            stamp(image, plan.centre(at), veil, INK)
    if focus is not None:
        stamp(image, plan.centre(focus), hexagon(plan.size, 0, 7), GOLD)
    return image


def _arrow(image: Image.Image, points: list[Point], seat: int, *, dashed: bool) -> None:
    start = shapes.short_of(points[1], points[0], 20)
    end = shapes.short_of(points[-2], points[-1], 28)
    path = [start, *points[1:-1], end]
    shapes.arrow(image, path, blend(SEAT_COLOURS[seat], PAPER, 0.7), dashed=dashed, shadow=True)
