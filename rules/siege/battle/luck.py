"""How each side's dice have fallen in a battle."""

from collections.abc import Iterator

from rules.core.luck import Luck, Trial
from rules.core.text.phrases import phrase
from rules.siege.battle.events import Blows, Rerolled, Rolled
from rules.siege.units import FACES

PIPS = phrase("Pips on battle dice")


def battle_luck(event: object, seats: tuple[int, int]) -> Iterator[Trial]:
    for part in event.events if isinstance(event, Blows) else (event,):
        if isinstance(part, Rolled | Rerolled):
            dice = part.dice if isinstance(part, Rolled) else (part.now,)
            yield seats[part.side], PIPS, Luck.of_pips(sum(dice), len(dice), FACES)
