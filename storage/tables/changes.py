"""What one request adds to the database."""

from msgspec import Struct

from rules.core.dice import Roll
from rules.core.referee import Cause
from storage.people.feats import Feat
from storage.people.placings import Result
from storage.tables.notices import Notice
from storage.tables.records import Status, TableRecord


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

    @property
    def asks(self) -> int | None:
        """The proposal whose buttons it carries."""
        return self.notice.proposal if self.notice and self.notice.proposal else None


class Change(Struct, frozen=True):
    """All that one request does to a table. It is stored whole or not at all."""

    table: TableRecord
    entries: tuple[LogEntry, ...] = ()
    posts: tuple[Post, ...] = ()
    undo_from: int | None = None
    result: Result | None = None
    struck: bool = False
    """Whether the result that the game had is taken out of the ratings."""
    feat: Feat | None = None
