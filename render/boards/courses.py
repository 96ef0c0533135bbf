"""The way that an arrow takes: around a board's pieces, to where its head shows.

A point is a complex number here, so that turning is a multiplication.
"""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from render.boards.layout import Layout
from render.shapes import Point

Line = tuple[complex, ...]

WING = 0.5
"""Half the width of a head, as a share of its length."""
_HEAD_STEPS = 3
"""A line has a point for every third of the head's length. Costs are counted in such steps."""
_HIDDEN, _GOOD_ENOUGH = 2, 2
_MOST_HIDDEN = 1 / 3
_PIECE_STEPS = 7
"""So much of each end may lie under the piece that stands there, at no cost."""
_DEEPEST_BOW = 0.24
"""As a share of the arrow's length."""
_HEAD_POINTS = (0.08, *(-back * (1 + side * WING * 1j) for back in (0.5, 1) for side in (1, -1)))
_DETOURS = sorted(
    (for_size + 4 * shift + 1.5 * bow, scale, side * shift, side * bow)
    for scale, for_size in ((1, 0), (0.75, 3), (0.55, 8))
    for shift, bow in ((0, 0), (0, 0.7), (0, 1.5), (0, 2.4), (0.6, 0), (1.2, 0), (1.8, 0), (2.5, 0))
    for side in ((1, -1) if shift or bow else (1,))
)
"""Each is a cost, the head's scale, and in lengths of the head a shift aside and a bow."""


class Course(NamedTuple):
    origin: Point
    """What the points are measured from, so that like arrows are equal but for this."""
    shaft: Line
    """The line ends at the base of the head."""
    tip: complex

    @property
    def head(self) -> Line:
        wing = (self.tip - self.shaft[-1]) * WING * 1j
        return self.shaft[-1] + wing, self.tip, self.shaft[-1] - wing


def find_course(layout: Layout, path: Sequence[Point], head: float) -> Course | None:
    """Return the course with the least amiss, which is mostly straight along the path."""
    origin, start = path[0], complex(*path[0])
    corners = tuple([complex(*point) - start for point in path])
    if len(corners) == 2:
        # A single step begins behind its first point, so as to have a shaft as well as a head.
        corners = -unit_vector(corners[1]) * head, corners[1]
    best, least = None, math.inf
    for cost, scale, shift, bow in _DETOURS:
        if cost + _GOOD_ENOUGH >= least:
            break
        line = _line(corners, head * scale, shift / scale, bow / scale)
        if line and (found := _trimmed(layout, origin, line, least - cost)):
            best, least = found[0], cost + found[1]
    return best


def _trimmed(
    layout: Layout, origin: Point, line: Line, limit: float
) -> tuple[Course, float] | None:
    """Cut a line down to what shows between its ends, and say how much of it is still amiss."""
    hidden = layout.taken(origin, line)
    if all(hidden):
        return None
    first, last, best = hidden.index(False), len(line) - 1, None
    for end in range(last, max(first + _HEAD_STEPS, last // 3) - 1, -1):
        base = end - _HEAD_STEPS
        if True in hidden[base : end + 1]:
            continue
        # The tail begins beyond any label that hangs from its own piece.
        start = max([first, *(n + 1 for n in range(min(base, _PIECE_STEPS + 5)) if hidden[n])])
        cut_off = max(0, start - _PIECE_STEPS - _HEAD_STEPS) + max(0, last - end - _PIECE_STEPS)
        if cut_off >= limit:
            break
        if (covered := sum(hidden[start:base])) > (base - start) * _MOST_HIDDEN:
            continue
        amiss = _HIDDEN * covered + cut_off + 3 * (base == start)
        tip, length = line[end], line[end] - line[base]
        if amiss < limit and not any(
            layout.taken(origin, [tip + length * p for p in _HEAD_POINTS])
        ):
            best, limit = (Course(origin, line[start : base + 1], tip), amiss), amiss
            if amiss <= _GOOD_ENOUGH:
                break
    return best


@lru_cache(maxsize=512)
def _line(corners: Line, head: float, shift: float, bow: float) -> Line:
    """Return points a step apart, or none if the way is too short for such a head or bow."""
    if not (shift or bow):
        line = _evenly(_rounded(corners), head / _HEAD_STEPS)
        return line if len(line) > _HEAD_STEPS + 1 else ()
    line = _line(corners, head, 0.0, 0.0)
    last = len(line) - 1
    if not line or abs(bow) * _HEAD_STEPS > last * _DEEPEST_BOW:
        return ()
    ends = (line[0],) * 2 + line + (line[-1],) * 2
    return tuple(
        at
        + unit_vector(ends[n + 4] - ends[n])
        * head
        * 1j
        * (shift + bow * math.sin(math.pi * n / last))
        for n, at in enumerate(line)
    )


def _rounded(points: Line) -> Line:
    """Cut each corner twice, which makes a curve of it."""
    for _ in range(2 if len(points) > 2 else 0):
        cuts = (a + (b - a) * share for a, b in pairwise(points) for share in (0.25, 0.75))
        points = (points[0], *cuts, points[-1])
    return points


def _evenly(points: Line, step: float) -> Line:
    """Return points a step apart along a line, of which the last is its end."""
    line, along = [], 0.0
    for start, end in pairwise(points[::-1]):
        length = abs(end - start)
        while along < length:
            line.append(start + (end - start) * along / length)
            along += step
        along -= length
    return tuple(line[::-1])


def unit_vector(way: complex) -> complex:
    return way / (abs(way) or 1)
