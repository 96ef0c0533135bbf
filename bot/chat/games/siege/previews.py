"""What a choice in a battle would do, in the few words that fit on a button."""

from collections.abc import Iterable

from rules.siege.battle.actions import Aim, Assign, BattleAction
from rules.siege.battle.choices import forecast, ready_groups, target_groups
from rules.siege.battle.groups import Group
from rules.siege.battle.legality import aimed_side
from rules.siege.battle.state import Battle


def group_name(battle: Battle, side: int, group: Group) -> str:
    """Name units that are alike as "Militia D/E/F"."""
    letters = "/".join(battle.letter(side, place) for place in group)
    return f"{battle.sides[side].units[group[0]].profile.name} {letters}"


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


def consequence(battle: Battle, action: BattleAction, targets: Group) -> str:
    """Say what one action does, such as "Kill Soldier G (−5)"."""
    side = aimed_side(battle)
    name = group_name(battle, side, targets)
    if side == battle.turn:
        return f"Heal {name}"
    result = forecast(battle, action)
    if result.wounds:
        text = f"{'Kill' if result.destroys else 'Wound'} {name}"
    else:
        alike = len({battle.sides[side].units[place] for place in targets}) == 1
        text = f"Miss {name}" if alike else "Miss"
    if result.special:
        text += f" ★ {result.special.label}"
    if result.bombed:
        text += f" hits {result.bombed}"
    return f"{text} (−{result.lost})" if result.lost else text


def does_something(battle: Battle, action: Assign) -> bool:
    result = forecast(battle, action)
    return bool(result.wounds or result.special)


def prospect(battle: Battle, options: Iterable[tuple[Assign, Group]]) -> str:
    """Say the best that any of several attacks does, such as "can kill ★"."""
    results = [forecast(battle, action) for action, _ in options]
    if any(result.kills for result in results):
        text = "can kill"
    else:
        text = "can wound" if any(r.wounds or r.bombed for r in results) else "misses"
    specials = {result.special.label for result in results if result.special}
    return " ".join([text, "★", *(specials if len(specials) == 1 else ())]) if specials else text
