"""Which miracle a side works in a round of battle."""

from collections.abc import Callable, Mapping
from functools import lru_cache

from rules.deities.abilities.records import MIRACLES
from rules.deities.model.abilities import Ability
from rules.deities.model.forces import Fighter, Force
from rules.deities.model.ruleset import DeitiesRuleset

Work = Callable[[Fighter, Force, Force], bool]
"""A miracle's effect, given its caster and both sides. It returns whether it had any."""

_BY_RANKS: Mapping[Ability, Work] = {miracle: record.work for miracle, record in MIRACLES.items()}


def work_miracle(
    us: Force, them: Force, works: Mapping[Ability, Work] = _BY_RANKS
) -> Fighter | None:
    """Work the dearest miracle that would have an effect, if any, and return its caster."""
    if not us.casters or len(us.miracles) == us.rules.miracles_a_battle:
        return None
    for miracle, price in dearest_first(us.rules):
        for caster in us.casters:
            owner = caster.army.owner
            able = caster.hp and miracle in caster.abilities and miracle in works
            if able and us.faith.get(owner, 0) >= price and works[miracle](caster, us, them):
                us.faith[owner] -= price
                us.miracles.append((owner, miracle))
                return caster
    return None


@lru_cache(maxsize=8)
def dearest_first(rules: DeitiesRuleset) -> list[tuple[Ability, int]]:
    """Return the miracles of a battle, each with its price."""
    miracles = sorted(MIRACLES, key=lambda m: (-rules.faith[m], -MIRACLES[m].precedence))
    return [(miracle, rules.faith[miracle]) for miracle in miracles]
