"""What the club's buttons say. Like every route, each is a stored format."""

from typing import Annotated

from bot.chat.address import NO_TABLE, Address, Sure, Verb, VerbRoute

EVERY_GAME = "*"


class ClubRoute(VerbRoute):
    verb = Verb.CLUB

    @property
    def address(self) -> Address:
        return Address.of(NO_TABLE, self)


class LeaveQueue(ClubRoute):
    form = "unqueue:{game}:*sure"
    game: str
    sure: tuple[Sure, ...] = ()


class JoinSeeker(ClubRoute):
    """Play whoever made that entry in the queue."""

    form = "seeker:{entry}"
    entry: int


class PostIn(ClubRoute):
    """Set the server's language."""

    form = "language:{language}"
    language: str


class SignUp(ClubRoute):
    form = "league:{league}:join"
    league: int


class LeagueRules(ClubRoute):
    form = "league:{league}:rules"
    league: int


class TablePage(ClubRoute):
    form = "league:{league}:table:{page}"
    league: int
    page: int = 0


class TableOf(ClubRoute):
    """The first page of a league's table, in a form that a menu of leagues can hold."""

    form = "table:{league}"
    league: int


class LeaguesFrom(ClubRoute):
    """The server's leagues, from that place in their list."""

    form = "leagues:{first}"
    first: int


class LeagueExport(ClubRoute):
    form = "league:{league}:export"
    league: int


class Withdraw(ClubRoute):
    """Withdraws a user, or with user 0 whoever presses it."""

    form = "league:{league}:withdraw:{user}:*sure"
    league: int
    user: int = 0
    sure: tuple[Sure, ...] = ()


class StartLeague(ClubRoute):
    form = "league:{league}:start:*sure"
    league: int
    sure: tuple[Sure, ...] = ()


class CancelLeague(ClubRoute):
    form = "league:{league}:cancel:*sure"
    league: int
    sure: tuple[Sure, ...] = ()


class NextSeason(ClubRoute):
    form = "league:{league}:next"
    league: int


class ResultsPage(ClubRoute):
    """The games that can be corrected, or where they are many, their players."""

    form = "league:{league}:correct:page-{page}"
    league: int
    page: int = 0


class ResultsOf(ClubRoute):
    form = "league:{league}:correct:of-{player}-{page}"
    league: int
    player: int
    page: int = 0


class ResultOf(ClubRoute):
    """A game goes by its index, which holds until there are more corrections than were `seen`."""

    form = "league:{league}:correct:game-{game}-{seen}"
    league: int
    game: int
    seen: int


Places = Annotated[str, "[0-6]{2,6}"]
"""A digit for each seat: its place, or 0 for none."""


class NextPlace(ClubRoute):
    """Gives the seats that were picked the best place that is left."""

    form = "league:{league}:place:{game}:{seen}:{places}:*seats"
    league: int
    game: int
    seen: int
    places: Places
    seats: tuple[int, ...] = ()


class NewResult(ClubRoute):
    """With no place for anybody, all forfeit."""

    form = "league:{league}:result:{game}:{seen}:{places}:*sure"
    league: int
    game: int
    seen: int
    places: Places
    sure: tuple[Sure, ...] = ()


CorrectionRoute = ResultsPage | ResultsOf | ResultOf | NextPlace | NewResult
LeagueRoute = (
    SignUp
    | LeagueRules
    | TablePage
    | LeagueExport
    | Withdraw
    | StartLeague
    | CancelLeague
    | NextSeason
    | CorrectionRoute
)
