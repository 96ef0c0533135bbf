"""How an attack will be fought, and its chance, from what the attacker may know.

The label of an attack and the battle that follows both come from here.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from rules.core.delegation import ATTACKER
from rules.deities.battle import odds
from rules.deities.battle.odds import Matchup
from rules.deities.campaign import conversion, miracles, stakes
from rules.deities.model.abilities import Ability
from rules.deities.model.armies import WILD, Army
from rules.deities.model.engagement import Method
from rules.deities.model.grid import Tile
from rules.deities.model.terrain import Terrain
from rules.deities.model.units import Unit
from rules.deities.world.survey import Survey
from rules.siege.battle.chance import Count, by_the_rules, played_out
from rules.siege.battle.sequence import Armies

_SAMPLING_ERROR = 0.08
"""How far two samples of one battle may lie apart near the line, with rare exceptions."""


class Prospect(NamedTuple):
    """How an attack may be fought. Both ways are open near the line, if rules go by secrets."""

    matchup: Matchup
    by_ranks: bool
    by_hand: bool
    sampled: float | None = None
    """The chance by ranks, if it took that to tell."""


def prospect(survey: Survey, army: Army, tile: Tile, unseen: Sequence[Unit] = ()) -> Prospect:
    """The army stands beside the tile. `unseen` defenders count only if no other is in sight."""
    rules, matchup = survey.rules, facing(survey, army, tile, survey.enemy_units(tile) or unseen)
    wild = any(other.owner == WILD for other in survey.enemies.get(tile, ()))
    if (
        survey.terms.battles is Method.RANKS
        or wild
        or not stakes.is_worth_fighting(matchup, survey.terrain[tile])
    ):
        return Prospect(matchup, by_ranks=True, by_hand=False)
    chance = odds.chance(matchup, rules.foregone_samples)
    if rules.battles_as_shown:
        foregone = max(chance, 1 - chance) > rules.foregone
        return Prospect(matchup, foregone, not foregone, chance)
    # These rules overlook water here, and go by the defender's faith, which may be none.
    dry = replace(matchup, barren=(False, False))
    extremes = [
        odds.chance(replace(dry, faith=(dry.faith[0], faith)), rules.foregone_samples)
        for faith in (0, dry.faith[1])
    ]
    sure = set(extremes) in ({0}, {1})
    near = max(*extremes, 1 - min(extremes)) > rules.foregone - _SAMPLING_ERROR
    return Prospect(matchup, near, not sure, chance)


def facing(survey: Survey, army: Army, tile: Tile, defenders: Sequence[Unit]) -> Matchup:
    ours, theirs = (survey.terrain[at] == Terrain.WATER for at in (army.tile, tile))
    matchup = odds.as_seen(survey, army.units, tile, _in_order(defenders))
    return replace(matchup, barren=(ours, theirs))


def with_dice(matchup: Matchup, *, rough: bool = False) -> Count:
    return played_out(matchup.rules.siege, _as_dice(matchup), rough=rough)


def dice_by_the_rules(matchup: Matchup, *, rough: bool = False) -> float:
    return by_the_rules(matchup.rules.siege, _as_dice(matchup), rough=rough)


def _as_dice(matchup: Matchup) -> Armies:
    return conversion.dice_armies(matchup.rules, fielded(matchup), matchup.bonus)


def own_miracles(matchup: Matchup) -> list[Ability]:
    """Return what the attacker would work as a battle by hand opened."""
    return [each.miracle for each in miracles.work(matchup.forces()) if each.side == ATTACKER]


def fielded(matchup: Matchup) -> conversion.Armies:
    """Return the units that would fight by hand, once the miracles are worked."""
    forces = matchup.forces()
    miracles.work(forces)
    ours, theirs = map(_in_order, conversion.armies(forces))
    return ours, theirs


def _in_order(units: Iterable[Unit]) -> list[Unit]:
    """A sample depends on the order of its units, which must be the same in every view."""
    return sorted(units, key=lambda u: (-u.kind.power, u.kind.name, u.hp, u.level, u.morale))
