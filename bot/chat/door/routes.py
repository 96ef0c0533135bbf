"""What the buttons behind the hub say. Like every route, each is a stored format."""

from bot.chat.hub_routes import HubRoute


class OpenLobby(HubRoute):
    form = "lobby:{game}"
    game: str


class Challenge(HubRoute):
    form = "challenge:{game}:*users"
    game: str
    users: tuple[int, ...] = ()


class BoardOf(HubRoute):
    form = "board:{game}"
    game: str


class AwayFor(HubRoute):
    form = "away:{days}"
    days: int


class HoursAhead(HubRoute):
    """Of UTC."""

    form = "zone:{hours}"
    hours: int
