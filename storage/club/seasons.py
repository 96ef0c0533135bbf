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
    late: bool = False
    """Whether they entered after the start."""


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
    ends_at: float | None = None
    """In a round of fixed length, once the game has started: the uptime at which that is over."""
    warnings: int = 0
    """How many warnings of that end have come due."""
    corrected: bool = False

    @property
    def is_bye(self) -> bool:
        return len(self.players) == 1


class Correction(Struct, frozen=True, omit_defaults=True):
    """A moderator's change to a result, and what followed from it."""

    before: Match
    after: Match
    by_a_player: bool = False
    """Whether the moderator had played in that game."""
    swaps: tuple[tuple[int, int], ...] = ()
    """In a knockout's next round: each player who comes in, with the one who goes out."""
    too_late: bool = False
    """Whether others would have gone on in a knockout, whose later games stand all the same."""
    called_off: tuple[int, ...] = ()
    """The ids of the unfinished tables that the league no longer needs."""


class Division(Struct, frozen=True):
    """Each division of a season is stored as a league of its own."""

    number: int
    """1 is the highest."""
    count: int
    movers: int
    """How many go up, and how many down, between two divisions."""
    first: int
    """The id of the first division's league, in which everybody signed up."""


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
    role: int | None = None
    """The role that it takes to sign up."""
    sign_up_days: int = 7
    round_days: int = 0
    """The length of a round, or 0 if a round lasts until its games are over."""
    to_warn: tuple[int, ...] = ()
    """The ids of the tables that have yet to be told that their time is running out."""
    fixtures: tuple[Match, ...] | None = None
    """Once a round robin is drawn up: the games that wait for their players to be free."""
    issued: int = 0
    """With fixtures, which keep to no rounds: how many bulletins have come due."""
    corrections: tuple[Correction, ...] = ()
    corrections_told: int = 0
    divisions: int | None = None
    """How many its organiser has asked for."""
    division: Division | None = None
    number: int = 1
    follows: int | None = None
    """The id of the season before, or of its first division."""
    to_invite: bool = False
    """Whether that season's players have yet to be told of this one."""

    @property
    def round(self) -> int:
        """The round of the game that was opened last."""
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
        return (self.issued or self.round) + (not self.is_open)

    def shared_id(self, league_id: int) -> int:
        """Given its league's id, return the one that the divisions of this season share."""
        return self.division.first if self.division else league_id

    def number_of(self, user_id: int) -> int | None:
        return next((n for n, e in enumerate(self.entrants) if e.user_id == user_id), None)


class Outline(Struct, frozen=True):
    """A league as a list has it: its season has no entrants and no games."""

    id: int
    season: Season

    @property
    def season_id(self) -> int:
        return self.season.shared_id(self.id)


class League(Struct, frozen=True):
    id: int
    guild_id: int
    season: Season
    message_id: int | None = None
    """The message on which people sign up."""
    posted: int = 0
    """The number of the last bulletin that is out."""

    @property
    def season_id(self) -> int:
        return self.season.shared_id(self.id)
