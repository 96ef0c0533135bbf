"""The paths for purchases and standing orders."""

from bot.chat.games.deities.routes.switch import Switch
from bot.chat.routes import Route
from rules.deities.model.grid import Tile


class OpenMarket(Route):
    form = "market"


class ShopFor(Route):
    form = "market:unit:{item}"
    item: str


class BuyNow(Route):
    """With no cities, in all that can buy it."""

    form = "market:now:{item}:*cities"
    item: str
    cities: tuple[Tile, ...] = ()


class BuyGuards(Route):
    form = "market:guard:{item}:*cities"
    item: str
    cities: tuple[Tile, ...]


class BuyEveryTurn(Route):
    """With no cities, in all that sell it."""

    form = "market:always:{item}:*cities"
    item: str
    cities: tuple[Tile, ...] = ()


class OpenStanding(Route):
    form = "standing"


class StopBuying(Route):
    form = "standing:stop:*cities"
    cities: tuple[Tile, ...]


class KeepMana(Route):
    form = "standing:mana:{mana}"
    mana: int


class MilitiaJoin(Route):
    form = "standing:militia:{switch}"
    switch: Switch


Shopping = OpenMarket | ShopFor | BuyNow | BuyGuards | BuyEveryTurn
Automating = OpenStanding | StopBuying | KeepMana | MilitiaJoin
