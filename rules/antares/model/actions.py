"""What a player can do. A unit is given by its letter."""

from enum import Enum, StrEnum, auto

from msgspec import Struct

from rules.antares.model.hexes import Hex
from rules.core.text.phrases import Labelled, phrase, phrase_c


class Order(Labelled):
    ENGAGE = "engage", phrase_c("Antares order", "Engage")
    MANOEUVRE = "manoeuvre", phrase_c("Antares order", "Manoeuvre")
    REST = "rest", phrase_c("Antares order", "Rest")
    REGROUP = "regroup", phrase_c("Antares order", "Regroup")
    SUPPORT = "support", phrase_c("Antares order", "Support")


class Reaction(Labelled):
    RETURN_FIRE = "return-fire", phrase_c("reaction", "Return fire")
    TAKE_COVER = "take-cover", phrase_c("reaction", "Take cover")
    OPPORTUNITY_FIRE = "opportunity-fire", phrase_c("reaction", "Opportunity fire")
    WITHDRAW = "withdraw", phrase_c("reaction", "Withdraw")


class StandingReaction(Labelled):
    """How a unit reacts without its player being asked."""

    FIRE = "fire", phrase("Shoot back")
    COVER = "cover", phrase("Keep down")
    WITHDRAW = "withdraw", phrase("Keep away")
    NONE = "none", phrase("Never react")
    ASK = "ask", phrase("Ask me")


class Priority(Labelled):
    FIRST = "first", phrase("If I win priority, go first")
    SECOND = "second", phrase("If I win priority, go second")
    ASK = "ask", phrase("If I win priority, ask me")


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
    """A rule for the combat turns after a plan's orders. Intents are tried in this order."""

    REST = "rest", phrase("Rest when exhausted")
    SEIZE = "seize", phrase("Seize an objective as it scores")
    ATTACK = "attack", phrase("Attack, with a move if it helps")
    SHOOT = "shoot", phrase("Shoot the best target from here")
    ADVANCE = "advance", phrase("Advance on the objective")
    PASS = "pass", phrase("Pass with nothing to do")


class Plan(Struct, frozen=True, omit_defaults=True):
    orders: tuple[Act, ...] = ()
    intents: tuple[Intent, ...] = ()
    staying: tuple[str, ...] = ()
    """The units that no intent moves."""


class StopReason(StrEnum):
    """Why a plan stops. Of several changes, the one that is listed first is told."""

    DESTROYED = "destroyed"
    BROKEN = "broken"
    EXHAUSTED = "exhausted"
    CHARGED = "charged"
    OBJECTIVE = "objective"
    APPROACHED = "approached"
    LAST_TURN = "last-turn"
    IMPOSSIBLE = "impossible"
    DONE = "done"
    """No intent applies."""
    RUN_OUT = "run-out"
    """No order is left, and the plan has no intents."""
    TAKEN_BACK = "taken-back"


class ArmPlan(Struct, frozen=True, tag="plan", omit_defaults=True):
    """Arm a plan, in place of any other that the seat has."""

    plan: Plan
    made: tuple[int, int]
    """The skirmish's `moment`. If the game goes back beyond that, the plan stops."""
    at_once: bool = False
    """A plan that is armed on its owner's combat turn is a move, and is taken back like one."""


class DropPlan(Struct, frozen=True, tag="drop-plan"):
    pass


class StopPlan(Struct, frozen=True, tag="stop-plan", omit_defaults=True):
    """A stop is logged, so that the enemy cannot take a move back and try the plan again."""

    change: StopReason
    unit: str | None = None


class ByPlan(Struct, frozen=True, tag="by-plan", omit_defaults=True):
    """A plan's combat turn, with the action itself, so that a replay works out no intent."""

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
