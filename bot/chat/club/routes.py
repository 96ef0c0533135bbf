"""What the club's buttons say. Like every route, each is a stored format."""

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


LeagueRoute = (
    SignUp | LeagueRules | TablePage | LeagueExport | Withdraw | StartLeague | CancelLeague
)
