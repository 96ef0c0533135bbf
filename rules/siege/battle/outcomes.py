"""All that the side to move can bring about with one activation, for those who look ahead.

What becomes of the own side does not depend on the target, and what becomes of the enemy not on
who strikes, among blows that reach the same Defenses. So each is worked out once, and not for
every action.
"""

from bisect import bisect
from collections.abc import Iterator, Sequence

from rules.siege.battle import activation, groups
from rules.siege.battle.state import Side, Unit
from rules.siege.units import FACES, Special

Blows = list[tuple[int, Side]]
"""Targets, each with the enemy as it is left. One comes again for each aim of a second attack."""
Outcome = tuple[int, int, Sequence[Side], bool, Blows]
"""A die, a unit, what may become of its side, whether by chance or by choice, and its blows.

A roll comes after the target is chosen.
"""


def outcomes(ours: Side, theirs: Side, firebomb_defense: int) -> Iterator[Outcome]:
    known: dict[tuple[int, Special | None], Blows] = {}
    units = [(group[0], ours.units[group[0]]) for group in groups.ready(ours)]
    defenses = groups.defenses(theirs)
    for die in dict.fromkeys(ours.hand):
        for place, unit in units:
            special = unit.special_on(die)
            blow = unit.profile.armed * bisect(defenses, die + unit.profile.attack), special
            if (blows := known.get(blow)) is None:
                blows = known[blow] = _blows(theirs, unit, die, firebomb_defense)
            after = activation.given(ours, place, die)
            if special:
                yield die, place, _helped(after, place, special), special is Special.REROLL, blows
            else:
                yield die, place, (after,), False, blows


def _helped(side: Side, place: int, special: Special) -> list[Side]:
    match special:
        case Special.DOUBLE:
            return [activation.doubled(side, place)]
        case Special.HEAL:
            return [activation.healed(side, first) for first, *_ in groups.patients(side)] or [side]
        case Special.REROLL if side.hand:
            return [activation.rerolled(side, face) for face in range(1, FACES + 1)]
        case Special.REROLL:
            return [side] * FACES
    return [side]


def _blows(enemy: Side, striker: Unit, die: int, firebomb_defense: int) -> Blows:
    special, blows = striker.special_on(die), _attacks(enemy, striker, die)
    if special is Special.SECOND_ATTACK:
        return [
            (target, after)
            for target, side in blows
            for _, after in _attacks(side, striker, die) or [(target, side)]
        ]
    if special:
        return [(t, activation.harmed(side, special, t, firebomb_defense)) for t, side in blows]
    return blows


def _attacks(enemy: Side, striker: Unit, die: int) -> Blows:
    return [
        (group[0], activation.attacked(enemy, striker, die, group[0]))
        for group in groups.targets(enemy, striker, die)
    ]
