"""Siege's openings and milestones, for self-play."""

from collections.abc import Iterator, Sequence

from rules.core.game import Study
from rules.siege.duel.state import BoutBegun, Duel, Muster
from rules.siege.market import market
from rules.siege.ruleset import RULESETS, SiegeRuleset
from rules.siege.war.actions import EndTurn
from rules.siege.war.events import Barraged, Did, Marched, NestDestroyed, WarWon
from rules.siege.war.state import War


def _milestones(events: Sequence[object], state: Duel | War) -> Iterator[str]:
    for event in events:
        if isinstance(event, BoutBegun) and isinstance(state, Duel):
            if event.bout == 1 and event.attacker == state.winner:
                yield "the first attacker wins"
        elif isinstance(event, WarWon):
            yield f"the {'spiders' if event.spiders else 'humans'} win"
            yield f"won by {event.by}"
        elif isinstance(event, NestDestroyed):
            yield "a nest is destroyed"
        elif isinstance(event, Did):
            yield f"used: {type(event.order).__name__}"
        elif isinstance(event, Barraged) or (isinstance(event, Marched) and event.charge):
            yield f"used: {'Barrage' if isinstance(event, Barraged) else 'Charge'}"


def openings(rules: SiegeRuleset) -> dict[str, Muster]:
    return {name: Muster(army) for name, army in rules.armies.items()}


STUDY = Study(
    openings(RULESETS.newest),
    _milestones,
    set_up=Muster,
    endings=EndTurn,
    market=market,
)
