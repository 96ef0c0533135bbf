"""The paths of a war's panels."""

from enum import StrEnum
from typing import Annotated

from bot.chat.games.battles.routes import AroundBattle
from bot.chat.games.siege.routes import WithDice
from bot.chat.routes import Home, Root, Route, Router
from rules.core.game import Seat
from rules.core.hexes import Hex
from rules.siege.board import Resource
from rules.siege.ruleset import SiegeRuleset

_CODE_LENGTH = 3


def _codes(rules: SiegeRuleset) -> dict[str, str]:
    """A unit goes by the start of its id, or if that is taken or too short by its place."""
    codes: dict[str, str] = {}
    for place, unit in enumerate(rules.units):
        start = unit[:_CODE_LENGTH]
        fits = len(start) == _CODE_LENGTH and start not in codes.values()
        codes[unit] = start if fits else str(place).zfill(_CODE_LENGTH)
    return codes


def unit_code(rules: SiegeRuleset, *units: str) -> str:
    """Give units so briefly that a whole stack fits in a path."""
    codes = _codes(rules)
    return "".join(codes[unit] for unit in units)


def units_coded(rules: SiegeRuleset, codes: str) -> tuple[str, ...]:
    by_code = {code: unit for unit, code in _codes(rules).items()}
    return tuple(by_code[codes[n : n + _CODE_LENGTH]] for n in range(0, len(codes), _CODE_LENGTH))


class Shelf(StrEnum):
    """The menus of the turn's panel."""

    RECRUIT = "recruit"
    MOVE = "move"
    DEED = "deed"


class Gait(StrEnum):
    MARCH = "move"
    CHARGE = "charge"


class TurnPage(Route):
    form = "{shelf}:page.{page}"
    shelf: Shelf
    page: int


class MoveFrom(Route):
    form = "move:{origin}"
    origin: Hex


class MoveTo(Route):
    form = "move:{origin}:{to}"
    origin: Hex
    to: Hex


class SendGroup(Route):
    form = "{gait}:{origin}:{to}:{codes}"
    gait: Gait
    origin: Hex
    to: Hex
    codes: str


class PickedUnit(Route):
    """A unit that is picked from a menu. Its place only keeps it apart from a unit like it."""

    form = "{code}.{place}"
    code: str
    place: int


class SendPicked(Route):
    form = "{gait}:{origin}:{to}:*units"
    gait: Gait
    origin: Hex
    to: Hex
    units: tuple[PickedUnit, ...]


class RecruitAt(Route):
    form = "recruit:{at}"
    at: Hex


class RecruitUnits(Route):
    form = "recruit:{at}:{unit}:{count}"
    at: Hex
    unit: str
    count: int


class OpenTrade(Route):
    form = "trade"


class SwapFor(Route):
    form = "swap:{give}.{take}"
    give: Resource
    take: Resource


class GiveTo(Route):
    form = "give:{ally}:{resource}.{amount}"
    ally: Seat
    resource: Resource
    amount: int


class BarrageOn(Route):
    form = "deed:barrage.{at}"
    at: Hex


class ChargeInto(Route):
    form = "deed:charge.{origin}.{to}"
    origin: Hex
    to: Hex


class BrewElixir(Route):
    form = "deed:elixir"


class WebOver(Route):
    form = "deed:web.{at}"
    at: Hex


class NestOn(Route):
    form = "deed:nest.{at}"
    at: Hex


class OpenStanding(Route):
    form = "standing:{page}"
    page: int


class NewPage(Route):
    form = "standing:page.{page}"
    page: int


class CarryOutNow(Route):
    form = "standing:now"


class FarFrom(Route):
    form = "standing:far.{origin}"
    origin: Hex


class RepeatAt(Route):
    form = "standing:repeat.{at}"
    at: Hex


class FarPage(Route):
    form = "far:{origin}:page.{page}"
    origin: Hex
    page: int


class FarTo(Route):
    form = "far:{origin}:{to}"
    origin: Hex
    to: Hex


class SendFar(Route):
    form = "far:{origin}:{to}:{codes}"
    origin: Hex
    to: Hex
    codes: str


class SendFarPicked(Route):
    form = "far:{origin}:{to}:*units"
    origin: Hex
    to: Hex
    units: tuple[PickedUnit, ...]


class RepeatPage(Route):
    form = "repeat:{at}:page.{page}"
    at: Hex
    page: int


class RepeatUnits(Route):
    form = "repeat:{at}:{unit}.x{count}"
    at: Hex
    unit: str
    count: int | None


class ResumeMarch(Route):
    form = "resume:{at}.{to}"
    at: Hex
    to: Hex


class DropMarch(Route):
    form = "cancel:march.{at}.{to}"
    at: Hex
    to: Hex


class DropRepeat(Route):
    form = "cancel:repeat.{at}.{unit}"
    at: Hex
    unit: str


class FinishTurn(Route):
    form = "end"


class FightAt(Route):
    form = "fight:{at}"
    at: Hex


class RerollFaces(Route):
    form = "reroll:{digits}"
    digits: Annotated[str, "[1-6]+"]


class PickedDie(Route):
    form = "{face}.{place}"
    face: int
    place: int


class RerollPicked(Route):
    form = "reroll:*dice"
    dice: tuple[PickedDie, ...] = ()


Marching = MoveFrom | MoveTo | SendGroup | SendPicked
Spending = RecruitAt | RecruitUnits | OpenTrade | SwapFor | GiveTo
FactionDeed = BarrageOn | ChargeInto | BrewElixir | WebOver | NestOn
Sending = FarFrom | FarPage | FarTo | SendFar | SendFarPicked
Repeating = RepeatAt | RepeatPage | RepeatUnits
StandingOrders = OpenStanding | NewPage | CarryOutNow | ResumeMarch | DropMarch | DropRepeat
Ordering = (
    TurnPage | Marching | Spending | FactionDeed | Sending | Repeating | StandingOrders | FinishTurn
)
WarRoute = Root | Home | AroundBattle | Ordering | FightAt | RerollFaces | RerollPicked | WithDice

ROUTES = Router[WarRoute](WarRoute)
