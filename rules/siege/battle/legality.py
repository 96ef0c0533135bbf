"""Why an action in a battle may be refused."""

from collections.abc import Iterable

from rules.core.refusal import Reason, Refusal
from rules.core.text.phrases import joined, phrase
from rules.siege.battle.actions import Aim, Assign, BattleAction, BattleReason
from rules.siege.battle.state import Battle, Unit
from rules.siege.units import Special


def aimed_side(battle: Battle) -> int:
    """Return the side from which a target is to be picked now."""
    units = battle.sides[battle.turn].units
    healing = battle.aiming is not None and units[battle.aiming].profile.special is Special.HEAL
    return battle.turn if healing else 1 - battle.turn


def check_turn(battle: Battle, side: int) -> None:
    """Raise a `Refusal` unless the battle waits for this side."""
    if battle.winner is not None:
        raise Refusal(Reason.NOT_NOW, phrase("This battle is over."))
    if side != battle.turn:
        raise Refusal(Reason.NOT_YOUR_TURN, phrase("It is your opponent's turn."))


def check_moment(battle: Battle, side: int, kind: type[BattleAction]) -> None:
    """Raise a `Refusal` unless this side can take this kind of action now."""
    check_turn(battle, side)
    if kind is Aim and battle.aiming is None:
        message = phrase("No special is waiting for a target. Play a die: `/assign`.")
        raise Refusal(Reason.NOT_NOW, message)
    if kind is Assign and battle.aiming is not None:
        unit = battle.name(side, battle.aiming)
        message = phrase("First pick a target for the special of {unit}: `/special`.", unit=unit)
        raise Refusal(Reason.NOT_NOW, message)


def no_such_die(hand: Iterable[int]) -> Refusal:
    message = phrase("That is not one of your dice. You hold: {dice}.", dice=joined(map(str, hand)))
    return Refusal(BattleReason.NO_SUCH_DIE, message)


def check(battle: Battle, side: int, action: BattleAction) -> None:
    """Raise a `Refusal` unless the action is legal."""
    check_moment(battle, side, type(action))
    if isinstance(action, Assign):
        if action.die not in battle.sides[side].hand:
            raise no_such_die(battle.sides[side].hand)
        if _living(battle, side, action.unit).die is not None:
            unit = battle.name(side, action.unit)
            message = phrase("{unit} has a die already. Pick one without.", unit=unit)
            raise Refusal(BattleReason.ALREADY_ACTIVATED, message)
    aimed = aimed_side(battle)
    target = _living(battle, aimed, action.target)
    if aimed == side and not target.wounds:
        unit = battle.name(side, action.target)
        message = phrase("{unit} has no wound. Pick a wounded friend.", unit=unit)
        raise Refusal(BattleReason.NOT_WOUNDED, message)


def _living(battle: Battle, side: int, place: int) -> Unit:
    units = battle.sides[side].units
    if not 0 <= place < len(units):
        first, last = battle.letter(side, 0), battle.letter(side, len(units) - 1)
        message = phrase("That side's units are {first} to {last}.", first=first, last=last)
        raise Refusal(BattleReason.NO_SUCH_UNIT, message)
    if not units[place].alive:
        unit = battle.name(side, place)
        message = phrase("{unit} is destroyed. Pick a unit that still stands.", unit=unit)
        raise Refusal(BattleReason.DESTROYED, message)
    return units[place]
