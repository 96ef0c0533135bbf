from itertools import combinations

import pytest

from render.palette import SEAT_COLOURS
from render.shapes import badge
from tests.tools.colour_vision import distance


@pytest.mark.parametrize("vision", ["full colour", "protanopia", "deuteranopia", "tritanopia"])
def test_the_seats_colours_stay_far_apart(vision):
    pairs = combinations(SEAT_COLOURS, 2)

    assert min(distance(one, other, vision) for one, other in pairs) > 255 / 6


def test_no_two_seats_have_the_same_shape():
    assert len({badge(seat, 24).tobytes() for seat in range(len(SEAT_COLOURS))}) == 6
