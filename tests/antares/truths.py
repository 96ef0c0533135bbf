"""Facts about a position, reckoned from the rulebook and the grid, to hold claims against."""

from rules.antares.model import hexes
from rules.antares.model.state import Status

CLOSE = 4
"""Hexes: 12 inches."""


def gap(at, places):
    return min(hexes.distance(at, other) for other in places)


def sound(unit):
    return unit.status in (Status.ACTIVE, Status.READY)


def side(state, seat):
    return [unit for unit in state.units.values() if (unit.id > "M") == seat]


def foes(state, letter):
    return side(state, letter <= "M")


def touching(state, letter, at):
    return [foe for foe in foes(state, letter) if hexes.distance(foe.at, at) == 1]


def claimants(state, objective):
    return {u.id for u in state.units.values() if sound(u) and gap(u.at, objective) <= 1}


def sheltered(state, at):
    return state.battlefield.ground[at] in "WR"


def victims(state, letter, at):
    """Return the enemies that a unit could fight or shoot from a hex."""
    if near := touching(state, letter, at):
        return near
    return [
        foe
        for foe in foes(state, letter)
        if 3 * hexes.distance(at, foe.at) <= state.units[letter].profile.range
        and state.battlefield.in_sight(at, foe.at)
        and all(other.id == letter for other in touching(state, foe.id, foe.at))
    ]


def turns_to_come(state, seat):
    """Count a seat's combat turns in this game turn, after the present one."""
    later = range(state.taken + 1, 2 * state.intensity)
    return sum((state.first + turn) % 2 == seat for turn in later)


def plays_on(state, seat):
    return turns_to_come(state, seat) > 0 or state.game_turn < state.game_turns
