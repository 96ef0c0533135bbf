"""Routes that a panel seldom offers: further pages of a menu, and those only old buttons hold."""

from bot.chat.games.antares import routes as antares
from bot.chat.games.deities.routes import armies, cities, dealing, groups, places, realm
from bot.chat.games.siege import routes as duel
from bot.chat.games.siege.war import routes as war

_BESIDE = {
    duel.TakeReadyMade: lambda _: duel.TakeNamed("Riders"),
    war.MoveFrom: lambda _: war.TurnPage(war.Shelf.MOVE, 1),
    war.FarFrom: lambda _: war.NewPage(1),
    war.FarTo: lambda route: war.FarPage(route.origin, 1),
    war.RepeatUnits: lambda route: war.RepeatPage(route.at, 1),
    antares.Answers: lambda _: antares.NobodyAsked(),
    armies.OpenArmy: lambda _: realm.ArmiesPage(1),
    armies.ArmyDetails: lambda route: armies.DeedsPage(route.army, 1),
    cities.OpenCity: lambda _: realm.CitiesPage(1),
    cities.HurryWith: lambda _: cities.HurryPage(1),
    dealing.DraftOffer: lambda route: dealing.DraftPage(route.seat, 1, route.proposal),
    groups.PickGroup: lambda _: groups.GroupOrdersPage(1),
    groups.OrderGroup: lambda route: groups.GroupPage(route.order, 1),
    places.PlacePicked: lambda route: places.PlacesPage(route.purpose, 1),
    places.SendThese: lambda route: places.SendersPage(route.spot, 1),
    realm.OpenNews: lambda _: realm.BattlesPage(1),
    realm.AskToEnd: lambda _: realm.NewsPage(1),
}


def beside(path):
    """Yield the routes that would be offered with this path, if its panel had more to show."""
    for offered, make in _BESIDE.items():
        if (route := offered.find(path)) is not None:
            yield make(route)
