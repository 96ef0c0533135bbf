"""What came of it all, in a few headlines: close combats, losses and the score."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import takewhile
from typing import NamedTuple

from render.artist import Detail, Headline
from render.language.words import tr, tr_n
from rules.antares.model import events, hexes
from rules.antares.model.events import AntaresEvent, Attack, Volley, Who
from rules.antares.model.hexes import OFF_FIELD
from rules.antares.model.state import SEATS, Skirmish, Status
from rules.antares.turn import scoring
from rules.core.text.phrases import Words, joined, listed

_FEW_FIGHTS, _FEW_UNITS = 3, 3
"""Any more fights, or units of one fate, are condensed, so that the headlines fit a post."""


class _Fate(Enum):
    DESTROYED = auto()
    BROKEN = auto()
    THROUGH = auto()


class _Fight(NamedTuple):
    blow: Volley
    answer: Volley
    """The blow that caused more casualties comes first."""
    retreat: events.Retired | None

    @property
    def winner(self) -> Who | None:
        return self.blow.unit if self.blow.lost > self.answer.lost else None


def headlines(skirmish: Skirmish, told: Sequence[AntaresEvent], names: Sequence[str]) -> list[str]:
    """A score that a later one outdates is left to the Report."""
    lines = [*_close_combats(told, names), *_fates(told, names), *_ends(skirmish, told, names)]
    return [line if isinstance(line, Detail) else Headline(line) for line in lines]


def _close_combats(told: Sequence[AntaresEvent], names: Sequence[str]) -> list[str]:
    places = [
        n for n, e in enumerate(told) if isinstance(e, Volley) and e.attack is Attack.CLOSE_COMBAT
    ]
    fights = [_fight(told[place:]) for place in places[::2]]
    if len(fights) <= _FEW_FIGHTS:
        return [_result(fight) for fight in fights]
    north, south = (sum(bool(f.winner and f.winner.seat == s) for f in fights) for s in SEATS)
    return [tr("Close combats won: {tally}.", tally=_tally(names, (north, south)))]


def _tally(names: Sequence[str], numbers: Sequence[int]) -> Words:
    return joined(f"{name} {number}" for name, number in zip(names, numbers, strict=True))


def _fight(told: Sequence[AntaresEvent]) -> _Fight:
    blows = (event for event in told[:2] if isinstance(event, Volley))
    blow, answer = sorted(blows, key=lambda volley: -volley.lost)
    after = takewhile(lambda e: isinstance(e, events.StatusTested | events.Retired), told[2:])
    return _Fight(blow, answer, next((e for e in after if isinstance(e, events.Retired)), None))


def _result(fight: _Fight) -> str:
    blow, answer, retreat = fight
    unit, target = blow.unit.label, blow.target.label
    if fight.winner is None:
        return tr("{unit} and {target} tie in close combat.", unit=unit, target=target)
    result = tr_n(
        "{unit} beats {target} in close combat, {count} casualty to {fewer}.",
        "{unit} beats {target} in close combat, {count} casualties to {fewer}.",
        blow.lost,
        unit=unit,
        target=target,
        fewer=answer.lost,
    )
    return f"{result} {falling_back(retreat)}" if retreat else result


def falling_back(retreat: events.Retired) -> str:
    unit, to = retreat.unit.label, hexes.name(retreat.path[-1])
    return tr("{unit} falls back to {hex}.", unit=unit, hex=to)


def _fates(told: Sequence[AntaresEvent], names: Sequence[str]) -> Iterator[str]:
    """Name each unit once, for the last thing that befell it."""
    fates: dict[str, tuple[Who, _Fate]] = {}
    for event in told:
        match event:
            case Volley(target=unit, destroyed=True) | events.Checked(unit, after=None):
                fates[unit.letter] = unit, _Fate.DESTROYED
            case events.StatusTested(unit, status=Status.BROKEN):
                fates[unit.letter] = unit, _Fate.BROKEN
            case events.Checked(unit, before=Status.EXHAUSTED, after=Status.BROKEN):
                fates[unit.letter] = unit, _Fate.BROKEN
            case events.Acted(unit, path=(*_, end)) if end == OFF_FIELD:
                fates[unit.letter] = unit, _Fate.THROUGH
    for seat in SEATS:
        by_fate: dict[_Fate, list[Who]] = {}
        for unit, fate in fates.values():
            if unit.seat == seat:
                by_fate.setdefault(fate, []).append(unit)
        if by_fate:
            yield " ".join(_fate(names[seat], fate, units) for fate, units in by_fate.items())


def _fate(player: str, fate: _Fate, some: Sequence[Who]) -> str:
    count = len(some)
    units = listed(
        unit.label if count <= _FEW_UNITS else unit.letter
        for unit in sorted(some, key=lambda who: who.letter)
    )
    match fate:
        case _Fate.DESTROYED:
            return tr_n(
                "{player}'s {units} is destroyed.",
                "{player}'s {units} are destroyed.",
                count,
                player=player,
                units=units,
            )
        case _Fate.BROKEN:
            return tr_n(
                "{player}'s {units} breaks.",
                "{player}'s {units} break.",
                count,
                player=player,
                units=units,
            )
        case _Fate.THROUGH:
            return tr_n(
                "{player}'s {units} gets through.",
                "{player}'s {units} get through.",
                count,
                player=player,
                units=units,
            )


def _ends(skirmish: Skirmish, told: Sequence[AntaresEvent], names: Sequence[str]) -> Iterator[str]:
    scored = [event for event in told if isinstance(event, events.TidiedUp)]
    for event in told:
        match event:
            case events.Resigned(seat):
                yield tr("{player} resigns.", player=names[seat])
            case events.TidiedUp(turn, scores, final=False):
                tally = _tally(names, scores)
                score = tr("Score after game turn {turn}: {tally}.", turn=turn, tally=tally)
                yield score if event is scored[-1] else Detail(score)
            case events.TidiedUp(turn, scores):
                yield from _rout(skirmish, names)
                yield _last_score(skirmish, turn, _tally(names, scores))


def _last_score(skirmish: Skirmish, turn: int, tally: Words) -> str:
    # Squads come from a larger game, which goes on, and adds its head start to the points.
    if any(unit.type not in skirmish.rules.units for unit in skirmish.everybody()):
        return tr("Score after game turn {turn}: {tally}.", turn=turn, tally=tally)
    score = tr("Final score: {tally}.", tally=tally)
    return " ".join([score, *_for_objectives(skirmish), *_unfought(skirmish)])


def _rout(skirmish: Skirmish, names: Sequence[str]) -> Iterator[str]:
    if routed := [names[seat] for seat in SEATS if not scoring.unbroken(skirmish, seat)]:
        yield tr_n(
            "{players} has no unbroken unit on the table, so the battle ends.",
            "{players} have no unbroken unit on the table, so the battle ends.",
            len(routed),
            players=listed(routed),
        )


def _for_objectives(skirmish: Skirmish) -> Iterator[str]:
    north, south = skirmish.held
    if (north or south) and skirmish.held != scoring.scores(skirmish):
        yield tr("Of that, for objectives: {north} and {south}.", north=north, south=south)


def _unfought(skirmish: Skirmish) -> Iterator[str]:
    """Account for the points that neither a unit nor an objective brought."""
    if points := sum(scoring.for_unplayed(skirmish, seat) for seat in SEATS):
        yield tr("That includes {points} for the game turns left.", points=points)
    if points := scoring.shortfall(skirmish):
        yield tr("That includes {points} for the attacker's cheaper force.", points=points)
