"""How many actions an attacker needs to leave the table. Sets of hexes are bit masks."""

from functools import lru_cache

from rules.antares.model.battlefield import Ground
from rules.antares.model.hexes import COLUMNS, HEXES, INCHES, Hex
from rules.antares.turn.movement import MOVE_INCHES
from rules.core.game import Seat

MOST_LAPS = 6
"""A longer way, or none, counts as this many actions."""
_ENGAGE = MOVE_INCHES // INCHES
_TABLE, _ROW = (1 << len(HEXES)) - 1, (1 << COLUMNS) - 1
_WEST = sum(1 << at for at in HEXES[::COLUMNS])
_EAST = _WEST << COLUMNS - 1
_SET_IN = sum(_ROW << at for at in HEXES[COLUMNS :: 2 * COLUMNS])

Laps = tuple[int, ...]
"""By a number of actions, the hexes from which so many are enough."""


@lru_cache(maxsize=2048)
def laps_past(ground: str, attacker: Seat, defenders: frozenset[Hex]) -> Laps:
    """Count Manoeuvres, and Engages into contact, past defenders who stay where they are."""
    taken = sum(1 << at for at in defenders)
    room = _TABLE & ~taken & ~_all_of(ground, Ground.BUILDING)
    rough, contact = _all_of(ground, Ground.ROUGH), _around(taken) & room
    free = room & ~contact

    def reaching(goal: int, allowance: int, way: int) -> int:
        before, now = 0, goal
        for _ in range(allowance):
            before, now = now, now | _around(way & (now & ~rough | before & rough))
        return now & room

    edge = (_ROW if attacker else _ROW << len(HEXES) - COLUMNS) & room
    laps = [0, reaching(edge, 2 * _ENGAGE - 1, free)]
    while len(laps) < MOST_LAPS:
        charged = laps[-1] & contact
        charging = reaching(charged, _ENGAGE, free | charged) & free
        laps.append(reaching(laps[-1], 2 * _ENGAGE, free) | charging)
    return tuple(laps)


def count(laps: Laps, at: Hex) -> int:
    return next((number for number, hexes in enumerate(laps) if hexes >> at & 1), MOST_LAPS)


def _around(hexes: int) -> int:
    east, west = (hexes & ~_EAST) << 1, (hexes & ~_WEST) >> 1
    across = hexes | east & _SET_IN | west & ~_SET_IN
    return (east | west | across << COLUMNS | across >> COLUMNS) & _TABLE


@lru_cache(maxsize=64)
def _all_of(ground: str, kind: Ground) -> int:
    return sum(1 << at for at in HEXES if ground[at] == kind)
