"""The paths by which a place is picked, to send armies to or to rally at."""

from enum import StrEnum

from bot.chat.routes import Route
from rules.deities.model.grid import Tile


class Aim(StrEnum):
    SEND = "send"
    RALLY = "rally"


class PlaceFor(Route):
    """What a place is being picked for. A rally point with no city is the whole realm's."""

    form = "{aim}.{city}"
    aim: Aim
    city: Tile | None = None


class Spot(Route):
    """A tile or an army."""

    form = "{tile}.{army}"
    tile: Tile | None = None
    army: int | None = None


class PickPlace(Route):
    form = "place:{purpose}"
    purpose: PlaceFor


class PlacesPage(Route):
    form = "place:{purpose}:page.{page}"
    purpose: PlaceFor
    page: int


class PlaceInColumn(Route):
    form = "place:{purpose}:column.{column}"
    purpose: PlaceFor
    column: int


class PlacePicked(Route):
    """With neither tile nor army, a rally point is given up."""

    form = "place:{purpose}:{spot}"
    purpose: PlaceFor
    spot: Spot


class SendThese(Route):
    """With no armies, all that need an order."""

    form = "send:{spot}:*armies"
    spot: Spot
    armies: tuple[int, ...] = ()


class SendersPage(Route):
    form = "send:{spot}:page.{page}"
    spot: Spot
    page: int


Placing = PickPlace | PlacesPage | PlaceInColumn | PlacePicked | SendThese | SendersPage
