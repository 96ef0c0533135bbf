"""Which lines of a story are its headlines, and what stands in for them when they are too many."""

from collections.abc import Iterator, Sequence

from render.artist import Headline
from render.deities.text import reports
from render.deities.text.turning_points import deaths
from render.deities.text.words import owner_name
from rules.core.text.english import counted, listed
from rules.deities.model import events
from rules.deities.model.armies import WILD
from rules.deities.model.events import CityChange, Fact
from rules.deities.world.view import WorldView

_ROOM, _CITIES_NAMED = 1300, 3
_FINAL = (events.Fell, events.Scored, events.Won, events.Claimed)
_OUTCOMES = (events.Fought, events.Routed, events.CalledOff, events.PactBroken, events.ClaimFell)


def headlined(
    view: WorldView, told: Sequence[tuple[Fact, str]], blows: Sequence[str], names: Sequence[str]
) -> tuple[list[str], list[str]]:
    """Return the lines of the world and those of a running battle, with headlines that fit.

    A deity's death leads, and then a city's capture.
    """
    slain = [Headline(f"💀 {line}.") for fact, _ in told for line in deaths(view, fact, names)]
    told = sorted(told, key=lambda pair: not _is_capture(pair[0]))
    lines = [*slain, *(Headline(line) if _is_outcome(fact) else line for fact, line in told)]
    if _length([*lines, *blows]) > _ROOM and _length(lines) > _ROOM // 2:
        lines = [Headline(line) if _is_final(fact) else line for fact, line in told]
        lines[:0] = [*slain, *map(Headline, _tallies([fact for fact, _ in told], names))]
    kept = list(blows)
    for place, line in enumerate(blows):
        if _length([*lines, *kept]) > _ROOM:
            kept[place] = str(line)
    return lines, kept


def _length(lines: Sequence[str]) -> int:
    return sum(len(line) + 1 for line in lines if isinstance(line, Headline))


def _is_capture(fact: Fact) -> bool:
    return isinstance(fact, events.CityChanged) and fact.change is CityChange.TAKEN


def _is_final(fact: Fact) -> bool:
    gone = isinstance(fact, events.CityChanged) and fact.change is CityChange.GONE
    return gone or isinstance(fact, _FINAL)


def _is_outcome(fact: Fact) -> bool:
    match fact:
        case events.CityChanged(change=CityChange.TAKEN):
            return True
        case events.AbilityUsed():
            return bool(fact.killed)
    return _is_final(fact) or isinstance(fact, _OUTCOMES)


def _tallies(facts: Sequence[Fact], names: Sequence[str]) -> Iterator[str]:
    fights = (fact for fact in facts if isinstance(fact, events.Fought))
    results = [result for fight in fights if (result := reports.winner_and_loser(fight))]
    changes = (fact for fact in facts if isinstance(fact, events.CityChanged))
    captures = [change for change in changes if change.change is CityChange.TAKEN]
    for owner in (*range(len(names)), WILD):
        won = sum(winner == owner for winner, _ in results)
        fought = counted(sum(owner in result for result in results), "battle", "battles")
        deeds = [f"wins {won} of {fought}"] if any(owner in result for result in results) else []
        if taken := [city.name for city in captures if city.owner == owner]:
            few = len(taken) <= _CITIES_NAMED
            deeds.append(f"takes {listed(taken) if few else f'{len(taken)} cities'}")
        if deeds:
            yield f"⚔ {owner_name(owner, names)} {', and '.join(deeds)}."
