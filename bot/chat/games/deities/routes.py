"""The paths of the panels of Deities. An item goes by its folded name."""

from enum import StrEnum

from bot.chat.games.antares.routes import OnBattlefield
from bot.chat.games.battles.routes import AroundBattle
from bot.chat.games.siege.routes import WithDice
from bot.chat.routes import Home, Root, Route, Router
from rules.core.game import Seat
from rules.deities.model.abilities import Ability
from rules.deities.model.actions import Errand, Purse, Stance
from rules.deities.model.engagement import Method
from rules.deities.model.grid import Tile
from rules.deities.model.kinds import Side, Style, Trait
from rules.deities.model.pacts import Bond

TRAIT_BITS = {
    Trait.ASSASSINATE: 1,
    Trait.BUILD_CITY: 2,
    Trait.CLOSE_DEMONIC_GATEWAY: 4,
    Trait.FAITH_MANIPULATION: 8,
    Trait.JOIN_CITY: 16,
    Trait.LABOR_IN_CITY: 32,
    Trait.RESTORE_TILE: 64,
    Trait.STEALTH: 128,
    Trait.STEALTH_SIGHT: 256,
    Trait.TROOP_CARRIER: 512,
}


class Switch(StrEnum):
    ON = "on"
    OFF = "off"


class Aim(StrEnum):
    SEND = "send"
    RALLY = "rally"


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


class OpenArmy(Route):
    form = "army:{army}"
    army: int


class DeedsPage(Route):
    form = "army:{army}:page.{page}"
    army: int
    page: int


class MarchTo(Route):
    form = "army:{army}:to:{tile}"
    army: int
    tile: Tile


class SettleAt(Route):
    form = "army:{army}:settle:{tile}"
    army: int
    tile: Tile


class AnyOtherTile(Route):
    """The same as `PlanJourney`, as a choice in the menu of `MarchTo`."""

    form = "army:{army}:to:far"
    army: int


class PlanJourney(Route):
    form = "army:{army}:far"
    army: int


class PickInColumn(Route):
    form = "army:{army}:far:{column}"
    army: int
    column: int


class TakeStance(Route):
    form = "army:{army}:stance:{stance}"
    army: int
    stance: Stance


class TakeUp(Route):
    form = "army:{army}:on"
    army: int


class FollowArmy(Route):
    form = "army:{army}:follow.{leader}"
    army: int
    leader: int


class GoToCity(Route):
    form = "army:{army}:{errand}-at.{city}"
    army: int
    errand: Errand
    city: Tile


class RallyHere(Route):
    form = "army:{army}:rally"
    army: int


class BringOthers(Route):
    form = "army:{army}:bring"
    army: int


class WhyNot(Route):
    form = "army:{army}:why"
    army: int


class SplitOff(Route):
    """With no units yet, it asks which."""

    form = "army:{army}:split:*units"
    army: int
    units: tuple[int, ...] = ()


class MergeInto(Route):
    form = "army:{army}:merge.{into}"
    army: int
    into: int


class BoardCarrier(Route):
    form = "army:{army}:board.{carrier}"
    army: int
    carrier: int


class UnloadHere(Route):
    form = "army:{army}:unload"
    army: int


class UseHere(Route):
    form = "army:{army}:{ability}.{unit}"
    army: int
    ability: Ability
    unit: int


class UseAt(Route):
    form = "army:{army}:{ability}.{unit}.{target}"
    army: int
    ability: Ability
    unit: int
    target: Tile


class UseOn(Route):
    form = "army:{army}:{ability}.{unit}.{target}.{victim}.{hp}.{level}.{morale}"
    army: int
    ability: Ability
    unit: int
    target: Tile
    victim: str
    hp: int
    level: int
    morale: int


class OpenCity(Route):
    form = "city:{city}"
    city: Tile


class BuildInstead(Route):
    form = "city:{city}:build:*items"
    city: Tile
    items: tuple[str, ...] = ()


class BuildAfterwards(Route):
    form = "city:{city}:then:{item}"
    city: Tile
    item: str


class BuildOnRepeat(Route):
    form = "city:{city}:always:*items"
    city: Tile
    items: tuple[str, ...]


class RepeatQueue(Route):
    form = "city:{city}:repeat:{switch}"
    city: Tile
    switch: Switch


class BuyUnit(Route):
    form = "city:{city}:buy:{item}"
    city: Tile
    item: str


class CancelPurchase(Route):
    form = "city:{city}:unbuy"
    city: Tile


class OpenMarket(Route):
    form = "market"


class ShopFor(Route):
    form = "market:unit:{item}"
    item: str


class BuyNow(Route):
    """With no cities, in all that can buy it."""

    form = "market:now:{item}:*cities"
    item: str
    cities: tuple[Tile, ...] = ()


class BuyGuards(Route):
    form = "market:guard:{item}:*cities"
    item: str
    cities: tuple[Tile, ...]


class BuyEveryTurn(Route):
    """With no cities, in all that sell it."""

    form = "market:always:{item}:*cities"
    item: str
    cities: tuple[Tile, ...] = ()


class OpenStanding(Route):
    form = "standing"


class StopBuying(Route):
    form = "standing:stop:*cities"
    cities: tuple[Tile, ...]


class KeepMana(Route):
    form = "standing:mana:{mana}"
    mana: int


class MilitiaJoin(Route):
    form = "standing:militia:{switch}"
    switch: Switch


class Purpose(Route):
    """What a place is being picked for. A rally point with no city is the whole realm's."""

    form = "{aim}.{city}"
    aim: Aim
    city: Tile | None = None


class Spot(Route):
    """A tile or an army."""

    form = "{tile}.{army}"
    tile: Tile | None = None
    army: int | None = None


class PickPlace(Route):
    form = "place:{purpose}"
    purpose: Purpose


class PlacesPage(Route):
    form = "place:{purpose}:page.{page}"
    purpose: Purpose
    page: int


class PlaceInColumn(Route):
    form = "place:{purpose}:column.{column}"
    purpose: Purpose
    column: int


class PlacePicked(Route):
    """With neither tile nor army, a rally point is given up."""

    form = "place:{purpose}:{spot}"
    purpose: Purpose
    spot: Spot


class SendThese(Route):
    """With no armies, all that need an order."""

    form = "send:{spot}:*armies"
    spot: Spot
    armies: tuple[int, ...] = ()


class SendersPage(Route):
    form = "send:{spot}:page.{page}"
    spot: Spot
    page: int


class Draft(Route):
    """A design so far. Its traits are a sum of `TRAIT_BITS`."""

    form = "{style}.{attack}:{defense}.{heal_rate}:{movement}:{traits}"
    style: Style
    attack: int
    defense: int
    heal_rate: int
    movement: int
    traits: int


class BeginDesign(Route):
    form = "design"


class ChangeAttack(Route):
    form = "design:{draft}:0:{style}.{attack}"
    draft: Draft
    style: Style
    attack: int


class ChangeBody(Route):
    form = "design:{draft}:1:{defense}.{heal_rate}"
    draft: Draft
    defense: int
    heal_rate: int


class ChangeMovement(Route):
    form = "design:{draft}:2:{movement}"
    draft: Draft
    movement: int


class ChangeTraits(Route):
    form = "design:{draft}:3:*bits"
    draft: Draft
    bits: tuple[int, ...]


class AdoptDesign(Route):
    form = "design:{draft}:save"
    draft: Draft


class OpenHurry(Route):
    """With no city, the one where it is cheapest."""

    form = "hurry:at.{city}"
    city: Tile | None = None


class HurryPage(Route):
    form = "hurry:page.{page}"
    page: int


class HurryWith(Route):
    form = "hurry:{city}:{purse}:{holding}"
    city: Tile
    purse: Purse
    holding: str


class OpenRace(Route):
    form = "race"


class AskToConcede(Route):
    form = "race:concede"


class SetConcession(Route):
    form = "race:concede:{switch}"
    switch: Switch


class OpenDiplomacy(Route):
    form = "envoy"


class OpenRival(Route):
    form = "envoy:{seat}"
    seat: Seat


class TalkWith(Route):
    form = "talk:*seats"
    seats: tuple[Seat, ...]


class Wares(Route):
    """One half of a deal."""

    form = "{mana}.{faith}.{city}"
    mana: int = 0
    faith: int = 0
    city: Tile | None = None


class Proposal(Route):
    """A deal so far, as one step."""

    form = "{bond}.{rounds}_{gives}_{asks}"
    bond: Bond | None
    rounds: int
    gives: Wares
    asks: Wares


class DraftOffer(Route):
    form = "envoy:{seat}:draft:{proposal}"
    seat: Seat
    proposal: Proposal


class DraftPage(Route):
    form = "envoy:{seat}:draft:page.{page}_{proposal}"
    seat: Seat
    page: int
    proposal: Proposal


class SendOffer(Route):
    form = "envoy:{seat}:offer:{proposal}"
    seat: Seat
    proposal: Proposal


class AcceptOffer(Route):
    form = "envoy:{seat}:accept:{proposal}"
    seat: Seat
    proposal: Proposal


class DeclineOffer(Route):
    form = "envoy:{seat}:decline"
    seat: Seat


class WithdrawOffer(Route):
    form = "envoy:{seat}:withdraw"
    seat: Seat


class AskToBreak(Route):
    form = "envoy:{seat}:break"
    seat: Seat


class BreakNow(Route):
    form = "envoy:{seat}:break:now"
    seat: Seat


Hurrying = OpenHurry | HurryPage | HurryWith
Racing = OpenRace | AskToConcede | SetConcession
Drafting = DraftOffer | DraftPage | SendOffer
WithRival = OpenRival | AcceptOffer | DeclineOffer | WithdrawOffer | AskToBreak | BreakNow
Negotiating = OpenDiplomacy | TalkWith | WithRival | Drafting
ReadingNews = OpenNews | NewsPage | BattlesPage | OpenReport
Journeying = AnyOtherTile | PlanJourney | PickInColumn
DoingDeed = BoardCarrier | UnloadHere | UseHere | UseAt | UseOn
Moving = MarchTo | SettleAt | Journeying | TakeStance
Mustering = TakeUp | FollowArmy | GoToCity | RallyHere | BringOthers
ForArmy = OpenArmy | DeedsPage | WhyNot | Moving | Mustering | SplitOff | MergeInto | DoingDeed
Building = BuildInstead | BuildAfterwards | BuildOnRepeat | RepeatQueue
ForCity = OpenCity | Building | BuyUnit | CancelPurchase
Shopping = OpenMarket | ShopFor | BuyNow | BuyGuards | BuyEveryTurn
Standing = OpenStanding | StopBuying | KeepMana | MilitiaJoin
Placing = PickPlace | PlacesPage | PlaceInColumn | PlacePicked | SendThese | SendersPage
Designing = BeginDesign | ChangeAttack | ChangeBody | ChangeMovement | ChangeTraits | AdoptDesign
ForRealm = ArmiesPage | CitiesPage | NextOrder | AskToEnd | EndNow
Ordering = ForArmy | ForCity | Shopping | Standing | Placing | Designing | Hurrying | ForRealm
AtAnyTime = ReadingNews | OpenRealm | KeepFaith | Racing | Negotiating
ByHand = FightBy | AroundBattle | WithDice | OnBattlefield
DeitiesRoute = Root | Home | PickSide | AtAnyTime | Ordering | ByHand

ROUTES = Router[DeitiesRoute](DeitiesRoute)
