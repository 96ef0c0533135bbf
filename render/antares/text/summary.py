"""Several actions without their dice: a line for each unit that did or suffered anything."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import starmap, takewhile

from render.language.words import tr, tr_c, tr_n
from rules.antares.model import events, hexes
from rules.antares.model.actions import Order
from rules.antares.model.events import AntaresEvent, Volley
from rules.antares.model.hexes import OFF_FIELD
from rules.antares.model.state import SEATS, Skirmish, Unit
from rules.core.text.phrases import (
    Words,
    joined,
    listed,
    phrase_c,
)

_STILL = {
    Order.REST: phrase_c("what a unit did", "Rests"),
    Order.REGROUP: phrase_c("what a unit did", "Regroups"),
    Order.SUPPORT: phrase_c("what a unit did", "Supports"),
}


def combat_turns(told: Sequence[AntaresEvent]) -> Counter[int]:
    """Count combat turns by seat, whoever began first. A supporting action is part of another's."""
    turns: Counter[int] = Counter()
    for event in told:
        match event:
            case events.Acted(events.Who(seat), in_support=False) | events.Passed(seat, False):
                turns[seat] += 1
    return turns


def by_unit(skirmish: Skirmish, told: Sequence[AntaresEvent], names: Sequence[str]) -> list[str]:
    """Return a heading for each side, and under it each unit's deeds and fate as short labels."""
    lines, turns = [], combat_turns(told)
    for seat in dict.fromkeys([*turns, *SEATS]):
        units = sorted((u for u in skirmish.everybody() if u.seat == seat), key=lambda u: u.id)
        facts = {u.label: [*_deeds(u, told), *_fate(skirmish, u, told)] for u in units}
        passes = sum(event == events.Passed(seat, support=False) for event in told)
        lines.append(_heading(names[seat], turns[seat], passes))
        lines += [f"↳ {unit}: {joined(each, ' · ')}" for unit, each in facts.items() if each]
    return lines


def passing(name: str, times: int) -> str:
    return tr_n("{player} passes.", "{player} passes {count} times.", times, player=name)


def _heading(name: str, turns: int, passes: int) -> str:
    if passes and passes == turns:
        return passing(name, passes)
    if passes:
        return tr_n(
            "{player}, with {count} pass:", "{player}, with {count} passes:", passes, player=name
        )
    return f"{name}:"


def _deeds(unit: Unit, told: Sequence[AntaresEvent]) -> Iterator[str]:
    own = [e for e in told if isinstance(e, events.Acted | events.Retired | Volley)]
    own = [event for event in own if event.unit.letter == unit.id]
    moves = [e for e in own if not isinstance(e, Volley) and len(e.path) > 1]
    marches = [e for e in moves if isinstance(e, events.Acted)]
    going = [_going(march) for march in marches[-1:]]
    # A unit that moved on after its last attack must not seem to have attacked from there.
    after_attacks = list(takewhile(lambda e: not isinstance(e, Volley), reversed(own)))
    moved_on = len(after_attacks) < len(own) and any(e in marches for e in after_attacks)
    yield from () if moved_on else going
    orders = Counter(event.order for event in own if isinstance(event, events.Acted))
    yield from (_times(label, orders[order]) for order, label in _STILL.items() if orders[order])
    shot, fought = Counter[str](), Counter[str]()
    for volley in (event for event in own if isinstance(event, Volley)):
        (fought if volley.attack is events.Attack.CLOSE_COMBAT else shot)[volley.target.letter] += 1
    if shot:
        yield tr("Fires at {units}", units=listed(starmap(_times, shot.items())))
    if fought:
        yield tr("Fights {units}", units=listed(starmap(_times, fought.items())))
    yield from going if moved_on else ()
    if moves and isinstance(moves[-1], events.Retired):
        yield tr("Falls back to {hex}", hex=hexes.name(moves[-1].path[-1]))


def _going(march: events.Acted) -> str:
    end = march.path[-1]
    gone = end == OFF_FIELD
    return tr("Leaves by the far edge") if gone else tr("Goes to {hex}", hex=hexes.name(end))


def _fate(skirmish: Skirmish, unit: Unit, told: Sequence[AntaresEvent]) -> Iterator[str]:
    lost = sum(e.lost for e in told if isinstance(e, Volley) and e.target.letter == unit.id)
    tests = [
        e for e in told if isinstance(e, events.StatusTested | events.Reacted | events.Checked)
    ]
    shifted = any(
        e.after is not e.before if isinstance(e, events.Checked) else not e.test.passes
        for e in tests
        if e.unit.letter == unit.id
    )
    if unit in skirmish.destroyed:
        yield from [_bold(tr_c("unit", "Destroyed"))] if lost or shifted else []
        return
    if lost and unit.profile.wounds == 1:
        yield _bold(tr_n("Loses {count} model", "Loses {count} models", lost))
    elif lost:
        yield _bold(tr_n("Takes {count} wound", "Takes {count} wounds", lost))
    if shifted:
        yield str(unit.status.label)


def _bold(label: str) -> str:
    return f"**{label}**"


def _times(label: Words, count: int) -> str:
    return str(label) if count == 1 else f"{label} ×{count}"
