"""Faith in a battle by hand. Miracles change the armies as it opens, and raise the dead after."""

from collections import Counter
from collections.abc import Iterable

from rules.core.delegation import SIDES
from rules.deities.abilities.records import MIRACLES
from rules.deities.battle.miracles import Work, work_miracle
from rules.deities.campaign import conversion
from rules.deities.model.abilities import Ability
from rules.deities.model.armies import Owner
from rules.deities.model.engagement import Worked
from rules.deities.model.forces import Fighter, Force
from rules.deities.model.kinds import Side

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


WORKS: dict[Ability, Work] = {Ability.HEAL: _heal, Ability.PURIFY: _purify}
AFTERWARDS: dict[Ability, Work] = {
    miracle: MIRACLES[miracle].work
    for miracle in (Ability.ANIMATE_SKELETON, Ability.ANIMATE_ZOMBIE)
}
"""These need a corpse, and so wait for the battle's end."""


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
    left = [force.faith for force in forces]
    for force in forces:
        force.faith = dict(spent)
    work(forces)
    for force, faith in zip(forces, left, strict=True):
        force.faith = faith


def fade(forces: Forces) -> None:
    """After the battle no HP passes a level."""
    for fighter in (fighter for force in forces for fighter in force.fighters):
        fighter.hp = min(fighter.hp, fighter.unit.level)


def raise_the_dead(winners: Force, losers: Force) -> list[tuple[Owner, Ability]]:
    """Have those who hold the field animate its corpses. Return what is to be paid for."""
    by_hand, paid = winners.rules.by_hand, len(winners.miracles)
    for _ in range(paid, by_hand.miracles if by_hand else 0):
        work_miracle(winners, losers, AFTERWARDS)
    return winners.miracles[paid:]
