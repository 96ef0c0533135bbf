"""The abilities that fire by themselves in battle."""

from rules.core.text.phrases import Words, phrase
from rules.deities.abilities.record import Miracle
from rules.deities.model.forces import Fighter, Force
from rules.deities.model.kinds import Side
from rules.deities.model.ruleset import DeitiesRuleset
from rules.deities.model.units import Unit

_YOUNGER_THAN_ALL = 1 << 30


class Heal(Miracle):
    precedence = 4

    def summary(self, rules: DeitiesRuleset) -> Words:
        return phrase("In battle, gives every ally 1 HP back.")

    def work(self, caster: Fighter, us: Force, them: Force) -> bool:
        wounded = [fighter for fighter in us.living if fighter.hp < fighter.unit.level]
        for fighter in wounded:
            fighter.hp += 1
        return bool(wounded)


class Purify(Miracle):
    precedence = 3
    harms = True

    def summary(self, rules: DeitiesRuleset) -> Words:
        return phrase("In battle, takes 1 HP from every evil enemy.")

    def work(self, caster: Fighter, us: Force, them: Force) -> bool:
        evil = [fighter for fighter in them.living if fighter.kind.side is Side.EVIL]
        for fighter in evil:
            fighter.hp -= 1
            caster.has_killed |= not fighter.hp
        return bool(evil)


class AnimateSkeleton(Miracle):
    precedence = 2
    harms = True

    def summary(self, rules: DeitiesRuleset) -> Words:
        return phrase("In battle, raises a corpse as a Skeleton.")

    def work(self, caster: Fighter, us: Force, them: Force) -> bool:
        return _animate("skeleton", caster, us, them)


class AnimateZombie(Miracle):
    precedence = 1
    harms = True

    def summary(self, rules: DeitiesRuleset) -> Words:
        return phrase("In battle, raises a corpse as a Zombie.")

    def work(self, caster: Fighter, us: Force, them: Force) -> bool:
        return _animate("zombie", caster, us, them)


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
