"""A city and its holdings."""

from msgspec import Struct

from rules.core.game import Seat
from rules.core.text.phrases import Labelled, phrase_c
from rules.deities.model.actions import Destination, Item
from rules.deities.model.grid import Tile
from rules.deities.model.kinds import UnitType
from rules.deities.model.ruleset import DeitiesRuleset
from rules.deities.model.terrain import Terrain


class Holding(Labelled):
    CITY_WALLS = "city-walls", phrase_c("holding", "City Walls")
    ACADEMY = "academy", phrase_c("holding", "Academy")
    TEMPLE = "temple", phrase_c("holding", "Temple")
    GRANARY = "granary", phrase_c("holding", "Granary")
    BARRACKS = "barracks", phrase_c("holding", "Barracks")
    WORKSHOP = "workshop", phrase_c("holding", "Workshop")


class City(Struct, frozen=True, omit_defaults=True):
    owner: Seat
    tile: Tile
    name: str
    citizens: int = 1
    holdings: tuple[Holding, ...] = ()
    slaves: int = 0
    ground: Terrain = Terrain.GRASSLAND
    """What is left if the city dies."""
    food: int = 0
    harvest: int | None = None
    """The food that came in at its last upkeep."""
    labor: int = 0
    queue: tuple[Item, ...] = ()
    governed: bool = False
    """Whether its owner has left an empty queue to the city."""
    purchase: UnitType | None = None
    """What mana has bought this turn, or with sealed turns, will buy."""
    garrisons: bool = False
    """Whether that purchase is to hold it."""
    repeats: bool = False
    """Whether a unit that is finished goes to the back of the queue."""
    buys: UnitType | None = None
    """What it buys at the end of each turn in which it has bought nothing else."""
    rally: Destination | None = None

    @property
    def walled(self) -> bool:
        return Holding.CITY_WALLS in self.holdings

    def bonus(self, rules: DeitiesRuleset) -> int:
        return rules.walls_bonus if self.walled else rules.city_bonus
