"""What is stored. A game's own data is opaque JSON here."""

from enum import StrEnum

from msgspec import Struct

from rules.core.dice import Roll
from rules.core.referee import Cause


class Status(StrEnum):
    LOBBY = "lobby"
    RUNNING = "running"
    FINISHED = "finished"
    ABANDONED = "abandoned"


class SeatRecord(Struct, frozen=True):
    user_id: int | None
    name: str
    computer: str | None = None
    """The level of the computer player in this seat."""
    ticket: int = 0
    """Goes up when the seat acts or gets a new decision. Its buttons quote it."""
    briefed: int = 0
    """The move that ended the seat's last turn. Its news begins there."""
    abandons: bool = False


class TableRecord(Struct, frozen=True):
    id: int
    guild_id: int
    channel_id: int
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


class LogEntry(Struct, frozen=True):
    number: int
    cause: Cause
    seat: int | None
    action: str | None
    events: str
    rolls: tuple[Roll, ...]


class Post(Struct, frozen=True):
    """A public post that is owed: the position after the moves from `first_move` to `end_move`."""

    status: Status
    snapshot: str
    first_move: int
    end_move: int
    called: tuple[int, ...] = ()
    """The seats to notify."""
    id: int = 0
    attempts: int = 0


class Change(Struct, frozen=True):
    """All that one request does to a table. It is stored whole or not at all."""

    table: TableRecord
    entries: tuple[LogEntry, ...] = ()
    posts: tuple[Post, ...] = ()
