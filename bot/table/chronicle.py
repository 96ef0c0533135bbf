"""What a recap tells of a finished game, and when each thing happened. A worker reads it all."""

from bisect import bisect
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby, islice
from operator import itemgetter
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from bot.table.changes.refereeing import state_of
from bot.table.names import Named, shown_name
from bot.table.table import CHOSEN, Table
from render.artist import AnyArtist
from render.language.words import tr, tr_n
from rules.core.game import AnyGame, Seat
from rules.core.referee import Cause
from rules.core.rounds import Round
from rules.core.text.phrases import listed
from storage.tables import log, turns
from storage.tables.changes import LogEntry
from storage.tables.records import Status

MOST = 7
_LAST = float("inf")

Markup = Callable[[str], str]
"""Makes a name fit to stand in a message."""


class Happening(NamedTuple):
    round: Round
    text: str
    until: Round | None = None
    """The last round, if there were several."""


class Calendar(NamedTuple):
    """A game's rounds, or if it has none, its turns."""

    rounds: list[Round]
    first_moves: list[int]

    def at(self, move: int) -> Round:
        """Return the round in which a move was made. The set-up belongs to the first."""
        return self.rounds[max(0, bisect(self.first_moves, move) - 1)]


class Chronicle(NamedTuple):
    calendar: Calendar
    comings_and_goings: list[Happening]
    """Whole sentences, in the order in which they came about."""
    turning_points: list[Happening]
    """The weightiest that the seat witnessed, in order, each without a full stop."""


class _Point(NamedTuple):
    weight: int
    move: int
    """The first of its turn."""
    round: Round | None
    text: str


def chronicle(
    database: Path, table: Table, seat: Seat | None, artist: AnyArtist, markup: Markup
) -> Chronicle:
    entries, read = log.whole(database, table.id, table.record.moves), 0
    by_round, by_turn = Calendar([], []), Calendar([], [])
    points: list[_Point] = []
    leads: list[tuple[set[Seat], _Point]] = []
    decisions: list[LogEntry] = []
    now: Round | None = None
    for number, post in enumerate(turns.whole(database, table.id), 1):
        then = table.amended(snapshot=post.snapshot, status=Status.RUNNING)
        own = list(islice(entries, post.end_move - read))
        leaders = _leaders(table.game.scores(state_of(then)))
        # Allies who lead together do not take the lead anew when one of them resigns.
        if not leads or leaders not in (leads[-1][0], leads[-1][0].intersection(then.in_play)):
            text = _takes_the_lead(table.as_at(post.end_move - 1), leaders, markup)
            leads.append((leaders, _Point(0, read, now, text)))
        for chapter in then.chapters(own, seat):
            names = list(map(markup, chapter.names))
            parts = list(_by_round(table.game, chapter.events, now))
            for now, events in parts:
                found = artist.turning_points(then.view(seat), events, names)
                points += [_Point(point.weight, read, now, str(point.text)) for point in found]
        if now is not None and [now] != by_round.rounds[-1:]:
            _note_rounds(by_round, table, own)
        by_turn.rounds.append(Round.turn(number))
        by_turn.first_moves.append(read)
        # Without their events, all of a long game's entries take little memory.
        decisions += [replace(entry, events="") for entry in own if not entry.undone]
        read = post.end_move

    # Of equal weights the later is kept, as it is nearer to what decided the game.
    weightiest = sorted(range(len(points)), key=lambda place: points[place].weight)[-MOST:]
    kept = [points[place] for place in sorted(weightiest)]
    if len(leads) > 1 and leads[-1][0] <= set(table.winners or ()):
        kept.append(leads[-1][1])
    calendar = by_round if by_round.rounds else by_turn
    dated = (Happening(point.round or calendar.at(point.move), point.text) for point in kept)
    return Chronicle(
        calendar,
        _comings_and_goings(table, decisions, calendar, markup),
        sorted(dated, key=lambda happening: happening.round.number),
    )


def _by_round(
    game: AnyGame, events: Iterable[Any], now: Round | None
) -> Iterator[tuple[Round | None, list[Any]]]:
    """Split events where a round begins, given the round in which they start."""
    part: list[Any] = []
    for event in events:
        if (begun := game.round_begun(event)) not in (None, now):
            yield now, part
            now, part = begun, []
        part.append(event)
    yield now, part


def _note_rounds(calendar: Calendar, table: Table, entries: Iterable[LogEntry]) -> None:
    for entry in entries:
        for begun in filter(None, map(table.game.round_begun, table.witnessed([entry], None))):
            if [begun] != calendar.rounds[-1:]:
                calendar.rounds.append(begun)
                calendar.first_moves.append(entry.number + 1)


def _leaders(scores: Sequence[int]) -> set[Seat]:
    return {seat for seat, score in enumerate(scores) if score == max(scores)}


def _takes_the_lead(table: Table, leaders: set[Seat], markup: Markup) -> str:
    who = listed(markup(table.names[seat]) for seat in sorted(leaders))
    return tr_n(
        "{players} takes the lead for good",
        "{players} take the lead for good",
        len(leaders),
        players=who,
    )


def _comings_and_goings(
    table: Table, entries: Sequence[LogEntry], calendar: Calendar, markup: Markup
) -> list[Happening]:
    """A seat changes hands before its heir's first move, and so before a resignation there."""

    def name(seat: Seat, move: int) -> str:
        return markup(table.as_at(move).names[seat])

    told: list[tuple[tuple[int, float], Happening]] = []
    for number, seat in enumerate(table.seats):
        heirs = [*(shown_name(h, table.game) for h in seat.earlier[1:]), table.names[number]]
        for holder, heir in zip(seat.earlier, heirs, strict=False):
            who = markup(shown_name(holder, table.game))
            text = tr("{heir} took over from {player}.", heir=markup(heir), player=who)
            told.append(
                ((holder.until, holder.revision), Happening(calendar.at(holder.until), text))
            )
        for first, last in _absences(table, number, entries):
            text = tr("The computer played for {player}.", player=name(number, first))
            start, end = calendar.at(first), calendar.at(last)
            told.append(((first, _LAST), Happening(start, text, None if end == start else end)))
    for entry in entries:
        if entry.cause is Cause.RESIGNATION and entry.seat is not None:
            text = tr("{player} resigned.", player=name(entry.seat, entry.number))
            told.append(((entry.number, _LAST), Happening(calendar.at(entry.number), text)))
    return [happening for _, happening in sorted(told, key=itemgetter(0))]


def _absences(table: Table, seat: Seat, entries: Iterable[LogEntry]) -> Iterator[tuple[int, int]]:
    """Yield the first and the last move of each run that the computer made for one person."""

    def absentee(entry: LogEntry) -> Named | None:
        return table.holder_at(seat, entry.number) if table.is_stand_in(entry) else None

    own = (e for e in entries if e.seat == seat and e.cause in CHOSEN)
    for person, run in groupby(own, absentee):
        if person is not None:
            moves = [entry.number for entry in run]
            yield moves[0], moves[-1]
