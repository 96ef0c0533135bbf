"""How each player's dice have fallen."""

from collections.abc import Iterable, Iterator

from rules.core.luck import Luck, Trial
from rules.core.text.phrases import phrase
from rules.siege.battle.luck import PIPS, battle_luck
from rules.siege.board import Resource
from rules.siege.duel.state import SEATS
from rules.siege.units import FACES
from rules.siege.war.events import BattleBegan, Collected, Quaffed

_POWER = phrase("Power on cards")


def luck(events: Iterable[object]) -> Iterator[Trial]:
    seats = SEATS
    for event in events:
        if isinstance(event, BattleBegan):
            seats = event.seats
        elif isinstance(event, Quaffed):
            yield event.seat, PIPS, Luck.of_pips(sum(event.now), len(event.now), FACES)
        elif isinstance(event, Collected):
            power = event.income.get(Resource.POWER, 0)
            yield event.seat, _POWER, Luck.of_pips(power, event.cards, event.most_power)
        else:
            yield from battle_luck(event, seats)
