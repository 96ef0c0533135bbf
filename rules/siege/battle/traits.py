"""A battle before its roll, as the named amounts from which the `network` works.

Attack and Defense come in as the die that one unit needs to hit another. The weights in
`data/chances.json` go by these names, so nothing here may change.
"""

from collections import Counter
from collections.abc import Iterator, Sequence

from rules.siege.units import FACES, Profile, Special

ONE = 60
"""The amount that stands for one unit. It is large so that a share of it is a whole number."""
_LARGE, _LEAD = 7, 5

Army = Counter[Profile]
Amounts = Iterator[tuple[str, int]]


def traits(
    attackers: Sequence[Profile], defenders: Sequence[Profile], elixir: int | None
) -> dict[str, int]:
    lead = max(-_LEAD, min(_LEAD, len(attackers) - len(defenders)))
    sizes = f"sizes {min(len(attackers), _LARGE)} {min(len(defenders), _LARGE)}"
    found = {sizes: ONE, f"lead {lead}": ONE}
    armies = Counter(attackers), Counter(defenders)
    for side, role in enumerate(("attacker", "defender")):
        found[f"{role} size {armies[side].total()}"] = ONE
        if side == elixir:
            found[f"{role} elixir"] = ONE
        for unit, count in armies[side].items():
            for trait, amount in _of_unit(unit, armies[1 - side]):
                name = f"{role} {trait}"
                found[name] = found.get(name, 0) + count * amount
    return found


def _need(striker: Profile, target: Profile) -> int:
    return max(1, min(FACES + 1, target.defense - striker.attack))


def _of_unit(unit: Profile, enemies: Army) -> Amounts:
    life, size = min(unit.life, 3), enemies.total()
    threats = [_need(enemy, unit) for enemy in enemies]
    yield f"life {min(unit.life, 5)}", ONE
    yield f"life {life} hit by some on {min(threats)}", ONE
    yield f"life {life} hit by all on {max(threats)}", ONE
    yield f"hits some on {min(_need(unit, enemy) for enemy in enemies)}", ONE
    for enemy, count in enemies.items():
        blow = f"life {min(life, 2)} hits life {min(enemy.life, 3)} on {_need(unit, enemy)}"
        yield blow, ONE * count // size
    if unit.special:
        for face in unit.triggers:
            yield f"{unit.special} on {face}", ONE
            yield f"{unit.special} hit on {max(2, min(5, min(threats)))}", ONE
            yield from _of_special(unit, face, enemies)


def _of_special(unit: Profile, face: int, enemies: Army) -> Amounts:
    special, size = f"{unit.special} {'high' if 2 * face > FACES else 'low'}", enemies.total()
    if unit.life > 1:
        yield f"{special} sturdy", ONE
    for enemy, count in enemies.items():
        life = min(enemy.life, 2)
        blow = "hits" if face >= _need(unit, enemy) else "misses"
        yield f"{special} {blow} life {life}", ONE * count // size
        if unit.special is Special.FIREBOMB:
            yield f"{special} defense {max(2, min(4, enemy.defense))} life {life}", ONE * count
