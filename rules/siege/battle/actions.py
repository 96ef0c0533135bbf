"""What a side can do in a battle. Units are given by their place in their own side."""

from enum import Enum, auto

from msgspec import Struct


class Assign(Struct, frozen=True, tag="assign"):
    """Give a die to a unit, which attacks the target."""

    die: int
    unit: int
    target: int


class Aim(Struct, frozen=True, tag="aim"):
    """Point the waiting special: a second attack at an enemy, or healing at a friend."""

    target: int


BattleAction = Assign | Aim


class BattleReason(Enum):
    NO_SUCH_DIE = auto()
    NO_SUCH_UNIT = auto()
    ALREADY_ACTIVATED = auto()
    DESTROYED = auto()
    NOT_WOUNDED = auto()
