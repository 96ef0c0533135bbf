"""The paths of the panels of Antares."""

from collections.abc import Iterable
from enum import StrEnum
from string import ascii_uppercase
from typing import Annotated

from bot.chat.games.antares import drafts
from bot.chat.routes import Home, Root, Route, Router
from rules.antares.model.actions import Order, Priority, Reaction, StandingReaction
from rules.antares.model.hexes import Hex
from rules.antares.model.ruleset import AntaresRuleset

Letter = Annotated[str, "[A-Z]"]
Draft = Annotated[str, drafts.CODE]


class ReactionCode(StrEnum):
    RETURN_FIRE = "r"
    TAKE_COVER = "t"
    OPPORTUNITY_FIRE = "o"
    WITHDRAW = "w"
    NONE = "n"


REACTION_CODES = {
    Reaction.RETURN_FIRE: ReactionCode.RETURN_FIRE,
    Reaction.TAKE_COVER: ReactionCode.TAKE_COVER,
    Reaction.OPPORTUNITY_FIRE: ReactionCode.OPPORTUNITY_FIRE,
    Reaction.WITHDRAW: ReactionCode.WITHDRAW,
}


def _letters(rules: AntaresRuleset) -> dict[str, str]:
    """Give each type the first letter of its id, or if that is taken a capital for its place."""
    letters: dict[str, str] = {}
    for place, unit in enumerate(rules.units):
        letters[unit] = ascii_uppercase[place] if unit[0] in letters.values() else unit[0]
    return letters


def force_code(rules: AntaresRuleset, force: Iterable[str]) -> str:
    """Return a force as a letter for each unit, so that it fits in a path."""
    letters = _letters(rules)
    return "".join(letters[unit] for unit in force)


def force_coded(rules: AntaresRuleset, code: str) -> tuple[str, ...]:
    units = {letter: unit for unit, letter in _letters(rules).items()}
    return tuple(units[letter] for letter in code)


class OpenForces(Route):
    form = "forces"


class TakeReadyMade(Route):
    form = "force:{name}"
    name: str


class BeginForce(Route):
    form = "build"


class BuildForce(Route):
    form = "build:{code}"
    code: str


class TakeForce(Route):
    form = "take:{code}"
    code: str


class PickPost(Route):
    form = "place:{unit}"
    unit: Letter


class PlaceAt(Route):
    form = "place:{unit}:{at}"
    unit: Letter
    at: Hex


class ConfirmDeployment(Route):
    form = "deploy"


class GoFirst(Route):
    form = "first"


class GoSecond(Route):
    form = "second"


class PassTurn(Route):
    form = "pass"


class OpenUnit(Route):
    form = "{unit}"
    unit: Letter


class EngageFrom(Route):
    form = "{unit}:engage:{at}"
    unit: Letter
    at: Hex


class EngageSoleTarget(Route):
    """A hex and its one target, as a single choice in a menu."""

    form = "{unit}:engage:{at}.{target}"
    unit: Letter
    at: Hex
    target: Letter


class EngageTarget(Route):
    form = "{unit}:engage:{at}:{target}"
    unit: Letter
    at: Hex
    target: Letter


class EngageNobody(Route):
    form = "{unit}:engage:{at}:none"
    unit: Letter
    at: Hex


class PickManoeuvre(Route):
    form = "{unit}:manoeuvre"
    unit: Letter


class ManoeuvreTo(Route):
    form = "{unit}:manoeuvre:{at}"
    unit: Letter
    at: Hex


class StandStill(Route):
    form = "{unit}:{order}"
    unit: Letter
    order: Order


class NewTarget(Route):
    form = "target:{target}"
    target: Letter


class HoldFire(Route):
    form = "target:none"


class UnitAnswer(Route):
    form = "{unit}{reaction}{to}"
    unit: Letter
    reaction: ReactionCode
    to: Hex | None = None


class Answers(Route):
    """The answers of the units that have been asked so far."""

    form = "*given"  # unshown
    given: tuple[UnitAnswer, ...]


class NobodyAsked(Route):
    form = "-n"


class OpenPresets(Route):
    form = "reactions"


class OpenStanding(Route):
    form = "reactions:{unit}"
    unit: Letter


class StandingForOne(Route):
    form = "reactions:{unit}:{standing}"
    unit: Letter
    standing: StandingReaction


class StandingForAll(Route):
    form = "reactions:all:{standing}"
    standing: StandingReaction


class PresetPriority(Route):
    form = "reactions:priority:{priority}"
    priority: Priority


class OpenPlan(Route):
    form = "plan"


class OpenDraft(Route):
    form = "plan:{code}"
    code: Draft


class AddOrder(Route):
    """Add an order to a draft. The steps onward are those of giving it by hand."""

    form = "plan:{code}:add:*onward"  # unshown
    code: Draft
    onward: tuple[Annotated[str, "[^:]+"], ...] = ()


class ArmDraft(Route):
    form = "plan:{code}:arm"
    code: Draft


class Drop(Route):
    form = "plan:drop"


Mustering = OpenForces | TakeReadyMade | BeginForce | BuildForce | TakeForce
Deploying = PickPost | PlaceAt | ConfirmDeployment
Engaging = EngageFrom | EngageSoleTarget | EngageTarget | EngageNobody
ForUnit = OpenUnit | Engaging | PickManoeuvre | ManoeuvreTo | StandStill
Presetting = OpenPresets | OpenStanding | StandingForOne | StandingForAll | PresetPriority
Answering = GoFirst | GoSecond | NewTarget | HoldFire | Answers | NobodyAsked
Drafting = OpenPlan | OpenDraft | AddOrder | ArmDraft | Drop
OnBattlefield = PassTurn | ForUnit | Presetting | Drafting | Answering
AntaresRoute = Root | Home | Mustering | Deploying | OnBattlefield

ROUTES = Router[AntaresRoute](AntaresRoute)
