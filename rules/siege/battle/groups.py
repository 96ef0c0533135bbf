"""Units between which there is nothing to choose. The first of a group stands for the rest.

Those that are alike in every respect form one group, and so do all the targets that an attack
would leave untouched.
"""

from functools import lru_cache

from rules.siege.battle.state import Side, Unit
from rules.siege.units import Special

Group = tuple[int, ...]


@lru_cache(maxsize=256)
def _living(units: tuple[Unit, ...]) -> list[tuple[Unit, Group]]:
    groups: dict[Unit, Group] = {}
    for place, unit in enumerate(units):
        if unit.wounds < unit.profile.life:
            groups[unit] = groups.get(unit, ()) + (place,)  # noqa: RUF005 (it is the quicker)
    return list(groups.items())


def ready(side: Side) -> list[Group]:
    return [group for unit, group in _living(side.units) if unit.die is None]


def patients(side: Side) -> list[Group]:
    return [group for unit, group in _living(side.units) if unit.wounds]


def defenses(side: Side) -> list[int]:
    return sorted({unit.profile.defense for unit, _ in _living(side.units)})


def targets(enemy: Side, striker: Unit, die: int) -> list[Group]:
    special = striker.special_on(die)
    smites, snatches = special is Special.EXTRA_WOUND, special is Special.SNATCH
    groups: list[Group] = []
    untouched = None
    for target, group in _living(enemy.units):
        if smites or striker.hits(target, die) or (snatches and target.worth):
            groups.append(group)
        elif untouched is None:
            untouched = len(groups)
            groups.append(group)
        else:
            groups[untouched] = tuple(sorted(groups[untouched] + group))
    return groups
