"""What is stored of a table's seats, and of who may take them. Times are uptime."""

from msgspec import Struct


class Holder(Struct, frozen=True):
    """Somebody, or the computer, who had a seat before it changed hands."""

    user_id: int | None
    name: str
    until: int
    """The first move that is not theirs."""
    revision: int = 0
    """The table's when they left, which orders what happens between two moves."""


class SeatRecord(Struct, frozen=True, omit_defaults=True):
    user_id: int | None
    name: str
    """A person's own, or with no `user_id` a tag, which is worded when it is shown."""
    computer: str | None = None
    """The level of the computer player whose seat this is."""
    ticket: int = 0
    """Goes up when the seat acts or gets a new decision. Its buttons quote it."""
    briefed: int = 0
    """The move that ended the seat's last turn. Its news begins there."""
    starter: int | None = None
    """In a rated game, who began in this seat. The result is theirs, whoever ends in it."""
    since: float | None = None
    """From when its time runs, if the game waits for it. That lies ahead while it is away."""
    was_since: float | None = None
    """What `since` was for the seat's decision before, which an undo brings back."""
    reminders: int = 0
    snooze: float = 0
    """No reminder goes out before this."""
    misses: int = 0
    """Deadlines missed in a row."""
    held: bool = False
    """Whether the computer plays it until its player returns."""
    away: float = 0
    """Until then its clock stands, or if it is also held, the computer plays it."""
    earlier: tuple[Holder, ...] = ()
    turns_to_rate: int = 0
    """How many more turns it must have before the game has more than barely begun."""
    out_at: int = 0
    """The move that put it out of the game, if one has."""
    awarded: bool = False
    """Whether a moderator has given it the win."""
    showed_up: bool = False
    """In a league: whether its player has made a move."""
    forfeited: bool = False
    time_off: float = 0
    """In a league: for how long its player has stopped the clocks."""


class Terms(Struct, frozen=True, omit_defaults=True):
    """Who may sit down at a table, and what its players may do there."""

    players: int | None = None
    """How many the lobby wants."""
    closed: bool = False
    """To all but the invited."""
    invited: tuple[int, ...] = ()
    barred: tuple[int, ...] = ()
    """User ids. Both are dropped at the start."""
    role: int | None = None
    """The role that the lobby's first message calls."""
    starts_itself: bool = False
    """As soon as it has a thread."""
    pauses: bool = True
    absences: bool = True
    take_backs: bool = True
