"""The rounds of a battle."""

from rules.core.dice import Dice
from rules.deities.battle.miracles import work_miracle
from rules.deities.model.forces import Fighter, Force
from rules.deities.model.kinds import Style

_MELEE, _VAMPIRIC, _RANGED, _BOMBARD = Style.MELEE, Style.VAMPIRIC, Style.RANGED, Style.BOMBARD


def fight(attackers: Force, defenders: Force, dice: Dice) -> int:
    """Fight a battle out, and return its number of rounds."""
    turns = ((attackers, defenders), (defenders, attackers))
    for number in range(1, attackers.rules.battle_rounds + 1):
        attackers.form_rows()
        defenders.form_rows()
        if not (attackers.front and defenders.front):
            return number - 1
        deeds = sum([work_miracle(us, them) is not None for us, them in turns])
        for us, them in turns:
            deeds += _shoot(us.front + us.back, _BOMBARD, them, dice)
        for us, them in turns:
            deeds += _shoot(us.back, _RANGED, them, dice)
        if number > 1:
            for us, them in turns:
                deeds += _close_in(us, them, dice)
            if not deeds:
                return number
    return attackers.rules.battle_rounds


def bombard(attackers: Force, defenders: Force, dice: Dice) -> None:
    """Play one bombard step."""
    for us, them in ((attackers, defenders), (defenders, attackers)):
        _shoot(us.front + us.back, _BOMBARD, them, dice)


def _shoot(row: list[Fighter], style: Style, them: Force, dice: Dice) -> int:
    shots = 0
    for shooter in row:
        if shooter.kind.style is style and shooter.hp and shooter.attack:
            if not (targets := [fighter for fighter in them.back + them.front if fighter.hp]):
                break
            target = targets[dice.roll(len(targets)) - 1] if len(targets) > 1 else targets[0]
            if _wins(shooter, target, dice):
                _wound(target, shooter)
            shots += 1
    return shots


def _close_in(us: Force, them: Force, dice: Dice) -> int:
    blows = 0
    targets = [fighter for fighter in them.front if fighter.hp]
    for place, striker in enumerate(us.front):
        style = striker.kind.style
        if targets and (style is _MELEE or style is _VAMPIRIC) and striker.hp and striker.attack:
            target = targets[place % len(targets)]
            blows += 1
            if not _wins(striker, target, dice):
                _wound(striker, target)
                continue
            _wound(target, striker)
            if style is _VAMPIRIC and striker.hp < striker.unit.level:
                striker.hp += 1
            if not target.hp:
                targets.remove(target)
    return blows


def _wins(attacker: Fighter, defender: Fighter, dice: Dice) -> bool:
    """Roll for (attack + half the lead in morale) in (attack + defense), both doubled."""
    needed = 2 * attacker.attack + attacker.morale - defender.morale
    sides = 2 * (attacker.attack + defender.defense)
    won = dice.roll(sides) <= needed
    attacker.tries.append((needed / sides, won))
    return won


def _wound(victim: Fighter, by: Fighter) -> None:
    victim.hp -= 1
    if not victim.hp:
        by.has_killed = True
