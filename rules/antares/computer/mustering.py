"""The force that the hard computer builds for itself, and where it stands."""

from rules.antares.model.actions import Deploy, PlaceUnit
from rules.antares.model.d10 import chance_of
from rules.antares.model.ruleset import AntaresRuleset, Profile
from rules.antares.model.state import Skirmish
from rules.antares.turn import deployment
from rules.core.game import Seat

_USUAL_RESIST, _USUAL_STRIKE, _USUAL_RANGE = 6, 1, 24
_LOST_NERVE = 2
"""The Command at which a unit is as good as gone."""


def best_force(rules: AntaresRuleset, *, running: bool = False) -> tuple[str, ...]:
    """Buy the best bargain that fits, until none does. With few places, buy the best unit.

    A force that is `running` for the far edge needs no fire, and only has to last.
    """
    strength = _staying_power if running else _strength
    force: list[str] = []
    points = rules.points
    while places := rules.most_units - len(force):
        merits = {
            id_: strength(rules, unit) / max(unit.points, points / places)
            for id_, unit in rules.units.items()
            if unit.points <= points and force.count(id_) < (unit.limit or rules.most_units)
        }
        if not merits:
            break
        force.append(max(merits, key=merits.__getitem__))
        points -= rules.units[force[-1]].points
    return tuple(sorted(force, key=list(rules.units).index))


def for_relays(skirmish: Skirmish, seat: Seat) -> PlaceUnit | Deploy:
    """Give the strongest unit the best post, in the middle, from where it can turn to any relay.

    The suggested deployment goes by range and name, and may leave it in the open on a flank.
    """
    units = skirmish.side(seat)
    best = max(units, key=lambda unit: _strength(skirmish.rules, unit.profile))
    [post] = deployment.posts(skirmish, [best.profile], seat)
    there = any(unit.at == post and unit.type == best.type for unit in units)
    return Deploy() if there else PlaceUnit(best.id, post)


def _strength(rules: AntaresRuleset, unit: Profile) -> float:
    """Fire times staying power: only one unit acts at a time, so quality beats numbers."""
    kills = chance_of(unit.accuracy) * (1 - chance_of(_USUAL_RESIST - unit.strike))
    fire = unit.models * unit.shots * kills * min(1, unit.range / _USUAL_RANGE)
    return fire * _staying_power(rules, unit)


def _staying_power(rules: AntaresRuleset, unit: Profile) -> float:
    steady = (unit.command - _LOST_NERVE) / max(rules.command_a_model, 0.1) * unit.wounds
    return min(unit.health, steady) / (1 - chance_of(unit.resist - _USUAL_STRIKE))
