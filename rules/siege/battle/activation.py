"""What an activation does to each side: the die is given, the unit attacks, its special fires.

Each function takes one side and returns it changed, or the very same object if nothing happens.
"""

from functools import lru_cache

from rules.siege.battle.state import Side, Unit
from rules.siege.units import Special


def given(side: Side, place: int, die: int) -> Side:
    units, hand = list(side.units), list(side.hand)
    unit = units[place]
    units[place] = Unit(unit.profile, unit.wounds, die, die * unit.profile.weight)
    hand.remove(die)
    return Side(tuple(units), tuple(hand))


def attacked(enemy: Side, striker: Unit, die: int, target: int) -> Side:
    return _wounded(enemy, target) if striker.hits(enemy.units[target], die) else enemy


def harmed(enemy: Side, special: Special, target: int, firebomb_defense: int) -> Side:
    """Fire a special that works on the enemy and needs no aim. Any other does nothing here."""
    unit = enemy.units[target]
    match special:
        case Special.EXTRA_WOUND:
            return _wounded(enemy, target)
        case Special.FIREBOMB:
            for place, unit in enumerate(enemy.units):
                if unit.profile.defense == firebomb_defense:
                    enemy = _wounded(enemy, place)
        case Special.TANGLE if enemy.hand and enemy.hand[0] > 1:
            return Side(enemy.units, (*enemy.hand[1:], 1))
        case Special.SNATCH if unit.worth:
            return _with(enemy, target, Unit(unit.profile, unit.wounds, unit.die, 0))
    return enemy


def doubled(side: Side, place: int) -> Side:
    unit = side.units[place]
    return _with(side, place, Unit(unit.profile, unit.wounds, unit.die, 2 * unit.worth))


def healed(side: Side, place: int) -> Side:
    unit = side.units[place]
    return _with(side, place, Unit(unit.profile, unit.wounds - 1, unit.die, unit.worth))


def rerolled(side: Side, face: int) -> Side:
    """The lowest die in hand comes up with this face."""
    return Side(side.units, tuple(sorted([*side.hand[:-1], face], reverse=True)))


@lru_cache(maxsize=256)
def _wounded(side: Side, place: int) -> Side:
    unit = side.units[place]
    life = unit.profile.life - unit.wounds
    if not life:
        return side
    worth = unit.worth if life > 1 else 0
    return _with(side, place, Unit(unit.profile, unit.wounds + 1, unit.die, worth))


def _with(side: Side, place: int, unit: Unit) -> Side:
    units = list(side.units)
    units[place] = unit
    return Side(tuple(units), side.hand)
