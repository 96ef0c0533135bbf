"""The paths of the panels of Deities. A unit or a holding goes by its id."""

from bot.chat.games.antares.routes import OnBattlefield
from bot.chat.games.battles.routes import AroundBattle
from bot.chat.games.deities.routes.armies import ForArmy
from bot.chat.games.deities.routes.cities import ForCity, Hurrying
from bot.chat.games.deities.routes.dealing import Negotiating
from bot.chat.games.deities.routes.designs import Designing
from bot.chat.games.deities.routes.groups import Grouping
from bot.chat.games.deities.routes.market import Automating, Shopping
from bot.chat.games.deities.routes.places import Placing
from bot.chat.games.deities.routes.realm import (
    FightBy,
    ForRealm,
    KeepFaith,
    OpenRealm,
    PickSide,
    Racing,
    ReadingNews,
)
from bot.chat.games.siege.routes import WithDice
from bot.chat.routes import Home, Root, Router

Ordering = (
    Grouping | ForArmy | ForCity | Shopping | Automating | Placing | Designing | Hurrying | ForRealm
)
AtAnyTime = ReadingNews | OpenRealm | KeepFaith | Racing | Negotiating
ByHand = FightBy | AroundBattle | WithDice | OnBattlefield
DeitiesRoute = Root | Home | PickSide | AtAnyTime | Ordering | ByHand

ROUTES = Router[DeitiesRoute](DeitiesRoute)
