"""What a player leaves to the computer, in words."""

from collections.abc import Sequence

from render.language.words import tr
from rules.core.delegation import Battles, Delegated, Delegation, HandedOver
from rules.core.text.phrases import phrase

BATTLES = {
    Battles.NONE: phrase("I fight all my battles"),
    Battles.LOPSIDED: phrase("The computer fights my lopsided battles"),
    Battles.ALL: phrase("The computer fights all my battles"),
}
RETREATS = {False: phrase("I pick my retreats"), True: phrase("The computer picks my retreats")}


def wishes(delegation: Delegation) -> str:
    """Give both settings by the labels of their menus."""
    return f"{BATTLES[delegation.battles]} · {RETREATS[delegation.retreats]}"


def delegation_line(event: Delegated | HandedOver, names: Sequence[str]) -> str:
    if isinstance(event, HandedOver):
        return tr("{player} lets the computer finish.", player=names[event.seat])
    return f"{wishes(event.delegation)}."
