"""Why the computer gives an army an order. A hint puts it into words."""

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
