"""What a player can do. A unit is given by its letter."""

from enum import Enum, StrEnum, auto

from msgspec import Struct

from rules.antares.model.hexes import Hex
from rules.core.text.phrases import Labelled


class Order(Labelled):
    ENGAGE = "engage", "Engage"
    MANOEUVRE = "manoeuvre", "Manoeuvre"
    REST = "rest", "Rest"
    REGROUP = "regroup", "Regroup"
    SUPPORT = "support", "Support"


class Reaction(Labelled):
    RETURN_FIRE = "return-fire", "return fire"
    TAKE_COVER = "take-cover", "take cover"
    OPPORTUNITY_FIRE = "opportunity-fire", "opportunity fire"
    WITHDRAW = "withdraw", "withdraw"


class StandingReaction(StrEnum):
    """How a unit reacts without its player being asked."""

    FIRE = "fire"
    COVER = "cover"
    WITHDRAW = "withdraw"
    NONE = "none"
    ASK = "ask"


class Priority(StrEnum):
    FIRST = "first"
    SECOND = "second"
    ASK = "ask"


class Muster(Struct, frozen=True, tag="muster"):
    """Choose a force, which stands in the suggested deployment until it is moved."""

    force: tuple[str, ...]


class PlaceUnit(Struct, frozen=True, tag="place"):
    """Deploy a unit. If a friend stands there, the two change places."""

    unit: str
    at: Hex


class Deploy(Struct, frozen=True, tag="deploy"):
    """Confirm the deployment."""


class Act(Struct, frozen=True, tag="act", omit_defaults=True):
    unit: str
    order: Order
    to: Hex | None = None
    target: str | None = None


class Pass(Struct, frozen=True, tag="pass"):
    """Give up a combat turn, or what is left of its supporting actions."""


class Answer(Struct, frozen=True, omit_defaults=True):
    unit: str
    reaction: Reaction
    to: Hex | None = None
    """Where to withdraw. Without it, the safest place is taken."""


class React(Struct, frozen=True, tag="react"):
    """Answer for all the units that were asked. One that is left out does not react."""

    answers: tuple[Answer, ...]


class Retarget(Struct, frozen=True, tag="retarget"):
    target: str | None


class SetStanding(Struct, frozen=True, tag="standing"):
    unit: str | None
    """`None` for all the seat's units."""
    standing: StandingReaction


class SetPriority(Struct, frozen=True, tag="preset"):
    priority: Priority


class ChoosePriority(Struct, frozen=True, tag="priority"):
    first: bool


class Intent(Labelled):
    """A rule for the combat turns after a plan's orders. They are tried in this order."""

    REST = "rest", "Rest when exhausted"
    SEIZE = "seize", "Seize an objective as it scores"
    ATTACK = "attack", "Attack, with a move if it helps"
    SHOOT = "shoot", "Shoot the best target from here"
    ADVANCE = "advance", "Advance on the objective"
    PASS = "pass", "Pass with nothing to do"


class Plan(Struct, frozen=True, omit_defaults=True):
    orders: tuple[Act, ...] = ()
    intents: tuple[Intent, ...] = ()
    staying: tuple[str, ...] = ()
    """The units that no intent moves."""


class StopReason(StrEnum):
    """Why a plan stops."""

    DESTROYED = "destroyed"
    BROKEN = "broken"
    EXHAUSTED = "exhausted"
    CHARGED = "charged"
    APPROACHED = "approached"
    OBJECTIVE = "objective"
    LAST_TURN = "last-turn"
    IMPOSSIBLE = "impossible"
    DONE = "done"
    TAKEN_BACK = "taken-back"


class ArmPlan(Struct, frozen=True, tag="plan", omit_defaults=True):
    """It replaces any other plan of the seat's."""

    plan: Plan
    made: tuple[int, int]
    """The skirmish's `moment`. If the game goes back beyond that, the plan stops."""
    at_once: bool = False
    """Armed on its owner's combat turn, it is a move, and is taken back like one."""


class DropPlan(Struct, frozen=True, tag="drop-plan"):
    pass


class StopPlan(Struct, frozen=True, tag="stop-plan", omit_defaults=True):
    """This is logged, so that the enemy cannot take a move back and try the plan with another."""

    change: StopReason
    unit: str | None = None


class ByPlan(Struct, frozen=True, tag="by-plan", omit_defaults=True):
    """A plan's combat turn. It holds the action, so a replay needs no intent to be worked out."""

    act: Act | Pass
    used: int = 0
    """How many of the plan's orders are done with, skipped ones included."""


SetUp = Muster | PlaceUnit | Deploy
Planning = ArmPlan | DropPlan | StopPlan
Preset = SetStanding | SetPriority | Planning
InSkirmish = Preset | Act | ByPlan | Pass | React | Retarget | ChoosePriority
AntaresAction = SetUp | InSkirmish


class AntaresReason(Enum):
    BAD_FORCE = auto()
    NO_SUCH_UNIT = auto()
    WRONG_STATUS = auto()
    IN_CONTACT = auto()
    OUT_OF_REACH = auto()
    BAD_TARGET = auto()
    BAD_REACTION = auto()
    BAD_PLAN = auto()
