"""The paths of a city's panels."""

from bot.chat.games.deities.routes.switch import Switch
from bot.chat.routes import Route
from rules.deities.model.actions import Purse
from rules.deities.model.grid import Tile


class OpenCity(Route):
    form = "city:{city}"
    city: Tile


class BuildInstead(Route):
    form = "city:{city}:build:*items"
    city: Tile
    items: tuple[str, ...] = ()


class BuildAfterwards(Route):
    form = "city:{city}:then:{item}"
    city: Tile
    item: str


class BuildOnRepeat(Route):
    form = "city:{city}:always:*items"
    city: Tile
    items: tuple[str, ...]


class RepeatQueue(Route):
    form = "city:{city}:repeat:{switch}"
    city: Tile
    switch: Switch


class BuyUnit(Route):
    form = "city:{city}:buy:{item}"
    city: Tile
    item: str


class CancelPurchase(Route):
    form = "city:{city}:unbuy"
    city: Tile


class OpenHurry(Route):
    """With no city, the one where it is cheapest."""

    form = "hurry:at.{city}"
    city: Tile | None = None


class HurryPage(Route):
    form = "hurry:page.{page}"
    page: int


class HurryWith(Route):
    form = "hurry:{city}:{purse}:{holding}"
    city: Tile
    purse: Purse
    holding: str


Hurrying = OpenHurry | HurryPage | HurryWith

Building = BuildInstead | BuildAfterwards | BuildOnRepeat | RepeatQueue
ForCity = OpenCity | Building | BuyUnit | CancelPurchase
