"""The paths of an army's panels."""

from bot.chat.routes import Route
from rules.deities.model.abilities import Ability
from rules.deities.model.actions import Duty, Stance
from rules.deities.model.grid import Tile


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
    """Leads where `PlanJourney` does, as a choice in the menu of `MarchTo`."""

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
    errand: Duty
    city: Tile


class RallyHere(Route):
    form = "army:{army}:rally"
    army: int


class BringOthers(Route):
    form = "army:{army}:bring"
    army: int


class ArmyDetails(Route):
    form = "army:{army}:why"
    army: int


class SplitOff(Route):
    """With no units yet, the panel asks which."""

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


Journeying = AnyOtherTile | PlanJourney | PickInColumn
DoingDeed = BoardCarrier | UnloadHere | UseHere | UseAt | UseOn
Moving = MarchTo | SettleAt | Journeying | TakeStance
Mustering = TakeUp | FollowArmy | GoToCity | RallyHere | BringOthers
ForArmy = OpenArmy | DeedsPage | ArmyDetails | Moving | Mustering | SplitOff | MergeInto | DoingDeed
