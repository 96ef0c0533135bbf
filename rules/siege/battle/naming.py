"""Reading a typed die or unit."""

from collections.abc import Callable

from rules.core.refusal import Reason, Refusal
from rules.core.text.phrases import joined, phrase, source_text
from rules.core.typed.names import fold, look_up
from rules.siege.battle.legality import no_such_die
from rules.siege.battle.state import Battle, Unit


def read_die(battle: Battle, typed: str) -> int:
    """Return the face of a die in the hand of the side to move."""
    hand = battle.sides[battle.turn].hand
    for face in hand:
        if fold(typed) == str(face):
            return face
    raise no_such_die(hand)


def read_unit(battle: Battle, side: int, typed: str, suits: Callable[[Unit], bool]) -> int:
    """Return the place of a unit given by its letter, its name, or both.

    A name alone will do when all the units of that name that suit the purpose are alike.
    """
    units = battle.sides[side].units
    for place in range(len(units)):
        letter, name = battle.letter(side, place), units[place].profile.name
        if fold(typed) in (fold(letter), fold(name + letter), fold(letter + name)):
            return place
    suiting = [place for place, unit in enumerate(units) if suits(unit)]
    if len(fold(typed)) == 1:
        names = joined(battle.name(side, place) for place in suiting)
        message = phrase("That letter is not on that side. Try: {units}.", units=names)
        raise Refusal(Reason.UNKNOWN_NAME, message)
    firsts: dict[Unit, int] = {}
    for place in suiting:
        firsts.setdefault(units[place], place)
    return look_up(typed, {source_text(battle.name(side, n)): n for n in firsts.values()})
