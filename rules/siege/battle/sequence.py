"""The order of a battle: the roll, alternating activations, and the count."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.core.dice import Dice
from rules.core.game import Closes, Step
from rules.siege.battle.actions import Assign, BattleAction
from rules.siege.battle.events import BattleEvent, BattleWon, Rolled
from rules.siege.battle.state import Battle, Side, Unit
from rules.siege.battle.turn import Turn
from rules.siege.ruleset import SiegeRuleset
from rules.siege.units import FACES, Profile

Armies = tuple[Sequence[Profile], Sequence[Profile]]


def begin(
    rules: SiegeRuleset, armies: Armies, attacker: int, dice: Dice
) -> Step[Battle, BattleEvent]:
    """Roll one die for each unit, the first army's before the second's."""
    first, second = (
        Side(
            tuple(Unit(profile) for profile in army),
            tuple(sorted((dice.roll(FACES) for _ in army), reverse=True)),
        )
        for army in armies
    )
    events = (Rolled(0, first.hand), Rolled(1, second.hand))
    return Step(
        Battle((first, second), attacker, turn=attacker, ruleset=rules.id), events, Closes.TURN
    )


def resolve(battle: Battle, action: BattleAction, dice: Dice) -> Step[Battle, BattleEvent]:
    """Play an action that `legality.check` has passed or `choices` has offered."""
    turn, attacker = Turn(battle), battle.attacker
    if isinstance(action, Assign):
        turn.assign(action, dice)
    else:
        turn.aim(action.target)
    ours, theirs, us, them = turn.ours, turn.theirs, battle.turn, 1 - battle.turn
    sides = (theirs, ours) if us else (ours, theirs)
    if turn.aiming is not None:
        return Step(replace(battle, sides=sides, aiming=turn.aiming), tuple(turn.events))

    wins = verdict(ours, theirs, attacking=us == attacker)
    if wins is None:
        passed_on = Battle(
            sides, attacker, them if theirs.ready else us, None, None, battle.ruleset
        )
        return Step(passed_on, tuple(turn.events), Closes.TURN)
    winner = us if wins else them
    won = BattleWon(winner, (sides[winner].total, sides[1 - winner].total), not theirs.standing)
    over = Battle(sides, attacker, us, winner=winner, ruleset=battle.ruleset)
    return Step(over, (*turn.events, won), Closes.TURN)


def verdict(ours: Side, theirs: Side, *, attacking: bool) -> bool | None:
    """Return whether the side that has just played has won, or `None` if the battle goes on."""
    if not theirs.standing:
        return True
    if theirs.ready or ours.ready:
        return None
    return ours.total >= theirs.total if attacking else ours.total > theirs.total
