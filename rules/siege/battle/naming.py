"""Reading a typed die or unit."""

from collections.abc import Callable

from rules.core.refusal import Reason, Refusal
from rules.core.text.phrases import joined, named, phrase, wordings
from rules.core.typed.folding import fold
from rules.core.typed.names import exactly, look_up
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
        letter, names = battle.letter(side, place), wordings(named(units[place].profile.name))
        if exactly(typed, [letter, *(n + letter for n in names), *(letter + n for n in names)]):
            return place
    suiting = [place for place, unit in enumerate(units) if suits(unit)]
    if len(fold(typed)) == 1:
        known = joined(battle.name(side, place) for place in suiting)
        message = phrase("That letter is not on that side. Try: {units}.", units=known)
        raise Refusal(Reason.UNKNOWN_NAME, message)
    firsts: dict[Unit, int] = {}
    for place in suiting:
        firsts.setdefault(units[place], place)
    return look_up(typed, {battle.name(side, n): n for n in firsts.values()})
