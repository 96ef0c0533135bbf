"""Standing orders: giving and cancelling them, repeating recruits, and carrying all out."""

from collections.abc import Iterator, Sequence
from typing import TypeVar, assert_never

from msgspec.structs import replace

from rules.core.dice import ScriptedDice
from rules.core.game import Seat
from rules.core.hexes import Hex
from rules.core.refusal import Refusal
from rules.core.text.phrases import phrase, phrase_n
from rules.siege.war import economy, marching
from rules.siege.war.actions import (
    CancelMarch,
    CancelRepeat,
    CarryOut,
    Recruit,
    Repeat,
    Resume,
    Send,
    StandingOrder,
    WarReason,
)
from rules.siege.war.events import Cancelled, Did, MarchReport, RepeatReport, Report
from rules.siege.war.play import Play
from rules.siege.war.state import Hitch, RepeatedRecruit, War

T = TypeVar("T")


def give(play: Play, seat: Seat, order: StandingOrder) -> None:
    war = play.war
    match order:
        case Send(origin, to, units):
            marching.send(play, seat, origin, to, units)
        case Resume(at, to):
            marching.resume(play, seat, at, to)
        case Repeat():
            _begin_repeat(play, seat, order)
        case CancelMarch(at, to):
            marching.cancel(war, seat, at, to)
            play.events.append(Cancelled(seat, order))
        case CancelRepeat(at, unit):
            if (others := _other_repeats(war, seat, at, unit)) == war.players[seat].repeats:
                raise Refusal(WarReason.NO_SUCH_ORDER, phrase("You repeat no such recruit."))
            war.amend(seat, repeats=others)
            play.events.append(Cancelled(seat, order))
        case CarryOut():
            if not any(map(gets_on, outlook(war, seat))):
                message = phrase("None of your standing orders can do anything now.")
                raise Refusal(WarReason.NO_SUCH_ORDER, message)
            carry_out(play, seat)
        case _:
            assert_never(order)


def carry_out(play: Play, seat: Seat) -> None:
    """Run a seat's standing orders, and report each that gets on or is newly held up."""
    stopped = {(c.at, c.march.to) for c in marching.columns(play.war, seat) if c.march.stopped}
    for report in _in_turn(play, seat):
        stale = isinstance(report, MarchReport) and (report.at, report.to) in stopped
        if gets_on(report) or (report.hitch and not stale):
            play.events.append(report)


def outlook(war: War, seat: Seat) -> list[Report]:
    """Return what each standing order would do if the turn ended now."""
    return list(_in_turn(Play(war, ScriptedDice()), seat))


def trial(war: War, seat: Seat, order: Send | Resume | Repeat) -> Report:
    """Return what an order would do at once, or raise its `Refusal`."""
    give(play := Play(war, ScriptedDice()), seat, order)
    report = play.events[-1]
    assert isinstance(report, Report)
    return report


def gets_on(report: Report) -> bool:
    return report.reached != report.at if isinstance(report, MarchReport) else report.recruited > 0


def last_words(events: Sequence[T]) -> list[T]:
    """Leave out each report on whose order a later one reports. The events are of one turn."""
    return [
        event
        for place, event in enumerate(events, 1)
        if not isinstance(event, Report) or not any(_follows(e, event) for e in events[place:])
    ]


def _follows(later: object, report: Report) -> bool:
    match later, report:
        case MarchReport(seat, units, at, _, to), MarchReport() as march:
            return (seat, units, at, to) == (march.seat, march.units, march.reached, march.to)
        case RepeatReport(seat, at, unit), RepeatReport() as repeat:
            return (seat, at, unit) == (repeat.seat, repeat.at, repeat.unit)
    return False


def seen_by(war: War, seat: Seat | None) -> War:
    """Leave out everybody else's standing orders."""
    if not any(piece.march for piece in war.pieces) and not any(p.repeats for p in war.players):
        return war
    return replace(
        war,
        pieces=[p if p.owner == seat else replace(p, march=None) for p in war.pieces],
        players=[p if n == seat else replace(p, repeats=()) for n, p in enumerate(war.players)],
    )


def _in_turn(play: Play, seat: Seat) -> Iterator[Report]:
    """Marches go first, since they make room for recruits."""
    for column in marching.columns(play.war, seat):
        yield marching.walk_on(play, column)
    for repeat in play.war.players[seat].repeats:
        yield _recruit(play, seat, repeat)


def _other_repeats(war: War, seat: Seat, at: Hex, unit: str) -> tuple[RepeatedRecruit, ...]:
    return tuple(r for r in war.players[seat].repeats if (r.at, r.unit) != (at, unit))


def _begin_repeat(play: Play, seat: Seat, order: Repeat) -> None:
    """A repeat that replaces another counts what the other has recruited in this round."""
    war, (at, unit, count) = play.war, (order.at, order.unit, order.count)
    economy.check_site(war, seat, at, unit)
    if count is not None and not 1 <= count <= war.rules.stack:
        message = phrase_n(
            "Recruit from 1 to {count} unit a turn.",
            "Recruit from 1 to {count} units a turn.",
            war.rules.stack,
        )
        raise Refusal(WarReason.NO_ROOM, message)
    repeats = war.players[seat].repeats
    old = next((r for r in repeats if (r.at, r.unit) == (at, unit)), RepeatedRecruit(at, unit))
    repeat = replace(old, count=count)
    war.amend(seat, repeats=(*_other_repeats(war, seat, at, unit), repeat))
    play.events.append(_recruit(play, seat, repeat))


def _recruit(play: Play, seat: Seat, repeat: RepeatedRecruit) -> RepeatReport:
    war, at, unit = play.war, repeat.at, repeat.unit
    had = repeat.recruited if repeat.round == war.round else 0
    owed = war.rules.stack if repeat.count is None else max(0, repeat.count - had)
    held = at in economy.sites(war, seat)
    count = min(owed, economy.most_recruits(war, seat, at, unit)) if held else 0
    if count:
        economy.pay(war, seat, economy.unit_price(war, unit, count))
        war.pieces += [war.new_piece(unit, seat, at)] * count
        done = replace(repeat, round=war.round, recruited=had + count)
        war.amend(
            seat, repeats=tuple(done if r == repeat else r for r in war.players[seat].repeats)
        )
        play.events.append(Did(seat, Recruit(at, unit, count)))
    hitch = None
    if had + count < (repeat.count or 1):
        room = economy.room_at(war, at, seat)
        hitch = Hitch.SITE_LOST if not held else Hitch.TOO_DEAR if room else Hitch.NO_ROOM
    return RepeatReport(seat, at, unit, repeat.count, count, hitch)
