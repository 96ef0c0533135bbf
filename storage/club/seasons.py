"""What is stored of a league."""

from enum import StrEnum

from msgspec import Struct

from storage.tables.seats import Terms


class Format(StrEnum):
    ROUND_ROBIN = "round-robin"
    SWISS = "swiss"
    KNOCKOUT = "knockout"


class Stage(StrEnum):
    SIGN_UP = "sign-up"
    PLAYING = "playing"
    FINISHED = "finished"
    CANCELLED = "cancelled"


class Entrant(Struct, frozen=True, omit_defaults=True):
    user_id: int | None
    """`None` once they are forgotten."""
    name: str
    withdrawn: bool = False


class Match(Struct, frozen=True, omit_defaults=True):
    """One game of a round, a walkover, or with a single player a bye."""

    round: int
    players: tuple[int, ...]
    """By seat, each as their number among the entrants."""
    table_id: int | None = None
    places: tuple[int, ...] = ()
    """By seat, once it is over. 1 is the best, and those who tie share a place."""
    forfeits: tuple[int, ...] = ()
    """The players who lost it by forfeit."""

    @property
    def is_bye(self) -> bool:
        return len(self.players) == 1


class Season(Struct, frozen=True, omit_defaults=True):
    name: str
    channel_id: int
    """Where its posts go."""
    parent_id: int
    """Where its games' threads are opened."""
    game: str
    settings: dict[str, str]
    format: Format
    seats: int
    fewest_seats: int
    """A game has the first where the players divide evenly, and never fewer than the second."""
    most_entrants: int
    starts_at: float
    """When its sign-up ends at the latest, and from the start on when it did start."""
    terms: Terms = Terms()
    rounds: int | None = None
    """The rounds of a Swiss."""
    teams: int = 1
    """Every game has a multiple of so many players."""
    stage: Stage = Stage.SIGN_UP
    entrants: tuple[Entrant, ...] = ()
    """From the start on, in the order of their seeds."""
    matches: tuple[Match, ...] = ()
    too_few: bool = False
    """Whether it was cancelled for want of entrants."""
    removed: tuple[int, ...] = ()
    """The user ids of those whom a moderator has withdrawn, until the league has been told."""

    @property
    def round(self) -> int:
        return self.matches[-1].round if self.matches else 0

    @property
    def is_open(self) -> bool:
        return self.stage in (Stage.SIGN_UP, Stage.PLAYING)

    @property
    def active(self) -> list[int]:
        """The entrants who have not withdrawn."""
        return [n for n, entrant in enumerate(self.entrants) if not entrant.withdrawn]

    @property
    def bulletins(self) -> int:
        """How many there are to post: one for each round, and one for the end."""
        return self.round if self.is_open else self.round + 1

    def number_of(self, user_id: int) -> int | None:
        return next((n for n, e in enumerate(self.entrants) if e.user_id == user_id), None)


class League(Struct, frozen=True):
    id: int
    guild_id: int
    season: Season
    message_id: int | None = None
    """The message on which people sign up."""
    posted: int = 0
    """The last round whose bulletin is out, or one more once the end is told."""
