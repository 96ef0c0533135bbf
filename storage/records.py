"""What is stored. A game's own data is opaque JSON here.

Times in these records are uptime: seconds since 1970, less all the time that the bot was down.
"""

from enum import StrEnum

from msgspec import Struct

from rules.core.dice import Roll
from rules.core.referee import Cause


class Status(StrEnum):
    LOBBY = "lobby"
    RUNNING = "running"
    FINISHED = "finished"
    DRAWN = "drawn"
    """By agreement."""
    ABANDONED = "abandoned"
    AWARDED = "awarded"
    """By a moderator."""


class Holder(Struct, frozen=True):
    """Somebody, or the computer, who had a seat before it changed hands."""

    user_id: int | None
    name: str
    until: int
    """The first move that is not theirs."""


class SeatRecord(Struct, frozen=True, omit_defaults=True):
    user_id: int | None
    name: str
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
    """The same for its decision before, which an undo brings back."""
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


class Motion(StrEnum):
    ABANDON = "abandon"
    DRAW = "draw"
    REWIND = "rewind"
    REPLACE = "replace"
    HAND_OVER = "hand-over"
    DEADLINE = "deadline"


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
    """The seat that changes hands."""
    heir: int | None = None
    """The user who is to take it, or with `None` the computer."""
    heir_name: str | None = None
    """Known once they have accepted."""
    time: str = ""
    """The new value of the option of that name."""


class Pause(Struct, frozen=True):
    since: float
    dormant: bool = False
    """Whether it came about because nobody was left, so that anybody's return ends it."""
    seat: int | None = None
    """In a league: whose time off it uses up."""


class Thinking(Struct, frozen=True, omit_defaults=True):
    """The computer is to move. This is what the posts of the turn so far still have to tell."""

    mover: int | None = None
    """The seat whose player set it off, and who is looking at the game."""
    due: bool = True
    """Whether there is to be a post, even if nobody is called."""
    notices: tuple["Notice", ...] = ()
    late: tuple[int, ...] = ()
    """The seats whose time is up, so that the computer makes their turn."""
    asked: tuple[int, ...] = ()
    """The seats that have been given a new decision."""
    in_battle: bool = False
    """Whether a battle that has been seen is yet to end."""
    shown: int = 0
    """How many posts there have been."""
    began: int = 0
    """The first move after the request that set it off. Undoing a later one leaves it going."""
    closed: tuple[int, str] | None = None
    """The end and the snapshot of a round or battle, which gets a post if another part ends."""


class Story(Struct, frozen=True):
    """What a post says above its prompt, as it was sent."""

    text: str
    notified: tuple[int, ...] = ()
    """User ids."""


NO_CHANNEL = 0


class TableRecord(Struct, frozen=True):
    id: int
    guild_id: int
    channel_id: int
    """`NO_CHANNEL` until its thread is open."""
    game: str
    status: Status
    settings: dict[str, str]
    seed: str
    seats: tuple[SeatRecord, ...]
    snapshot: str | None = None
    moves: int = 0
    rolled: int = 0
    reported: int = 0
    """How many moves the posts so far have covered."""
    revision: int = 0
    live_message_id: int | None = None
    """The message that carries the game's buttons. Saving a table leaves it alone."""
    proposals: tuple[Proposal, ...] = ()
    pause: Pause | None = None
    wake_up: float | None = None
    thinking: Thinking | None = None
    live_story: Story | None = None
    """That of the live message, unless it is a lobby, or has been forgotten."""
    terms: Terms = Terms()
    league_id: int | None = None
    parent_id: int | None = None
    """The channel in which the bot opens a thread for it."""
    card_id: int | None = None
    """Its message in that channel. In a forum, the first of its post."""
    named: int | None = None
    """A checksum of the name that its thread was last given."""

    @property
    def guest_ids(self) -> set[int]:
        return {*self.terms.invited, *self.terms.barred} - self.user_ids

    @property
    def user_ids(self) -> set[int]:
        found = [id_ for seat in self.seats for id_ in (seat.user_id, seat.starter)]
        found += [holder.user_id for seat in self.seats for holder in seat.earlier]
        return {id_ for id_ in (*found, *(p.heir for p in self.proposals)) if id_ is not None}


class LogEntry(Struct, frozen=True):
    number: int
    cause: Cause
    seat: int | None
    action: str | None
    """For an undo, the number of the first move that it takes back."""
    events: str
    rolls: tuple[Roll, ...]
    reveals: bool = False
    """Whether it could have taught its seat a secret."""
    undone: bool = False


class NoticeKind(StrEnum):
    """What the table has to tell, besides the game's own events."""

    REMINDER = "reminder"
    MISSED = "missed"
    HELD = "held"
    DORMANT = "dormant"
    ASLEEP = "asleep"
    DESERTED = "deserted"
    BACK = "back"
    PAUSED = "paused"
    RESUMED = "resumed"
    PROPOSED = "proposed"
    DECLINED = "declined"
    TURNED_DOWN = "turned-down"
    """By the person who was offered the seat."""
    UNDONE = "undone"
    REWOUND = "rewound"
    OVERRULED = "overruled"
    REPLACED = "replaced"
    TIMED = "timed"
    TIMED_BY_ORDER = "timed-by-order"
    FORFEITED = "forfeited"
    WITHDREW = "withdrew"
    TIME_OFF_SPENT = "time-off-spent"
    OPTION_ORDERED = "option-ordered"
    LOBBY_ORDERED = "lobby-ordered"
    STRUCK = "struck"


class Notice(Struct, frozen=True, omit_defaults=True):
    """It speaks of seats alone, so that forgetting a person leaves nothing of them here."""

    news: NoticeKind
    seats: tuple[int, ...] = ()
    proposal: int = 0
    settings: dict[str, str] = {}
    """The options that were changed, with their new values."""


class Post(Struct, frozen=True):
    """A public post that is owed: the position after the moves from `first_move` to `end_move`."""

    status: Status
    snapshot: str | None
    """`None` for an aside, which is only its notice, and leaves the game's buttons alone."""
    first_move: int
    end_move: int
    called: tuple[int, ...] = ()
    """The seats to notify."""
    notice: Notice | None = None
    id: int = 0
    attempts: int = 0
    silent: bool = False
    """Whether it is only kept, for history, and never sent."""

    @property
    def is_aside(self) -> bool:
        return self.snapshot is None


class Result(Struct, frozen=True):
    """How a rated game came out."""

    game: str
    places: dict[int, int]
    """By user id. 1 is the best, and those who tie share a place."""
    drawn: bool = False


class Change(Struct, frozen=True):
    """All that one request does to a table. It is stored whole or not at all."""

    table: TableRecord
    entries: tuple[LogEntry, ...] = ()
    posts: tuple[Post, ...] = ()
    undo_from: int | None = None
    result: Result | None = None
    struck: bool = False
    """Whether the result that the game had is taken out of the ratings."""
