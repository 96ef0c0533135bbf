"""What is stored of a table's seats, and of who may take them. Times are uptime."""

from msgspec import Struct

from storage.tables.accounts import Account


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
    """In a rated game, who began in this seat. The result is theirs."""
    starter_forgotten: bool = False
    """Whether the starter has deleted their data, which leaves the others' results as they are."""
    starter_alias: int | None = None
    """The number under which their rating is then kept."""
    may_call_off: bool = False
    """Whether its starter has yet to see anything that chance or an opponent decided."""
    called_off: bool = False
    """Whether its starter left in time for the game not to count for them."""
    account: Account = Account()
    misses: int = 0
    """Deadlines missed in a row."""
    held: bool = False
    """Whether the computer plays it until its player returns."""
    earlier: tuple[Holder, ...] = ()
    out_at: int = 0
    """The move that put it out of the game, if one has."""
    awarded: bool = False
    """Whether a ruling has given it the win."""
    showed_up: bool = False
    """In a binding game: whether its player has made a move."""
    forfeited: bool = False
    """Whether its first holder has lost by running out of time or leaving it, whoever plays on."""
    left_at: int = 0
    """The table's revision at that forfeit."""
    aided: bool = False
    """In a mission: whether a stand-in has moved for it, or the game has been rewound."""

    @property
    def is_rated(self) -> bool:
        return self.starter is not None or self.starter_forgotten

    @property
    def first_holder(self) -> int | None:
        """The id of the person who began in it."""
        return self.earlier[0].user_id if self.earlier else self.user_id


class Terms(Struct, frozen=True, omit_defaults=True):
    """Who may sit down at a table, and what its players may do there."""

    players: int | None = None
    """How many the lobby wants."""
    closed: bool = False
    """To all but the invited."""
    invited: tuple[int, ...] = ()
    barred: tuple[int, ...] = ()
    hushed: tuple[int, ...] = ()
    """User ids, dropped at the start. The hushed are invited, but have blocked their host."""
    role: int | None = None
    """The role that the lobby's first message calls."""
    starts_itself: bool = False
    """As soon as it has a thread."""
    binding: bool = False
    """From the start of a game that is rated, or from the queue or a league.

    Its time off is limited, and to leave it is to lose it.
    """
    pauses: bool = True
    absences: bool = True
    take_backs: bool = True
