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
from bot.chat.routes import Route as Route
from rules.core.game import Seat as Seat
from rules.deities.model.abilities import Ability as Ability
from rules.deities.model.actions import Duty as Duty
from rules.deities.model.actions import Purse as Purse
from rules.deities.model.actions import Stance as Stance
from rules.deities.model.engagement import Method as Method
from rules.deities.model.grid import Tile as Tile
from rules.deities.model.kinds import Side as Side
from rules.deities.model.kinds import Style as Style
from rules.deities.model.kinds import Trait as Trait
from rules.deities.model.pacts import Bond as Bond

Ordering = (
    Grouping | ForArmy | ForCity | Shopping | Automating | Placing | Designing | Hurrying | ForRealm
)
AtAnyTime = ReadingNews | OpenRealm | KeepFaith | Racing | Negotiating
ByHand = FightBy | AroundBattle | WithDice | OnBattlefield
DeitiesRoute = Root | Home | PickSide | AtAnyTime | Ordering | ByHand

ROUTES = Router[DeitiesRoute](DeitiesRoute)
