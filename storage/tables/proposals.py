"""What is stored of a vote."""

from enum import StrEnum

from msgspec import Struct


class Motion(StrEnum):
    ABANDON = "abandon"
    DRAW = "draw"
    REWIND = "rewind"
    REPLACE = "replace"
    HAND_OVER = "hand-over"
    DEADLINE = "deadline"
    TIME_OFF = "time-off"


class Proposal(Struct, frozen=True, omit_defaults=True):
    """Something that is waiting for consent."""

    motion: Motion
    id: int = 0
    ayes: tuple[int, ...] = ()
    """Seats."""
    ordered: bool = False
    """Whether a moderator has agreed, which stands for the players' votes."""
    move: int = 0
    """The first move that a rewind takes back."""
    seat: int = 0
    """The seat that changes hands, or that is to have more time off."""
    heir: int | None = None
    """The user who is to take it, or with `None` the computer."""
    heir_name: str | None = None
    """Known once they have accepted."""
    hushed: bool = False
    """Whether the heir is not to be notified, since they have blocked whoever asks."""
    time: str = ""
    """The new value of the option of that name."""
