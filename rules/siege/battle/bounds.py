"""Telling that a battle is decided without playing it out, once no special can fire any more."""

from functools import lru_cache
from typing import NamedTuple

from rules.siege.battle.state import Side


class _Means(NamedTuple):
    blows: int
    reach: int
    """The highest Defense that a blow can reach."""
    total: int
    """With the best dice given, and nobody lost."""


def foregone(ours: Side, theirs: Side, *, attacking: bool) -> bool | None:
    """Return whether we win, if one side does so even when each blow at it does its worst."""
    us, them = _means(ours), _means(theirs)
    if us is None or them is None:
        return None
    lead = us.total - them.total + attacking
    if lead > 0:
        return True if lead > _most_lost(ours, them) else None
    return False if lead + _most_lost(theirs, us) <= 0 else None


@lru_cache(maxsize=256)
def _means(side: Side) -> _Means | None:
    hand, blows, attack, total = side.hand, 0, 0, 0
    for unit in side.units:
        total += unit.worth
        if not unit.profile.armed:
            return None
        if unit.die is None and unit.wounds < (profile := unit.profile).life:
            if profile.special and any(face in hand for face in profile.triggers):
                return None
            blows, attack = blows + 1, max(attack, profile.attack)
    return _Means(blows, hand[0] + attack if blows else 0, total + side.in_hand)


def _most_lost(side: Side, enemy: _Means) -> int:
    blows, reach, _ = enemy
    stakes = [
        side.hand[0] * unit.profile.weight if unit.die is None else unit.worth
        for unit in side.units
        if unit.profile.defense <= reach and 0 < unit.profile.life - unit.wounds <= blows
    ]
    return sum(sorted(stakes)[-blows:])
