"""The moves of a finished game that somebody chose, and how its dice fell. A worker reads them."""

from itertools import groupby, islice
from pathlib import Path
from typing import Any, NamedTuple

from bot.table.table import Table
from rules.core.game import Seat
from rules.core.luck import Luck
from rules.core.referee import Cause
from rules.core.rounds import Round
from storage.tables import log, turns
from storage.tables.changes import LogEntry


class Chosen(NamedTuple):
    """A move that a seat's own player made, and that stands."""

    number: int
    seat: Seat
    action: str
    round: Round
    """Or its turn, in a game without rounds."""
    since: int
    """Where the turn before it ended, whose position is stored."""
    sequel: tuple[str, ...] = ()
    """What its side went on to choose in that round."""


class Listing(NamedTuple):
    chosen: list[Chosen]
    luck: dict[Seat, Luck]
    stood_in: bool
    """Whether the computer made any move for a person who was late or away."""
    resigned: bool
    """Whether a resignation ended the game."""


def listing(database: Path, table: Table) -> Listing:
    entries, read = log.whole(database, table.id, table.record.moves), 0
    found: list[tuple[Round | None, Chosen]] = []
    events: list[Any] = []
    now: Round | None = None
    stood_in = resigned = False
    for turn, post in enumerate(turns.whole(database, table.id), 1):
        for entry in islice(entries, post.end_move - read):
            if entry.undone:
                continue
            stood_in |= table.is_stand_in(entry)
            resigned = entry.cause is Cause.RESIGNATION
            if read and entry.seat is not None and entry.action and _is_chosen(table, entry):
                when = now or Round.turn(turn)
                found.append((now, Chosen(entry.number, entry.seat, entry.action, when, read)))
            for event in table.game.codec.read_events(entry.events):
                events.append(event)
                now = table.game.round_begun(event) or now
        read = post.end_move
    luck: dict[Seat, Luck] = {}
    for seat, _, rolls in table.game.luck(events):
        luck[seat] = luck.get(seat, Luck()) + rolls
    return Listing(_with_sequels(table, found), luck, stood_in, resigned)


def _is_chosen(table: Table, entry: LogEntry) -> bool:
    by_its_player = entry.cause in (Cause.PLAYER, Cause.COMPUTER) and not table.is_stand_in(entry)
    return by_its_player and not table.is_standing(entry)


def _with_sequels(table: Table, found: list[tuple[Round | None, Chosen]]) -> list[Chosen]:
    teams, chosen = table.game.teams(table.settings, len(table.seats)), []
    for round_, group in groupby(found, lambda pair: pair[0]):
        moves = [move for _, move in group]
        for place, move in enumerate(moves, 1):
            later = moves[place:] if round_ else ()
            sequel = tuple(m.action for m in later if teams[m.seat] == teams[move.seat])
            chosen.append(move._replace(sequel=sequel))
    return chosen
