"""The paths that concern the whole realm: its side, its news, the race and the end of its turn."""

from bot.chat.games.deities.routes.switch import Switch
from bot.chat.routes import Route
from rules.deities.model.engagement import Method
from rules.deities.model.kinds import Side


class PickSide(Route):
    form = "side:{side}"
    side: Side


class OpenNews(Route):
    form = "news"


class NewsPage(Route):
    form = "news:text:{page}"
    page: int


class BattlesPage(Route):
    form = "news:battle:page.{page}"
    page: int


class OpenReport(Route):
    form = "news:battle:{number}"
    number: int


class OpenRealm(Route):
    form = "realm"


class ArmiesPage(Route):
    form = "army:page.{page}"
    page: int


class CitiesPage(Route):
    form = "city:page.{page}"
    page: int


class KeepFaith(Route):
    form = "reserve:{faith}"
    faith: int


class NextOrder(Route):
    form = "next"


class AskToEnd(Route):
    form = "end"


class EndNow(Route):
    form = "end:now"


class FightBy(Route):
    form = "as:{method}"
    method: Method


class OpenRace(Route):
    form = "race"


class AskToConcede(Route):
    form = "race:concede"


class SetConcession(Route):
    form = "race:concede:{switch}"
    switch: Switch


Racing = OpenRace | AskToConcede | SetConcession
ReadingNews = OpenNews | NewsPage | BattlesPage | OpenReport
ForRealm = ArmiesPage | CitiesPage | NextOrder | AskToEnd | EndNow
