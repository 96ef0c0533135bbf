"""How each player's dice have fallen, in battles of any sort."""

from collections.abc import Iterable, Iterator

from rules.antares import luck as antares
from rules.core.luck import Trial
from rules.core.text.phrases import phrase
from rules.deities.model.armies import WILD
from rules.deities.model.events import Engaged, Fought, News, Skirmished
from rules.siege.battle.luck import battle_luck


def luck(news: Iterable[News]) -> Iterator[Trial]:
    seats = (0, 1)
    for fact in (item.fact for item in news):
        if isinstance(fact, Engaged):
            seats = fact.seats
        elif isinstance(fact, Skirmished):
            yield from antares.luck(fact.events, seats)
        elif isinstance(fact, Fought):
            for party in (fact.attackers, fact.defenders):
                if party.owner is not None and party.owner != WILD:
                    yield party.owner, phrase("Attacks won in battles by ranks"), party.luck
        else:
            yield from battle_luck(fact, seats)
