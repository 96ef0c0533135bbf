"""Reading a typed die or unit."""

from collections.abc import Callable

from rules.core.refusal import Reason, Refusal
from rules.core.text.names import fold, look_up
from rules.siege.battle.actions import BattleReason
from rules.siege.battle.state import Battle, Unit


def read_die(battle: Battle, typed: str) -> int:
    """Return the face of a die in the hand of the side to move."""
    hand = battle.sides[battle.turn].hand
    for face in hand:
        if fold(typed) == str(face):
            return face
    message = f"That is not one of your dice. You hold: {', '.join(map(str, hand))}."
    raise Refusal(BattleReason.NO_SUCH_DIE, message)


def read_unit(battle: Battle, side: int, typed: str, suits: Callable[[Unit], bool]) -> int:
    """Return the place of a unit given by its letter, its name, or both.

    A name alone will do when all the units of that name that suit the purpose are alike.
    """
    units = battle.sides[side].units
    for place in range(len(units)):
        letter, name = battle.letter(side, place), units[place].profile.name
        if fold(typed) in (fold(letter), fold(name + letter), fold(letter + name)):
            return place
    named = {battle.name(side, place): place for place, unit in enumerate(units) if suits(unit)}
    if len(fold(typed)) == 1:
        message = f"That letter is not on that side. Try: {', '.join(named)}."
        raise Refusal(Reason.UNKNOWN_NAME, message)
    firsts: dict[Unit, str] = {}
    for name, place in named.items():
        firsts.setdefault(units[place], name)
    return look_up(typed, {name: named[name] for name in firsts.values()})
