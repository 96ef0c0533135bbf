"""Battles inside a larger game: who commands each side, and what they leave to the computer.

The outer game keeps the running battle in its own state, and passes its decisions on as its own. So
a battle is stored, restarted and replayed like any other position. A decision that is left to the
computer is marked as delegated: the referee plays it, and logs it as a move.
"""

from collections.abc import Callable
from enum import StrEnum
from random import Random
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from rules.core.game import Closes, Decision, Seat
from rules.core.refusal import Reason, Refusal
from rules.core.text.phrases import joined, phrase

ATTACKER, DEFENDER = SIDES = 0, 1
LOPSIDED = 0.85
"""A battle is lopsided when one side's chance is at least this."""
RULES = phrase(
    "**Let the computer finish** hands it your side of one battle, with its retreat. Under "
    "**Auto-battle** it can fight all your battles or none, and pick your retreats. At first it "
    "fights the lopsided ones, in which a side's chance is {percent}% or more.",
    percent=round(100 * LOPSIDED),
)
RETREAT_FIRST = phrase("You have lost the battle. Choose your retreat: `/battle retreat`.")
RULES_BY_ESTIMATE = joined(
    [
        RULES,
        phrase("In this game that goes by a rough estimate, which can differ from the button's."),
    ],
    " ",
)


class Battles(StrEnum):
    """Which of a player's battles the computer fights."""

    NONE = "none"
    LOPSIDED = "lopsided"
    ALL = "all"


class Delegation(Struct, frozen=True, omit_defaults=True):
    battles: Battles = Battles.LOPSIDED
    retreats: bool = False


class Delegate(Struct, frozen=True, tag="delegate"):
    """Say what the computer does from now on. A player may do so at any time."""

    delegation: Delegation


def preset(*, computer: bool) -> Delegate:
    return Delegate(Delegation(Battles.ALL, retreats=True) if computer else Delegation())


class HandOver(Struct, frozen=True, tag="hand-over"):
    """Let the computer finish this battle for one's own side, whoever's turn it is."""


class TakeCommand(Struct, frozen=True, tag="take-command"):
    """Have one's side of a running battle back from the computer, if one has a side in it."""


def presets(*, computer: bool, in_battle: bool) -> list[Delegate | TakeCommand]:
    """A person who takes over from the computer also takes over the battle that it is in."""
    return [preset(computer=computer), *([TakeCommand()] if in_battle and not computer else [])]


class Retreat(Struct, frozen=True, tag="retreat"):
    to: int | None
    """`None` is the only choice of a side that has nowhere to go, or nobody left."""


class Delegated(Struct, frozen=True, tag="delegated"):
    """A player has changed what the computer does for them. No other seat is told."""

    seat: Seat
    delegation: Delegation


class HandedOver(Struct, frozen=True, tag="handed-over"):
    seat: Seat


class Asked(StrEnum):
    """The decisions around a battle, as opposed to the blows within it."""

    OPENING = "open-battle"
    METHOD = "agree"
    REROLL = "reroll"
    RETREAT = "retreat"


class Commanders(Struct, frozen=True):
    """The two commanders of a battle, the attacker's first."""

    seats: tuple[Seat, Seat]
    handed: tuple[bool, bool] = (False, False)
    attended: bool = True
    """Whether anybody meant to fight by hand. If not, the battle gets no posts of its own."""
    finishing: tuple[Seat, ...] = ()
    """The seats that have asked the computer to finish, which includes their retreat."""

    @classmethod
    def begin(
        cls,
        seats: tuple[Seat, Seat],
        wishes: Callable[[Seat], Delegation],
        chance: Callable[[], float],
    ) -> Self:
        """The attacker's `chance` is dear, so it is asked for only if somebody's wish needs it."""
        matters = any(wishes(seat).battles is Battles.LOPSIDED for seat in seats)
        lopsided = matters and max(share := chance(), 1 - share) >= LOPSIDED
        covered = (Battles.ALL, Battles.LOPSIDED) if lopsided else (Battles.ALL,)
        first, second = (wishes(seat).battles in covered for seat in seats)
        return cls(seats, (first, second), attended=not (first and second))

    def side_of(self, seat: Seat) -> int:
        if seat not in self.seats:
            raise Refusal(Reason.NOT_YOUR_TURN, phrase("You do not command a side in this battle."))
        return self.seats.index(seat)

    def handed_over(self, seat: Seat) -> Self:
        side = self.side_of(seat)
        first, second = (handed or n == side for n, handed in enumerate(self.handed))
        return replace(self, handed=(first, second))

    def taken_back(self, seat: Seat) -> Self:
        if seat not in self.seats:
            return self
        first, second = (h and s != seat for h, s in zip(self.handed, self.seats, strict=True))
        finishing = tuple(other for other in self.finishing if other != seat)
        return replace(self, handed=(first, second), attended=True, finishing=finishing)

    def after_delegating(self, seat: Seat, wishes: Delegation) -> Self:
        """A player who leaves all their battles to the computer hands over the running one too."""
        concerned = seat in self.seats and wishes.battles is Battles.ALL
        return self.handed_over(seat) if concerned else self

    def finished_for(self, seat: Seat) -> Self:
        return replace(self.handed_over(seat), finishing=tuple({*self.finishing, seat}))

    def decision(self, side: int, kind: str, *, secret: bool = False) -> Decision:
        return Decision(self.seats[side], kind, secret, self.handed[side], interlude=True)

    def retreat(self, side: int, wishes: Delegation) -> Decision:
        delegated = wishes.retreats or self.seats[side] in self.finishing
        return Decision(self.seats[side], Asked.RETREAT, delegated=delegated, interlude=True)

    def closes(self, closes: Closes) -> Closes:
        return closes if self.attended else Closes.NOTHING


def any_delegation(rng: Random) -> Delegate:
    return Delegate(Delegation(rng.choice(list(Battles)), rng.random() < 0.5))
