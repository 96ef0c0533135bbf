"""A skirmish in progress. A view is a skirmish with the secrets taken out."""

from enum import IntEnum, StrEnum
from string import ascii_uppercase
from typing import Self

from msgspec import UNSET, Struct, UnsetType, field
from msgspec.structs import replace

from rules.antares.model import hexes
from rules.antares.model.actions import (
    Act,
    Answer,
    AntaresReason,
    Plan,
    Priority,
    StandingReaction,
    StopPlan,
)
from rules.antares.model.battlefield import Battlefield, Scenario
from rules.antares.model.hexes import Hex
from rules.antares.model.ruleset import RULESETS, AntaresRuleset, Profile
from rules.core.game import Seat
from rules.core.refusal import Refusal
from rules.core.ruleset import IF_UNNAMED, RulesetId
from rules.core.text.phrases import Words, joined, named, phrase, phrase_c

SEATS = (0, 1)
_FIRST_LETTERS = "A", "S"
CLOSE = 12
"""Inches: the range of firefights, threats, support and withdrawing."""


class Status(IntEnum):
    ACTIVE = 1
    READY = 2
    EXHAUSTED = 3
    BROKEN = 4

    @property
    def label(self) -> Words:
        return _STATUS_LABELS[self]


_STATUS_LABELS = {
    Status.ACTIVE: phrase_c("unit status", "Active"),
    Status.READY: phrase_c("unit status", "Ready"),
    Status.EXHAUSTED: phrase_c("unit status", "Exhausted"),
    Status.BROKEN: phrase_c("unit status", "Broken"),
}


class Phase(StrEnum):
    SET_UP = "set-up"
    PRIORITY = "priority"
    ACTION = "action"
    REACTION = "reaction"
    RETARGET = "retarget"
    SUPPORT = "support"
    OVER = "over"


def unit_label(short_name: str, letter: str) -> Words:
    """Return what players call a unit, such as "Rifles A"."""
    return joined((named(short_name), letter), " ")


class Unit(Struct, frozen=True, omit_defaults=True):
    id: str
    type: str
    at: Hex
    health: int
    """Models left, or for a single model its wounds left."""
    status: Status = Status.ACTIVE
    supporting: bool = False
    regrouping: bool = False
    standing: StandingReaction = StandingReaction.FIRE
    statistics: Profile | None = field(default=None, name="squad")
    """The unit's own copy, since it may come from another game. An old stored unit has none."""

    @classmethod
    def fresh(cls, letter: str, type_: str, at: Hex, profile: Profile) -> Self:
        return cls(letter, type_, at, profile.health, statistics=profile)

    @property
    def seat(self) -> Seat:
        return int(self.id > "M")

    @property
    def profile(self) -> Profile:
        return self.statistics or RULESETS[IF_UNNAMED].units[self.type]

    @property
    def label(self) -> Words:
        return unit_label(self.profile.short_name, self.id)

    @property
    def models(self) -> int:
        return -(-self.health // self.profile.wounds)

    @property
    def shaken(self) -> bool:
        """Whether the unit is exhausted or broken."""
        return self.status >= Status.EXHAUSTED


class Underway(Struct, frozen=True):
    """An action whose move is made, and which waits for an answer."""

    act: Act
    moved: bool
    answers: tuple[Answer, ...] = ()


class Armed(Struct, frozen=True, omit_defaults=True):
    """What is left of a seat's plan, with what its owner is taken to know."""

    plan: Plan
    moment: tuple[int, int]
    """When the plan was armed, or when it stopped."""
    seen: dict[str, tuple[Hex, Status]]
    """By unit: its hex after the owner's last combat turn, and its best status since the arming."""
    stopped: StopPlan | None = None

    @property
    def has_run_out(self) -> bool:
        return not (self.plan.orders or self.plan.intents)


class Skirmish(Struct, tag="skirmish"):
    """Only a fresh `copy` is ever changed, so a state that has been handed out stays as it is."""

    scenario: Scenario
    battlefield: Battlefield = field(name="table")
    game_turns: int
    attacker: Seat | None = None
    """The side that must cross the table, in a Breakthrough."""
    units: dict[str, Unit] = {}
    destroyed: tuple[Unit, ...] = ()
    escaped: tuple[Unit, ...] = ()
    deployed: tuple[bool, bool] = (False, False)
    presets: tuple[Priority, Priority] = (Priority.FIRST, Priority.FIRST)
    phase: Phase = Phase.SET_UP
    game_turn: int = 0
    intensity: int = 0
    first: Seat = 0
    """Who has priority, or until that is settled, who chooses."""
    taken: int = 0
    """Combat turns completed in this game turn, both sides counted."""
    underway: Underway | None = None
    supporters: tuple[str, ...] = ()
    """The units that may still act in this combat turn."""
    held: tuple[int, int] = (0, 0)
    """Points scored for objectives."""
    winners: tuple[Seat, ...] = ()

    players: tuple[Seat, Seat] = (0, 1)
    """Inside a larger game, the seats there whose colours the two sides wear."""
    ruleset: RulesetId = IF_UNNAMED
    plans: dict[Seat, Armed] | UnsetType = UNSET

    @property
    def rules(self) -> AntaresRuleset:
        return RULESETS[self.ruleset]

    def copy(self) -> Self:
        return replace(self, units=self.units.copy())

    @property
    def combat_turns_left(self) -> int:
        """The combat turns of both sides that this game turn has left, with the present one."""
        return 2 * self.intensity - self.taken

    @property
    def acting(self) -> Seat:
        """Whose combat turn it is."""
        return (self.first + self.taken) % 2

    @property
    def moment(self) -> tuple[int, int]:
        return self.game_turn, self.taken

    def plan_of(self, seat: Seat | None) -> Armed | None:
        return self.plans.get(seat) if self.plans and seat is not None else None

    def set_plan(self, seat: Seat, armed: Armed | None) -> None:
        plans = {s: armed if s == seat else self.plan_of(s) for s in SEATS}
        self.plans = {s: each for s, each in plans.items() if each} or UNSET

    @property
    def mover(self) -> Unit:
        """The unit whose action is underway."""
        assert self.underway is not None
        return self.units[self.underway.act.unit]

    def actions_after(self) -> int:
        """Return how many more combat turns the acting side has in this game turn."""
        return self.intensity - self.taken // 2 - 1

    def acts_again(self) -> bool:
        """Return whether the acting side is due another combat turn before the game's end."""
        return self.actions_after() > 0 or self.game_turn < self.game_turns

    def cover(self, at: Hex) -> int:
        return self.rules.cover if self.battlefield.gives_cover(at) else 0

    def side(self, seat: Seat) -> list[Unit]:
        return [unit for letter, unit in self.units.items() if (letter > "M") == seat]

    def enemies(self, unit: Unit) -> list[Unit]:
        return self.side(1 - unit.seat)

    def in_contact(self, unit: Unit) -> list[Unit]:
        around = hexes.neighbours(unit.at)
        return [
            other for other in self.units.values() if other.at in around and other.seat != unit.seat
        ]

    def unit(self, letter: str, seat: Seat) -> Unit:
        if (unit := self.units.get(letter)) is None or unit.seat != seat:
            raise Refusal(AntaresReason.NO_SUCH_UNIT, self.roll_call(seat))
        return unit

    def roll_call(self, seat: Seat) -> Words:
        """Say which units a side has, to somebody who has asked for another."""
        if not (labels := [unit.label for unit in self.side(seat)]):
            return phrase("That side has no units on the table.")
        return phrase("That side's units on the table are: {units}.", units=joined(labels))

    def everybody(self) -> tuple[Unit, ...]:
        """Return every unit, with those that are destroyed or have left the table."""
        return *self.units.values(), *self.destroyed, *self.escaped

    def change(self, letter: str, **changes: object) -> Unit:
        self.units[letter] = replace(self.units[letter], **changes)
        return self.units[letter]

    def destroy(self, letter: str) -> None:
        self.destroyed += (self.units.pop(letter),)


def letters(seat: Seat, units: int) -> str:
    """Return a force's letters: from A in the north, and in the south from S if that will do."""
    first = min(ascii_uppercase.index(_FIRST_LETTERS[seat]), len(ascii_uppercase) - units)
    return ascii_uppercase[first : first + units]


def place_of(skirmish: Skirmish, letter: str) -> int:
    """Return a unit's place in the force that its side began with."""
    return sum(u.id < letter and (u.id > "M") == (letter > "M") for u in skirmish.everybody())
