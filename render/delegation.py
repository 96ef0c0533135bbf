"""What a player leaves to the computer, in words."""

from collections.abc import Sequence

from rules.core.delegation import Battles, Delegated, HandedOver

BATTLES = {
    Battles.NONE: "I fight all my battles",
    Battles.LOPSIDED: "The computer fights my lopsided battles",
    Battles.ALL: "The computer fights all my battles",
}
RETREATS = {False: "I pick my retreats", True: "The computer picks my retreats"}


def delegation_line(event: Delegated | HandedOver, names: Sequence[str]) -> str:
    if isinstance(event, HandedOver):
        return f"{names[event.seat]} lets the computer finish."
    return f"{BATTLES[event.delegation.battles]}. {RETREATS[event.delegation.retreats]}."
