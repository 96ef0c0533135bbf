"""Why the computer gives an army or a city an order. A hint puts it into words."""

from enum import Enum, auto


class Motive(Enum):
    SETTLE = auto()
    ATTACK = auto()
    RITE = auto()
    CLOSE = auto()
    THWART = auto()
    KEEP_SITE = auto()
    FERRY = auto()
    GUARD = auto()
    ERRAND = auto()
    GATHER = auto()
    WAR = auto()
    LAND = auto()
    SHELTER = auto()
    NONE = auto()


class Purpose(Enum):
    """What a unit or a holding is mostly for."""

    SETTLE = auto()
    PRAY = auto()
    DEFEND = auto()
    GROW = auto()
    FIGHT = auto()
    SCOUT = auto()
    IMPROVE = auto()
    TOO_SLOW = auto()
    NONE = auto()
