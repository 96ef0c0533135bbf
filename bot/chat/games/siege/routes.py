"""The paths of a duel's panels, and of any battle with dice. Units go by their places."""

from collections.abc import Iterable

from bot.chat.routes import Root, Route, Router
from rules.siege.ruleset import SiegeRuleset
from rules.siege.units import Species


def coded(rules: SiegeRuleset, units: Iterable[str]) -> tuple[str, ...]:
    """Give each unit by its place in the table, so that a whole army fits in a path."""
    return tuple(str(list(rules.units).index(unit)) for unit in units)


def units_coded(rules: SiegeRuleset, steps: Iterable[str]) -> tuple[str, ...]:
    """Read units that are `coded`, or given by their ids as in buttons that are still posted."""
    by_place = {str(place): unit for place, unit in enumerate(rules.units)}
    return tuple(by_place.get(step, step) for step in steps)


class TakeReadyMade(Route):
    form = "ready:{place}"
    place: int


class ShowReadyMade(Route):
    form = "look:{place}"
    place: int


class TakeNamed(Route):
    """No panel offers this, but buttons that are still posted hold it."""

    form = "army:{name}"
    name: str


class BuildArmy(Route):
    form = "build:{species}:*upgrades"
    species: Species
    upgrades: tuple[str, ...] = ()


class TakeArmy(Route):
    form = "take:{species}:*upgrades"
    species: Species
    upgrades: tuple[str, ...]


class PickDie(Route):
    form = "{die}"
    die: int


class PickUnit(Route):
    form = "{die}:{unit}"
    die: int
    unit: int


class PickTarget(Route):
    form = "{die}:{unit}:{target}"
    die: int
    unit: int
    target: int


class AimAt(Route):
    form = "aim:{target}"
    target: int


WithDice = PickDie | PickUnit | PickTarget | AimAt
DuelRoute = Root | ShowReadyMade | TakeReadyMade | TakeNamed | BuildArmy | TakeArmy | WithDice

ROUTES = Router[DuelRoute](DuelRoute)
