"""Which miracle a side works in a round of battle."""

from functools import lru_cache

from rules.deities.abilities.records import MIRACLES
from rules.deities.model.abilities import Ability
from rules.deities.model.forces import Force
from rules.deities.model.ruleset import DeitiesRuleset


def work_miracle(us: Force, them: Force) -> bool:
    """Work the dearest miracle that would have an effect, and return whether there was one."""
    if not us.casters or len(us.miracles) == us.rules.miracles_a_battle:
        return False
    for miracle, price in dearest_first(us.rules):
        for caster in us.casters:
            owner = caster.army.owner
            able = caster.hp and miracle in caster.abilities
            if (
                able
                and us.faith.get(owner, 0) >= price
                and MIRACLES[miracle].work(caster, us, them)
            ):
                us.faith[owner] -= price
                us.miracles.append((owner, miracle))
                return True
    return False


@lru_cache(maxsize=8)
def dearest_first(rules: DeitiesRuleset) -> list[tuple[Ability, int]]:
    """Return the miracles of a battle, each with its price."""
    miracles = sorted(MIRACLES, key=lambda m: (-rules.faith[m], -MIRACLES[m].precedence))
    return [(miracle, rules.faith[miracle]) for miracle in miracles]
