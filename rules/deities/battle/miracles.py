"""The abilities that fire by themselves in battle."""

from functools import lru_cache

from rules.deities.battle.forces import Fighter, Force
from rules.deities.model.abilities import Ability
from rules.deities.model.kinds import Side
from rules.deities.model.ruleset import DeitiesRuleset
from rules.deities.model.units import Unit

_UNDEAD = {Ability.ANIMATE_ZOMBIE: "zombie", Ability.ANIMATE_SKELETON: "skeleton"}
_YOUNGER_THAN_ALL = 1 << 30


def work_miracle(us: Force, them: Force) -> bool:
    """Work the dearest miracle that would have an effect, and return whether there was one."""
    if not us.casters or len(us.miracles) == us.rules.miracles_a_battle:
        return False
    for miracle, price in dearest_first(us.rules):
        for caster in us.casters:
            owner = caster.army.owner
            able = caster.hp and miracle in caster.abilities
            if able and us.faith.get(owner, 0) >= price and _try(miracle, caster, us, them):
                us.faith[owner] -= price
                us.miracles.append((owner, miracle))
                return True
    return False


def _try(miracle: Ability, caster: Fighter, us: Force, them: Force) -> bool:
    if miracle is Ability.HEAL:
        wounded = [f for f in us.living if f.hp < f.unit.level]
        for fighter in wounded:
            fighter.hp += 1
        return bool(wounded)
    if miracle is Ability.PURIFY:
        evil = [fighter for fighter in them.living if fighter.kind.side is Side.EVIL]
        for fighter in evil:
            fighter.hp -= 1
            caster.has_killed |= not fighter.hp
        return bool(evil)
    return _animate(_UNDEAD[miracle], caster, us, them)


def _animate(undead: str, caster: Fighter, us: Force, them: Force) -> bool:
    everybody = us.fighters + them.fighters
    corpses = sum([not f.hp and not f.kind.undead for f in everybody])
    corpses -= sum([f.raised for f in everybody])
    room = us.room + sum([(not f.hp and not f.unit.cargo) - f.raised for f in us.fighters])
    if corpses < 1 or room < 1:
        return False
    unit = Unit.fresh(us.rules, undead, len(us.miracles), _YOUNGER_THAN_ALL)
    us.fighters.append(Fighter(caster.army, unit, us.bonus, raised=True))
    us.fighters.sort(key=Fighter.seniority)
    return True


@lru_cache(maxsize=8)
def dearest_first(rules: DeitiesRuleset) -> list[tuple[Ability, int]]:
    """Return the miracles of a battle, each with its price."""
    miracles = sorted([*_UNDEAD, Ability.PURIFY, Ability.HEAL], key=rules.faith.__getitem__)
    return [(miracle, rules.faith[miracle]) for miracle in reversed(miracles)]
