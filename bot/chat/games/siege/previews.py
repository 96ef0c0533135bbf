"""What a choice in a battle would do, in the few words that fit on a button."""

from collections.abc import Iterable

from render.language.words import tr, tr_c, tr_n
from rules.core.text.phrases import named
from rules.siege.battle.actions import Aim, Assign, BattleAction
from rules.siege.battle.choices import forecast, ready_groups, target_groups
from rules.siege.battle.groups import Group
from rules.siege.battle.legality import aimed_side
from rules.siege.battle.state import Battle


def attacks(battle: Battle, die: int, units: Iterable[int]) -> list[tuple[Assign, Group]]:
    """Return each different attack that the units can make with the die, and its targets."""
    return [
        (Assign(die, unit, targets[0]), targets)
        for unit in units
        for targets in target_groups(battle, die, unit)
    ]


def attacks_with(battle: Battle, die: int) -> list[tuple[Assign, Group]]:
    return attacks(battle, die, (group[0] for group in ready_groups(battle)))


def aims(battle: Battle, unit: int) -> list[tuple[Aim, Group]]:
    die = battle.sides[battle.turn].units[unit].die
    assert die is not None
    return [(Aim(targets[0]), targets) for targets in target_groups(battle, die, unit)]


def shared_special(battle: Battle, actions: Iterable[BattleAction]) -> str:
    """Name the special that fires alike whichever of several actions is taken, if any."""
    stars = [_star(battle, action) for action in actions]
    return stars[0] if len(stars) > 1 and len(set(stars)) == 1 else ""


def _star(battle: Battle, action: BattleAction) -> str:
    result = forecast(battle, action)
    if result.special and result.bombed:
        special = result.special.label
        hits = tr_n(
            "{special} hits {count}", "{special} hits {count}", result.bombed, special=special
        )
        return f" ★ {hits}"
    return f" ★ {result.special.label}" if result.special else ""


def consequence(
    battle: Battle, action: BattleAction, targets: Group, *, starred: bool = True
) -> str:
    """Say what one action does, such as "Kill Soldier G (−5)"."""
    side = aimed_side(battle)
    name = battle.name(side, *targets)
    if side == battle.turn:
        return tr("Heal {unit}", unit=name)
    if (
        isinstance(action, Assign)
        and not battle.sides[battle.turn].units[action.unit].profile.armed
    ):
        return tr("Stand guard")
    result = forecast(battle, action)
    if result.destroys:
        text = tr("Kill {unit}", unit=name)
    elif result.wounds:
        text = tr("Wound {unit}", unit=name)
    elif len({battle.sides[side].units[place] for place in targets}) == 1:
        text = tr("Miss {unit}", unit=name)
    else:
        text = tr_c("an attack that will fail", "Miss")
    text += _star(battle, action) if starred else ""
    return f"{text} (−{result.lost})" if result.lost else text


def does_something(battle: Battle, action: Assign) -> bool:
    result = forecast(battle, action)
    return bool(result.wounds or result.special)


def prospect(battle: Battle, options: Iterable[tuple[Assign, Group]]) -> str:
    """Say the best that any of several attacks does, such as "can kill Archer ★"."""
    enemies = battle.sides[1 - battle.turn].units
    attempts = [(forecast(battle, action), enemies[action.target]) for action, _ in options]
    results = [result for result, _ in attempts]
    if victims := [enemy for result, enemy in attempts if result.destroys]:
        # The best kill takes the highest die out of the count, or else is the hardest to make.
        best = max(victims, key=lambda u: (u.worth, u.profile.life, u.profile.defense)).profile
        text = tr_c("of a die or a unit", "can kill {unit}", unit=named(best.name))
    elif any(result.kills for result in results):
        text = tr_c("of a die or a unit", "can kill")
    elif any(result.wounds or result.bombed for result in results):
        text = tr_c("of a die or a unit", "can wound")
    else:
        text = tr_c("of a die or a unit", "misses")
    specials = {str(result.special.label) for result in results if result.special}
    return " ".join([text, "★", *(specials if len(specials) == 1 else ())]) if specials else text
