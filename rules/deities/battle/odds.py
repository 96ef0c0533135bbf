"""The chance that an attacker destroys the defender, found by fighting the battle many times."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from rules.core.odds import Odds, Progress
from rules.deities.abilities.records import MIRACLES
from rules.deities.battle.miracles import dearest_first
from rules.deities.battle.ranks import fight
from rules.deities.model.armies import Army
from rules.deities.model.forces import Force, members
from rules.deities.model.grid import Tile
from rules.deities.model.kinds import FRONT_STYLES, Style
from rules.deities.model.ruleset import DeitiesRuleset
from rules.deities.model.units import Unit
from rules.deities.world.survey import Survey

_BATCH = 100
_HOPELESS = "The attacker cannot win, even if every roll goes its way."  # unshown
_HARMFUL = [miracle for miracle, record in MIRACLES.items() if record.harms]


class Matchup(Struct, frozen=True):
    rules: DeitiesRuleset
    attackers: tuple[Unit, ...]
    defenders: tuple[Unit, ...]
    bonus: int = 0
    faith: tuple[int, int] = (0, 0)
    barren: tuple[bool, bool] = (False, False)
    """Whether a side can raise no undead, as over water."""

    def forces(self) -> tuple[Force, Force]:
        return self._force(0, self.attackers, 0), self._force(1, self.defenders, self.bonus)

    def _force(self, side: int, units: tuple[Unit, ...], bonus: int) -> Force:
        army, stack = Army(side, 0, 0, units), self.rules.stack
        room = -stack if self.barren[side] else stack - army.size
        return Force(self.rules, members([army]), bonus, {side: self.faith[side]}, room)


class _QuickDice:
    def __init__(self) -> None:
        self._random = Random(0).random

    def roll(self, sides: int) -> int:
        return int(self._random() * sides) + 1


def as_seen(
    survey: Survey, attackers: Sequence[Unit], tile: Tile, defenders: Sequence[Unit] = ()
) -> Matchup:
    """Set units against all that is seen on a tile. The enemy is taken to have faith enough."""
    rules, city = survey.rules, survey.city_at(tile)
    bonus, enough = city.bonus(rules) if city else 0, _enough_faith(rules)
    faith = min(enough, max(0, survey.civ.faith - survey.civ.reserve))
    ours = sorted(attackers, key=lambda unit: (unit.born, unit.id))
    theirs = defenders or survey.enemy_units(tile)
    return Matchup(rules, _bare(ours), _bare(theirs), bonus, (faith, enough))


def between(attackers: Force, defenders: Force) -> Matchup:
    """Set two forces against each other as they truly are."""
    ours, theirs = (_bare([f.unit for f in force.fighters]) for force in (attackers, defenders))
    enough = _enough_faith(attackers.rules)
    first, second = (min(enough, sum(f.faith.values())) for f in (attackers, defenders))
    return Matchup(attackers.rules, ours, theirs, defenders.bonus, (first, second))


def _enough_faith(rules: DeitiesRuleset) -> int:
    """Return the most that a side can spend in one battle."""
    _, dearest = dearest_first(rules)[0]
    return rules.miracles_a_battle * dearest


def _bare(units: Sequence[Unit]) -> tuple[Unit, ...]:
    return tuple([Unit(u.sheet, hp=u.hp, level=u.level, morale=u.morale) for u in units])


@lru_cache(maxsize=512)
def chance(matchup: Matchup, samples: int) -> float:
    return _wins(matchup, samples, _QuickDice()) / samples


@lru_cache(maxsize=512)
def survivors(matchup: Matchup, samples: int) -> list[tuple[tuple[Unit, ...], tuple[Unit, ...]]]:
    """Fight a battle so many times, and return who is left of each side."""
    dice, endings = _QuickDice(), []
    for _ in range(samples):
        forces = matchup.forces()
        fight(*forces, dice)
        ours, theirs = (_bare([replace(f.unit, hp=f.hp) for f in force.living]) for force in forces)
        endings.append((ours, theirs))
    return endings


def cannot_win(matchup: Matchup) -> bool:
    """Whether no attacker can ever do harm, and some defender cannot fall to its own blows."""
    kinds = [unit.kind for unit in matchup.attackers]
    shielded = any(kind.style in FRONT_STYLES for kind in kinds)
    for place, unit in enumerate(matchup.attackers):
        kind = unit.kind
        others = (other.power for n, other in enumerate(kinds) if n != place)
        # A ranged unit shoots only from the back row, where some other must put it.
        can_stand_back = shielded or max(others, default=-1) >= kind.power
        strikes = kind.attack and (kind.style is not Style.RANGED or can_stand_back)
        prices = (matchup.rules.faith[miracle] for miracle in _HARMFUL if unit.can(miracle))
        if strikes or any(price <= matchup.faith[0] for price in prices):
            return False
    return not all(
        unit.kind.attack and unit.kind.style in FRONT_STYLES for unit in matchup.defenders
    )


def odds(matchup: Matchup, samples: int, progress: Progress = iter) -> Odds:
    dice, batches = _QuickDice(), range(samples // _BATCH)
    if cannot_win(matchup):
        return Odds(Fraction(0), _HOPELESS)
    wins = sum(_wins(matchup, _BATCH, dice) for _ in progress(batches))
    units = f"at level {matchup.rules.first_level}, morale 1 and no faith"  # unshown
    method = f"The attacker wins by destroying every defender, {units}."  # unshown
    return Odds(Fraction(wins, _BATCH * len(batches)), method, _BATCH * len(batches))


def _wins(matchup: Matchup, samples: int, dice: _QuickDice) -> int:
    wins = 0
    for _ in range(samples):
        attackers, defenders = matchup.forces()
        fight(attackers, defenders, dice)
        wins += not defenders.living
    return wins
