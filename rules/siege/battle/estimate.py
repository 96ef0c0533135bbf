"""The planning curve: the attacker's chance at next to no cost. It is never shown.

The curve ignores specials and can be far out. Only the war's computer plans by it.
"""

import math
from collections.abc import Sequence

from rules.siege.units import Profile

_ATTACK, _DEFENSE, _LIFE = 0.145, 0.16, 0.305
_STEEPNESS, _INITIATIVE, _ODD_COUNT = 3.5, 0.53, 0.39


def might(unit: Profile) -> float:
    """Return how many Militia a unit is worth on the planning curve."""
    return 1 + _ATTACK * unit.attack + _DEFENSE * (unit.defense - 3) + _LIFE * (unit.life - 1)


def chance(attackers: int, attack: float, defenders: int, defense: float) -> float:
    """Return the attacker's chance by the planning curve, from each side's number and might."""
    if not (attackers and defenders):
        return float(not defenders)
    # Between equal numbers, an odd count tends to leave the last blow to the attacker.
    parity = 0.0
    if attackers == defenders:
        parity = _ODD_COUNT if attackers % 2 else -_ODD_COUNT
    lead = _STEEPNESS * (attack - defense) + _INITIATIVE + parity
    return 1 / (1 + math.exp(-lead / math.sqrt(attackers + defenders)))


def estimate(attackers: Sequence[Profile], defenders: Sequence[Profile]) -> float:
    """Return the attacker's chance by the planning curve."""
    ours, theirs = sum(map(might, attackers)), sum(map(might, defenders))
    return chance(len(attackers), ours, len(defenders), theirs)
