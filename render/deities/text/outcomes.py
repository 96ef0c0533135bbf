"""Which lines of a story are its headlines, and what stands in for them when they are too many."""

from collections.abc import Iterator, Sequence

from render.artist import Detail, Headline
from render.deities.text import reports
from render.deities.text.turning_points import deaths
from render.deities.text.words import owner_name, sentences
from render.language.words import tr, tr_n
from rules.core.text.phrases import listed
from rules.deities.model import events
from rules.deities.model.armies import WILD
from rules.deities.model.events import CityChange, Fact
from rules.deities.world.view import WorldView

Line = tuple[Fact, str]
"""A fact with its line."""

_ROOM, _CITIES_NAMED = 1300, 3
_FINAL = (events.Fell, events.Scored, events.Won, events.Claimed)
_OUTCOMES = (events.Fought, events.Routed, events.CalledOff, events.PactBroken, events.ClaimFell)


def headlined(
    view: WorldView, rounds: Sequence[Sequence[Line]], blows: Sequence[str], names: Sequence[str]
) -> tuple[list[list[str]], list[str]]:
    """Return the lines of each round and those of a running battle, with headlines that fit.

    They keep the order of events, so a deity's death or a city's capture follows its battle.
    """
    parts = [_lines(view, told, names, tallied=False) for told in rounds]
    if _length(*parts, blows) > _ROOM and _length(*parts) > _ROOM // 2:
        parts = [_lines(view, told, names, tallied=True) for told in rounds]
    kept = list(blows)
    for place, line in enumerate(blows):
        if _length(*parts, kept) > _ROOM:
            kept[place] = str(line)
    return parts, kept


def _lines(
    view: WorldView, told: Sequence[Line], names: Sequence[str], *, tallied: bool
) -> list[str]:
    lines: list[str] = [*map(Headline, _tallies([f for f, _ in told], names))] if tallied else []
    leads = _is_final if tallied else _is_outcome
    for fact, line in told:
        lines.append(Headline(line) if leads(fact) and not isinstance(line, Detail) else line)
        lines += [Headline(f"💀 {death}.") for death in deaths(view, fact, names)]
    return lines


def _length(*parts: Sequence[str]) -> int:
    return sum(len(line) + 1 for lines in parts for line in lines if isinstance(line, Headline))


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
        player, fought = owner_name(owner, names), sum(owner in result for result in results)
        battles = tr_n(
            "{player} wins {won} of {count} battle.",
            "{player} wins {won} of {count} battles.",
            fought,
            player=player,
            won=sum(winner == owner for winner, _ in results),
        )
        taken = [city.name for city in captures if city.owner == owner]
        if fought or taken:
            yield sentences("⚔", battles if fought else "", _captures(player, taken))


def _captures(player: str, cities: list[str]) -> str:
    if len(cities) > _CITIES_NAMED:
        return tr_n(
            "{player} takes {count} city.",
            "{player} takes {count} cities.",
            len(cities),
            player=player,
        )
    return tr("{player} takes {cities}.", player=player, cities=listed(cities)) if cities else ""
