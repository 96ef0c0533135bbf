"""The paths by which one order is given to several armies."""

from bot.chat.routes import Route
from rules.deities.model.grid import Tile


class GroupOrder(Route):
    """An order without its army: the id of a stance, a duty or an ability, or of another verb."""

    form = "{verb}.{tile}"
    verb: str
    tile: Tile | None = None


class OpenGroups(Route):
    """A choice in the menu of all armies."""

    form = "army:several"


class GroupsFromArmy(Route):
    """A choice in the menu of one army's orders."""

    form = "army:{army}:several"
    army: int


class GroupOrdersPage(Route):
    form = "several:page.{page}"
    page: int


class PickGroup(Route):
    form = "several:{order}"
    order: GroupOrder


class GroupPage(Route):
    form = "several:{order}:page.{page}"
    order: GroupOrder
    page: int


class OrderGroup(Route):
    """With no armies, the order goes to all idle ones that can take it."""

    form = "several:{order}:to:*armies"
    order: GroupOrder
    armies: tuple[int, ...] = ()


Grouping = OpenGroups | GroupsFromArmy | GroupOrdersPage | PickGroup | GroupPage | OrderGroup
