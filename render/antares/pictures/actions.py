"""The marks of what has just happened: moves, fire and losses."""

from collections import Counter
from collections.abc import Sequence

from PIL import Image

from render.antares.pictures import tokens
from render.antares.pictures.window import Window
from render.boards.arrows import lay_arrow
from render.boards.counters import burst
from render.boards.courses import unit_vector
from render.boards.layout import Layout, around
from render.palette import BLOOD, CRIMSON, PAPER, SEAT_COLOURS, blend
from render.shapes import overlay
from render.tags import tag
from rules.antares.model.events import Acted, AntaresEvent, Retired, Volley, Who
from rules.antares.model.hexes import OFF_FIELD, Hex, neighbours
from rules.antares.model.state import Skirmish

FIRE = blend(BLOOD, PAPER, 0.1)
MISS = PAPER
MOST_ACTIONS, _MOST_WITH_MISSES = 10, 7
_HEAD = 20


def latest(events: Sequence[AntaresEvent]) -> Sequence[AntaresEvent]:
    """Return the events of as many actions as a table can show."""
    starts = [place for place, event in enumerate(events) if isinstance(event, Acted)]
    return events[starts[-MOST_ACTIONS] :] if len(starts) > MOST_ACTIONS else events


def routes(events: Sequence[AntaresEvent]) -> list[tuple[Who, list[Hex]]]:
    """Return each unit's way, with one move joined to the next."""
    found: list[tuple[Who, list[Hex]]] = []
    for event in events:
        if isinstance(event, Acted | Retired) and len(event.path) > 1:
            earlier = [path for unit, path in found if unit.letter == event.unit.letter]
            onward = earlier and earlier[-1][-1] == event.path[0]
            if onward and set(earlier[-1]).isdisjoint(event.path[1:]):
                earlier[-1].extend(event.path[1:])
            else:
                found.append((event.unit, list(event.path)))
    return found


def shots(skirmish: Skirmish, events: Sequence[AntaresEvent]) -> dict[tuple[Hex, Hex], bool]:
    """Return who fired on whom, between the places where they now are, and whether any fell.

    Of many, those that did no harm are left out.
    """
    places, found = _places(skirmish, events), dict[tuple[Hex, Hex], bool]()
    for volley in (event for event in events if isinstance(event, Volley)):
        ends = places[volley.unit.letter], places[volley.target.letter]
        found[ends] = found.get(ends, False) or volley.lost > 0
    if len(found) > _MOST_WITH_MISSES:
        return {ends: deadly for ends, deadly in found.items() if deadly}
    return found


def _places(skirmish: Skirmish, events: Sequence[AntaresEvent]) -> dict[str, Hex]:
    """Return each unit's hex by its letter. One that is gone has the last at which it fought."""
    volleys = (event for event in events if isinstance(event, Volley))
    places = {unit.letter: unit.at for volley in volleys for unit in (volley.unit, volley.target)}
    return places | {unit.id: unit.at for unit in skirmish.units.values()}


def place_marks(
    layout: Layout, window: Window, skirmish: Skirmish, events: Sequence[AntaresEvent]
) -> None:
    """Place a skull for each unit that was destroyed, and each other's losses beside it."""
    places, losses = _places(skirmish, events), Counter[str]()
    for volley in (event for event in events if isinstance(event, Volley)):
        losses[volley.target.letter] += volley.lost
        if volley.destroyed:
            del losses[volley.target.letter]
            sprite = tokens.grave(skirmish.players[volley.target.seat], volley.target.letter)
            layout.fit(sprite, around(window.at(places[volley.target.letter]), 96, 8))
    for letter, lost in (+losses).items():
        x, y = window.at(places[letter])
        layout.fit(tag(f"-{lost}", 24, CRIMSON, PAPER), around((x + 20, y - 22), 80, 6))


def lay_arrows(
    image: Image.Image,
    layout: Layout,
    window: Window,
    skirmish: Skirmish,
    events: Sequence[AntaresEvent],
) -> None:
    """Neighbours leave no room for an arrow, so a blaze between them stands for their fire."""
    fired = shots(skirmish, events)
    close = {(start, end) for start, end in fired if start == end or end in neighbours(start)}
    for ends in sorted({tuple(sorted(ends)) for ends in close}):
        (x, y), (to_x, to_y) = map(window.at, ends)
        overlay(image, ((x + to_x) // 2, (y + to_y) // 2), burst(104))
    for unit, path in routes(events):
        points = [window.at(at) for at in path if at != OFF_FIELD]
        if path[-1] == OFF_FIELD:
            points.append((points[-1][0], 0 if unit.seat else image.height))
        lay_arrow(image, layout, points, SEAT_COLOURS[skirmish.players[unit.seat]], _HEAD)
    for start, end in sorted(fired.keys() - close, key=lambda ends: (fired[ends], ends)):
        near, far = complex(*window.at(start)), complex(*window.at(end))
        # Fire and its answer each keep to their own right, so that they do not overlap.
        aside = unit_vector(far - near) * 11j if (end, start) in fired else 0
        points = [(round(at.real), round(at.imag)) for at in (near + aside, far + aside)]
        lay_arrow(image, layout, points, FIRE if fired[start, end] else MISS, _HEAD, dashed=True)
