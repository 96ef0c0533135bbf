"""Judging an action by the position that it leads to."""

from collections.abc import Iterator
from functools import lru_cache
from statistics import fmean

from rules.core.dice import ScriptedDice
from rules.siege.battle.actions import Assign, BattleAction
from rules.siege.battle.choices import choices
from rules.siege.battle.outcomes import outcomes
from rules.siege.battle.sequence import resolve, verdict
from rules.siege.battle.state import Battle, Side, Unit
from rules.siege.units import FACES, Special

# In pips of a safely placed die. Chosen by self-play among a handful of candidates.
_VICTORY = 1000.0
_PIP_IN_HAND = 0.7
_ACTIVATION = 1.0
_LIFE = 0.5
_RISK_IN_REACH = 0.3


class _Strength(dict[int, float]):
    """A side's strength, by the highest Defense that the enemy can still reach.

    Rounding breaks ties between choices, and the chance that makes a battle lopsided is played
    out with these choices. So the order of these sums is a rule.
    """

    __slots__ = ("_in_hand", "_units", "reach", "side")

    def __init__(self, side: Side) -> None:
        self.side, self._units = side, list(map(_valued, side.units))
        attacks = [attack for attack, _, _, _ in self._units if attack is not None]
        self.reach = side.hand[0] + max(attacks) if attacks else 0
        self._in_hand = _ACTIVATION * len(attacks) + _PIP_IN_HAND * side.in_hand

    def __missing__(self, reach: int) -> float:
        strength = self._in_hand
        for _, defense, safe, exposed in self._units:
            strength += exposed if reach >= defense else safe
        self[reach] = strength
        return strength


@lru_cache(maxsize=2048)
def _valued(unit: Unit) -> tuple[int | None, int, float, float]:
    """Return its Attack if that is yet to come, its Defense, and its value out of reach and in."""
    life = unit.profile.life - unit.wounds
    risks = 0, _RISK_IN_REACH / life**2 if life else 0
    safe, exposed = (_LIFE * life + unit.worth * (1 - risk) for risk in risks)
    return unit.profile.attack if unit.ready else None, unit.profile.defense, safe, exposed


_strength = lru_cache(maxsize=2048)(_Strength)


def sequels(battle: Battle, action: BattleAction) -> list[Battle]:
    """Return the equally likely positions that an action can lead to."""
    rolls = (
        isinstance(action, Assign)
        and battle.sides[battle.turn].units[action.unit].special_on(action.die) is Special.REROLL
    )
    faces = range(1, FACES + 1) if rolls else (1,)
    return [resolve(battle, action, ScriptedDice([face])).state for face in faces]


def promises(battle: Battle) -> dict[BattleAction, float]:
    """Estimate the lead that each choice gives the side that takes it."""
    found: dict[BattleAction, float] = {}
    if battle.aiming is not None:
        us, attacking = battle.turn, battle.turn == battle.attacker
        for aim in choices(battle):
            [sides] = (sequel.sides for sequel in sequels(battle, aim))
            [found[aim]] = _leads(sides[us], [_strength(sides[1 - us])], attacking)
        return found
    for die, unit, blows, leads in _weighed(battle):
        for (target, _), lead in zip(blows, leads, strict=True):
            action = Assign(die, unit, target)
            found[action] = max(lead, found.get(action, lead))
    return found


def most_promising(battle: Battle) -> list[BattleAction]:
    """Return the choices that share the highest of the `promises`."""
    if battle.aiming is not None:
        aims = promises(battle)
        return [aim for aim, lead in aims.items() if lead == max(aims.values())]
    weighed = list(_weighed(battle))
    best = max([max(leads) for *_, leads in weighed])
    found = [
        Assign(die, unit, target)
        for die, unit, blows, leads in weighed
        if best in leads
        for (target, _), lead in zip(blows, leads, strict=True)
        if lead == best
    ]
    return list(dict.fromkeys(found))


def _weighed(battle: Battle) -> Iterator[tuple[int, int, list[tuple[int, Side]], list[float]]]:
    """Yield each die and unit, with its blows and the lead after each."""
    ours, theirs = battle.sides[battle.turn], battle.sides[1 - battle.turn]
    attacking = battle.turn == battle.attacker
    known: dict[int, list[_Strength]] = {}
    for die, unit, sides, by_chance, blows in outcomes(ours, theirs, battle.rules.firebomb_defense):
        # Like blows come as the same list.
        if (enemies := known.get(id(blows))) is None:
            enemies = known[id(blows)] = [_strength(enemy) for _, enemy in blows]
        if len(sides) == 1:
            yield die, unit, blows, _leads(sides[0], enemies, attacking)
        else:
            each = zip(*(_leads(side, enemies, attacking) for side in sides), strict=True)
            yield die, unit, blows, list(map(fmean if by_chance else max, each))


def _leads(side: Side, enemies: list[_Strength], attacking: bool) -> list[float]:
    """An enemy with any reach has a die to give, so the battle goes on."""
    ours = _strength(side)
    reach = ours.reach
    return [
        ours[theirs.reach] - theirs[reach]
        if theirs.reach or (wins := verdict(side, theirs.side, attacking=attacking)) is None
        else (_VICTORY if wins else -_VICTORY)
        for theirs in enemies
    ]
