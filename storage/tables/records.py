"""What is stored of a table. A game's own data is opaque JSON here.

Times in these records are uptime: seconds since 1970, less all the time that the bot was down.
"""

from enum import StrEnum

from msgspec import Struct

from storage.errands import NO_SERVER
from storage.tables.notices import Notice
from storage.tables.proposals import Proposal
from storage.tables.seats import SeatRecord, Terms


class Status(StrEnum):
    LOBBY = "lobby"
    RUNNING = "running"
    FINISHED = "finished"
    DRAWN = "drawn"
    """By agreement."""
    ABANDONED = "abandoned"
    AWARDED = "awarded"
    """By a moderator."""
    ADJUDICATED = "adjudicated"
    """By its league's ruling, when the time for its round was up."""


RULED = (Status.AWARDED, Status.ADJUDICATED)
"""The ends at which the seats say who has won, and not the game."""


class Pause(Struct, frozen=True):
    dormant: bool = False
    """Whether it came about because nobody was left, so that anybody's return ends it."""
    seat: int | None = None
    """In a binding game: whose time off it uses up."""


class Thinking(Struct, frozen=True, omit_defaults=True):
    """The computer is to move. This is what the posts of the turn so far still have to tell."""

    mover: int | None = None
    """The seat whose player set it off, and who is looking at the game."""
    due: bool = True
    """Whether there is to be a post, even if nobody is called."""
    notices: tuple[Notice, ...] = ()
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
    counted_at: float = 0
    """The moment up to which the seats' accounts of time are counted."""
    thinking: Thinking | None = None
    live_story: Story | None = None
    """The story of the live message, unless it is a lobby, or has been forgotten."""
    terms: Terms = Terms()
    league_id: int | None = None
    parent_id: int | None = None
    """The channel in which the bot opens a thread for it."""
    card_id: int | None = None
    """The table's message in that channel. In a forum, the first of its post."""
    named: int | None = None
    """A checksum of the name that its thread was last given."""
    struck_at: float | None = None
    """When a moderator struck it from the ratings, in seconds since 1970."""
    language: str | None = None
    """Of all that it says in public. A new table without one takes its server's, and keeps it."""

    @property
    def is_direct(self) -> bool:
        """Whether it is in somebody's direct messages, where they play the computer, untimed."""
        return self.guild_id == NO_SERVER

    @property
    def guest_ids(self) -> set[int]:
        return {*self.terms.invited, *self.terms.barred} - self.user_ids

    @property
    def player_ids(self) -> set[int]:
        """The ids of all who have had a seat, and whom a post may therefore name."""
        found = [id_ for seat in self.seats for id_ in (seat.user_id, seat.starter)]
        found += [holder.user_id for seat in self.seats for holder in seat.earlier]
        return {id_ for id_ in found if id_ is not None}

    @property
    def user_ids(self) -> set[int]:
        return self.player_ids | {p.heir for p in self.proposals if p.heir is not None}
