"""The hub's buttons that other parts offer too. Like every route, each is a stored format."""

from enum import StrEnum

from bot.chat.address import NO_TABLE, Address, Verb, VerbRoute


class Page(StrEnum):
    HUB = "hub"
    PLAY_NOW = "now"
    NEW_GAME = "new"
    MY_TURNS = "turns"
    MORE = "more"
    STATS = "stats"
    LEAGUES = "leagues"
    AWAY = "away"
    QUIET = "quiet"
    NO_QUIET = "no-quiet"
    PRIVACY = "privacy"
    HELP = "help"
    LANGUAGE = "language"
    MAKE_HOME = "home"


class HubRoute(VerbRoute):
    verb = Verb.HUB

    @property
    def address(self) -> Address:
        return Address.of(NO_TABLE, self)


class HubPage(HubRoute):
    """The door's folder has the hub's other routes."""

    form = "{page}"
    page: Page


class AgainstComputer(HubRoute):
    form = "computer:{game}:{level}"
    game: str
    level: str


class ReadIn(HubRoute):
    """A code that is no language's stands for that of the reader's Discord."""

    form = "read:{language}"
    language: str


class WaysToPlay(HubRoute):
    form = "game:{game}"
    game: str
