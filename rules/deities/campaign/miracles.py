"""Faith in a battle by hand. Miracles are worked as it opens, and change the armies that fight."""

from collections import Counter
from collections.abc import Iterable
from functools import partial

from rules.core.delegation import SIDES
from rules.deities.battle.miracles import Work, work_miracle
from rules.deities.campaign import conversion
from rules.deities.model.abilities import Ability
from rules.deities.model.armies import Owner
from rules.deities.model.engagement import Worked
from rules.deities.model.forces import Fighter, Force
from rules.deities.model.kinds import Side
from rules.deities.model.units import Unit

Forces = tuple[Force, Force]


def _heal(caster: Fighter, us: Force, them: Force) -> bool:
    """It is given ahead of the wounds, so HP may pass the level until the battle ends."""
    for fighter in us.fighters:
        fighter.hp += 1
    return True


def _purify(caster: Fighter, us: Force, them: Force) -> bool:
    evil = [f for f in them.fighters if f.kind.side is Side.EVIL and f.hp > 1]
    for fighter in evil:
        fighter.hp -= 1
    return bool(evil)


def _animate(undead: str, caster: Fighter, us: Force, them: Force) -> bool:
    """The corpse is one to come, and a battle is over once only one side has anybody left."""
    everybody = us.fighters + them.fighters
    corpses = sum(not f.kind.undead for f in everybody) - len(SIDES)
    if corpses <= sum(f.raised for f in everybody) or us.room <= sum(f.raised for f in us.fighters):
        return False
    unit = Unit.fresh(us.rules, undead, len(us.miracles))
    us.fighters.append(Fighter(caster.army, unit, us.bonus, raised=True))
    return True


WORKS: dict[Ability, Work] = {
    Ability.HEAL: _heal,
    Ability.PURIFY: _purify,
    Ability.ANIMATE_SKELETON: partial(_animate, "skeleton"),
    Ability.ANIMATE_ZOMBIE: partial(_animate, "zombie"),
}


def work(forces: Forces) -> tuple[Worked, ...]:
    """Have the sides take turns to work miracles, with the faith that they may spend."""
    by_hand, worked = forces[0].rules.by_hand, []
    for side in SIDES * (by_hand.miracles if by_hand else 0):
        if caster := work_miracle(forces[side], forces[1 - side], WORKS):
            owner, miracle = forces[side].miracles[-1]
            place = conversion.taking_part(forces[side]).index(caster)
            worked.append(Worked(side, owner, place, caster.unit.type, miracle))
    return tuple(worked)


def work_again(forces: Forces, worked: Iterable[Worked]) -> None:
    """Make forces what they were as their battle opened. The faith spent buys the same again."""
    spent: Counter[Owner] = Counter()
    for each in worked:
        spent[each.owner] += forces[each.side].rules.faith[each.miracle]
    for force in forces:
        force.faith = dict(spent)
    work(forces)


def fade(forces: Forces) -> None:
    """After the battle no HP passes a level, and only those undead stay that found a corpse."""
    everybody = [fighter for force in forces for fighter in force.fighters]
    corpses = sum(not fighter.hp and not fighter.kind.undead for fighter in everybody)
    for fighter in everybody:
        fighter.hp = min(fighter.hp, fighter.unit.level)
    for fighter in [fighter for fighter in everybody if fighter.raised and fighter.hp][corpses:]:
        fighter.hp = 0
