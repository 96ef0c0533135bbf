"""Each owner's colour."""

from render.palette import SEAT_COLOURS, Colour
from rules.deities.model.armies import WILD, Owner

_WILD: Colour = (196, 196, 204)


def colour_of(owner: Owner) -> Colour:
    return _WILD if owner == WILD else SEAT_COLOURS[owner]
