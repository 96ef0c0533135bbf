"""What is stored of a seat's time. Amounts are seconds, and moments are uptime."""

from msgspec import Struct

from storage.people.people import QuietHours


class Account(Struct, frozen=True, omit_defaults=True):
    """A seat's time, counted up to its table's `counted_at`.

    It stays with the seat when that changes hands, and no undo or rewind restores it.
    """

    up: bool = False
    """Whether the game waits for the seat."""
    asked_at: int = 0
    """The number of the move that began its turn."""
    waited: float = 0
    """For how long its clock has run in this turn."""
    waited_before: float = 0
    """For how long it ran in the turn before, without the reserve. An undo may go back there."""
    given: float = 0
    """What others have added to this turn."""
    slept: float = 0
    """What its quiet hours have added to this turn."""
    took_back: bool = False
    """Whether it has undone the end of a turn, with nothing irreversible happening since."""
    reminders: int = 0
    """How many it has had in this turn."""
    requests: int = 0
    """How many proposals and pauses it has made since this turn began."""
    snooze: float = 0
    """No reminder goes out before this."""
    earlier: float = 0
    """For how long its clock ran in earlier turns."""
    reserve_spent: float = 0
    """In earlier turns."""
    fighting: bool = False
    """Whether this turn is a move in a battle, which goes by the round's time for battles."""
    fought: float = 0
    """What its earlier moves in this round's battles have taken of that."""
    missed: int = 0
    """How many deadlines it has missed in all."""
    time_off: float = 0
    """For how long the game has stood still for its absences and its pauses."""
    granted: float = 0
    """The time off that the others have agreed to, beyond the usual."""
    away_until: float = 0
    """Until then its player is away. If the seat is also held, the computer plays it."""
    quiet: QuietHours | None = None
    """The quiet hours that its deadlines go by."""
    quiet_fixed_until: float = 0
    """Before this, a change of its player's quiet hours does not reach its deadlines."""

    @property
    def total(self) -> float:
        """For how long the seat has kept the game waiting in all, time off included."""
        return self.earlier + self.waited + self.time_off
