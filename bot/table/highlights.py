"""A finished game's turning points. They are found in a worker, which reads the game itself."""

from collections.abc import Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from bot.table.changes.refereeing import state_of
from bot.table.table import Table
from render.artist import AnyArtist
from rules.core.game import Seat
from rules.core.text.english import listed, plural
from storage.tables import log, turns
from storage.tables.records import Status

MOST = 7


class Highlight(NamedTuple):
    turn: int
    text: str


def highlights(
    database: Path, table: Table, seat: Seat | None, artist: AnyArtist, written: Mapping[str, str]
) -> list[Highlight]:
    """Return the weightiest that a seat witnessed, in order. `written` maps names to markup."""
    entries, read = log.whole(database, table.id, table.record.moves), 0
    weighed: list[tuple[int, Highlight]] = []
    leads: list[tuple[set[Seat], Highlight]] = []
    for number, post in enumerate(turns.whole(database, table.id), 1):
        then = table.amended(snapshot=post.snapshot, status=Status.RUNNING)
        own, read = list(islice(entries, post.end_move - read)), post.end_move
        for names, events in then.chapters(own, seat):
            points = artist.turning_points(then.view(seat), events, [written[n] for n in names])
            weighed += [(point.weight, Highlight(number, point.text)) for point in points]
        leaders = _leaders(table.game.scores(state_of(then)))
        if not leads or leads[-1][0] != leaders:
            who = listed(written[table.as_at(read - 1).names[each]] for each in sorted(leaders))
            text = f"{who} {plural('takes', 'take', len(leaders))} the lead for good"
            leads.append((leaders, Highlight(number, text)))
    # Of equal weights the later is kept, as it is nearer to what decided the game.
    kept = sorted(range(len(weighed)), key=lambda place: weighed[place][0])[-MOST:]
    found = [weighed[place][1] for place in sorted(kept)]
    if len(leads) > 1 and leads[-1][0] <= set(table.winners or ()):
        found.append(leads[-1][1])
    return sorted(found, key=lambda highlight: highlight.turn)


def _leaders(scores: Sequence[int]) -> set[Seat]:
    return {seat for seat, score in enumerate(scores) if score == max(scores)}
