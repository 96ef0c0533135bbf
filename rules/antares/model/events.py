"""What happens, with every die beside the number that it needed."""

from enum import StrEnum

from msgspec import Struct, field

from rules.antares.model.actions import ByPlan, Order, Preset, Reaction, SetUp
from rules.antares.model.hexes import Hex
from rules.antares.model.state import Status, Unit, unit_label
from rules.core.game import Seat
from rules.core.text.phrases import Words


class Who(Struct, frozen=True):
    """A unit as an event remembers it."""

    seat: Seat
    key: str = field(name="name")
    """The short name of the unit's type as the data has it, a space, and its letter."""
    at: Hex

    @property
    def letter(self) -> str:
        return self.key[-1]

    @property
    def label(self) -> Words:
        return unit_label(self.key[:-2], self.letter)


def who(unit: Unit) -> Who:
    return Who(unit.seat, f"{unit.profile.short_name} {unit.id}", unit.at)


class D10s(Struct, frozen=True):
    """Dice against one value. A 1 always passes, and a 10 always fails."""

    needed: int
    dice: tuple[int, ...]

    @property
    def passes(self) -> int:
        return sum([die <= self.needed for die in self.dice])


class Noted(Struct, frozen=True, tag="noted"):
    """A secret choice was taken. Only its own seat hears of it."""

    seat: Seat
    choice: SetUp | Preset | ByPlan


class AttackerNamed(Struct, frozen=True, tag="attacker"):
    dice: tuple[int, int]
    seat: Seat


class Checked(Struct, frozen=True, tag="checked"):
    """The check at the start of a game turn."""

    unit: Who
    test: D10s
    before: Status
    after: Status | None
    """`None` if the unit is destroyed."""


class IntensityRolled(Struct, frozen=True, tag="intensity"):
    game_turn: int
    die: int
    modifier: int
    level: int


class PriorityRolled(Struct, frozen=True, tag="priority-rolled"):
    rolls: tuple[tuple[int, int], ...]
    winner: Seat


class PriorityChosen(Struct, frozen=True, tag="priority-chosen"):
    seat: Seat
    first: bool


class Acted(Struct, frozen=True, tag="acted"):
    unit: Who
    order: Order
    path: tuple[Hex, ...]
    """The unit's way from where it stood, which ends with `OFF_FIELD` if it left."""
    status: Status
    in_support: bool


class Passed(Struct, frozen=True, tag="passed"):
    seat: Seat
    support: bool


class Answered(Struct, frozen=True, tag="answered"):
    seat: Seat
    reactions: int


class Retargeted(Struct, frozen=True, tag="retargeted"):
    seat: Seat
    attacks: bool


class Reacted(Struct, frozen=True, tag="reacted"):
    unit: Who
    reaction: Reaction
    test: D10s


class Retired(Struct, frozen=True, tag="retired"):
    """A unit withdrew, or fell back from close combat."""

    unit: Who
    path: tuple[Hex, ...]


class Attack(StrEnum):
    SHOOTING = "shooting"
    FIREFIGHT = "firefight"
    RETURN_FIRE = "return-fire"
    OPPORTUNITY_FIRE = "opportunity-fire"
    CLOSE_COMBAT = "close-combat"


class Volley(Struct, frozen=True, tag="volley"):
    attack: Attack
    unit: Who
    target: Who
    hits: D10s
    resists: D10s
    lost: int
    destroyed: bool


class StatusTested(Struct, frozen=True, tag="tested"):
    unit: Who
    test: D10s
    status: Status


class TidiedUp(Struct, frozen=True, tag="tidied"):
    game_turn: int
    scores: tuple[int, int]
    final: bool


class Resigned(Struct, frozen=True, tag="resigned"):
    seat: Seat


AntaresEvent = (
    Noted
    | AttackerNamed
    | Checked
    | IntensityRolled
    | PriorityRolled
    | PriorityChosen
    | Acted
    | Passed
    | Answered
    | Retargeted
    | Reacted
    | Retired
    | Volley
    | StatusTested
    | TidiedUp
    | Resigned
)
