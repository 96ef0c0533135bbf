"""Why the club says no. Whoever shows a refusal puts it into words."""

from enum import Enum, auto

from rules.core.refusal import Refusal


class ClubReason(Enum):
    NO_LEAGUE = auto()
    TOO_MANY_LEAGUES = auto()
    NAME_TAKEN = auto()
    NO_NAME = auto()
    NO_DEADLINE = auto()
    ROUNDS_WITHOUT_SWISS = auto()
    TOO_FEW_PLACES = auto()
    UNEVEN_TEAMS = auto()
    SIGN_UP_CLOSED = auto()
    LEAGUE_FULL = auto()
    LEAGUE_OVER = auto()
    ALREADY_ENTERED = auto()
    NOT_ENTERED = auto()
    TOO_FEW_ENTRANTS = auto()
    NO_PACK = auto()
    TOO_MANY_PACKS = auto()


class LeagueReason(Enum):
    """The reasons of refusals that bring their own message."""

    UNSUITED_TO_FORMAT = auto()
    LACKS_ROLE = auto()
    HAS_WITHDRAWN = auto()
    LAST_ROUND = auto()
    NO_RESULT = auto()
    SAME_RESULT = auto()
    STALE_CORRECTION = auto()
    NOT_FINISHED = auto()
    HAS_NEXT_SEASON = auto()


class ClubRefusal(Refusal):
    """A refusal that has only a reason and a limit, and no message of its own."""

    def __init__(self, reason: ClubReason, *, limit: int = 0) -> None:
        super().__init__(reason, reason.name)
        self.limit = limit
