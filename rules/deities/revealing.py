"""Which actions can teach a player something hidden, even if only that nothing is there."""

from rules.antares.model.actions import InSkirmish
from rules.antares.turn import sequence as antares
from rules.core.game import Seat
from rules.deities.model.actions import (
    ROAMING,
    Accept,
    BreakPact,
    DeitiesAction,
    GoOn,
    InBattle,
    MakeOffer,
    March,
    Send,
    SetStance,
    Several,
    Use,
)
from rules.deities.model.grid import Mask, mask_of
from rules.deities.model.kinds import Side
from rules.deities.model.state import World
from rules.deities.orders.ways import Ways
from rules.deities.world.survey import Survey


def reveals(before: World, seat: Seat, action: DeitiesAction, after: World) -> bool:
    if (before.round, before.turn, before.winners) != (after.round, after.turn, after.winners):
        return True
    # A computer's answer tells of its price, and an undo would have it forget the asking.
    haggles = isinstance(action, MakeOffer) and before.civs[action.to].computer
    if haggles or isinstance(action, Accept | BreakPact):
        return True
    old, new = before.battle, after.battle
    if isinstance(action, InBattle):
        if old is None or new is None or new.loser is not None:
            return True
        if isinstance(action, InSkirmish) and old.skirmish and new.skirmish:
            return antares.reveals(old.skirmish, action, new.skirmish)
        return False
    if after.halted and not before.halted:
        return True
    # A sealed order does nothing yet.
    if before.terms.sealed or not before.round:
        return False
    then, now = Survey(before, seat), Survey(after, seat)
    captured = any(before.cities.get(city.tile, city).owner != seat for city in now.cities)
    if captured or now.eyes.sight & ~then.eyes.sight or _explored(then, now):
        return True
    if (aimed := any(map(_is_aimed, _each(action)))) or isinstance(action, Use):
        return aimed
    probed = now.eyes.watch | _tiles_entered(then, action)
    return bool(probed & ~then.eyes.watch & ~mask_of(then.crowds) and _stealth_abroad(before, seat))


def _explored(then: Survey, now: Survey) -> bool:
    """An army may have seen something on its way that it no longer sees."""
    changed = mask_of(t for t, letter in enumerate(then.terrain) if letter != now.terrain[t])
    return bool(changed & ~then.eyes.sight)


def _tiles_entered(survey: Survey, action: DeitiesAction) -> Mask:
    if isinstance(action, March):
        ways = Ways(survey, army := survey.army(action.army))
        own_cities, route = mask_of(city.tile for city in survey.cities), ways.to(action.to)
        may_swerve = len(route) > army.moves and ways.shunned
        return (
            ways.within(army.moves) if may_swerve else mask_of(route[: army.moves])
        ) & ~own_cities
    return survey.grid.everywhere if any(map(_walks, _each(action))) else 0


def _each(action: DeitiesAction) -> tuple[DeitiesAction, ...]:
    return action.orders if isinstance(action, Several) else (action,)


def _walks(action: DeitiesAction) -> bool:
    roams = isinstance(action, SetStance) and action.stance in ROAMING
    return roams or isinstance(action, March | Send | GoOn)


def _is_aimed(action: DeitiesAction) -> bool:
    return isinstance(action, Use) and action.target is not None


def _stealth_abroad(world: World, seat: Seat) -> bool:
    """Whether an enemy could have stealth units. Of the stock units, only evil ones have it."""
    enemies = (world.civs[other] for other in world.living if not world.allied(other, seat))
    return any(world.terms.designs or civ.side is Side.EVIL for civ in enemies)
