"""The different things that the side to move can do, and what each would bring about."""

from collections.abc import Iterator

from msgspec import Struct

from rules.core.dice import ScriptedDice
from rules.siege.battle import groups
from rules.siege.battle.actions import Aim, Assign, BattleAction
from rules.siege.battle.events import Doubled, Rerolled, Snatched, Tangled, Wounded
from rules.siege.battle.groups import Group
from rules.siege.battle.legality import aimed_side
from rules.siege.battle.sequence import resolve
from rules.siege.battle.state import Battle
from rules.siege.units import Special

_SPECIALS = (Doubled, Snatched, Tangled, Rerolled)


class Forecast(Struct, frozen=True):
    """What an action is sure to do, whatever a reroll brings."""

    wounds: int
    """Dealt to the target, by anything but a bomb."""
    destroys: bool
    bombed: int
    """How many enemies a bomb wounds."""
    kills: bool
    """Whether any enemy falls, be it to a bomb."""
    lost: int
    """What the enemy's total loses."""
    special: Special | None
    """The special, if it fires and has an effect."""
    wins: bool
    """Whether the battle ends with it, in a win for the side that acts."""


def ready_groups(battle: Battle) -> list[Group]:
    return groups.ready(battle.sides[battle.turn])


def target_groups(battle: Battle, die: int, unit: int) -> list[Group]:
    """Return the targets of a unit's attack with this die, or of its waiting special."""
    ours, aimed = battle.sides[battle.turn], aimed_side(battle)
    if aimed == battle.turn:
        return groups.patients(ours)
    return groups.targets(battle.sides[aimed], ours.units[unit], die)


def choices(battle: Battle) -> Iterator[BattleAction]:
    if battle.winner is not None:
        return
    side = battle.sides[battle.turn]
    if battle.aiming is not None:
        die = side.units[battle.aiming].die
        assert die is not None
        yield from (Aim(targets[0]) for targets in target_groups(battle, die, battle.aiming))
        return
    units = [group[0] for group in ready_groups(battle)]
    for die in dict.fromkeys(side.hand):
        for unit in units:
            yield from (Assign(die, unit, group[0]) for group in target_groups(battle, die, unit))


def forecast(battle: Battle, action: BattleAction) -> Forecast:
    step = resolve(battle, action, ScriptedDice([1]))
    wounds = bombed = lost = 0
    destroys = kills = False
    fires = step.state.aiming is not None
    for event in step.events:
        if isinstance(event, Wounded):
            lost, kills = lost + event.lost, kills or event.destroyed
            fires = fires or event.by is not None
            if event.by is Special.FIREBOMB:
                bombed += 1
            else:
                wounds, destroys = wounds + 1, destroys or event.destroyed
        elif isinstance(event, _SPECIALS):
            lost, fires = lost + (event.lost if isinstance(event, Snatched) else 0), True
    special = None
    if fires and isinstance(action, Assign):
        special = battle.sides[battle.turn].units[action.unit].profile.special
    wins = step.state.winner == battle.turn
    return Forecast(wounds, destroys, bombed, kills, lost, special, wins)
