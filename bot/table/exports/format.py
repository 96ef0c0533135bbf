"""A game as a file that anybody can check. Its fields are a stored format.

To change them, raise `VERSION` and go on reading the old ones.
"""

import hashlib
import json
from collections import deque
from collections.abc import Iterable, Iterator
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from bot.table.names import shown_name
from bot.table.table import Table
from render.language.catalogues import ENGLISH
from render.language.current import speaking
from rules.core.dice import Roll
from rules.core.game import Seat
from rules.core.maps import MAP
from rules.core.referee import Cause
from storage.tables.changes import LogEntry
from storage.tables.records import Status

FORMAT, VERSION = "warpost-game", 1
_CHECK_LENGTH = 16

# A replay's every roll hashes the seed, and its every position looks up the settings' pack.
_Seed = Annotated[str, Meta(max_length=64)]
_Settings = Annotated[dict[str, Annotated[str, Meta(max_length=32 * 1024)]], Meta(max_length=100)]


class Entry(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    cause: Cause
    check: str
    """Follows from this move and all that comes before it."""
    seat: Seat | None = None
    action: Any = None
    rolls: tuple[Roll, ...] = ()


class Export(Struct, frozen=True, omit_defaults=True):
    format: str
    version: int
    game: str
    settings: _Settings
    players: tuple[str, ...]
    status: Status
    commitment: str
    seed: _Seed | None = None
    winners: tuple[Seat, ...] = ()
    fingerprint: str = ""
    moves: tuple[Entry, ...] = ()
    public_events: tuple[Any, ...] = ()
    """In place of the seed and the moves, while the game is running."""


def checks(export: Export, moves: Iterable[Entry]) -> Iterator[str]:
    """Yield the check of each move, and then that of the result: the game's fingerprint.

    Names are left out, since a player may have theirs deleted.
    """
    last = _digest([export.game, export.settings, len(export.players), export.commitment])
    for move in moves:
        last = _digest([last, move.cause, move.seat, move.action, move.rolls])
        yield last[:_CHECK_LENGTH]
    yield _digest([last, export.status, export.winners])[: 2 * _CHECK_LENGTH]


def _digest(value: object) -> str:
    canonical = json.dumps(value, sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(canonical.encode()).hexdigest()


def export_of(table: Table, entries: Iterable[LogEntry]) -> Export:
    record = table.record
    if record.status is Status.RUNNING:
        settings = {name: value for name, value in record.settings.items() if name != MAP}
        events = msgspec.to_builtins(table.witnessed(entries, None))
        return replace(_heading(table), settings=settings, public_events=tuple(events))
    export, moves = _ended(table), list(map(_move, entries))
    *each, whole = checks(export, moves)
    checked = (replace(move, check=check) for move, check in zip(moves, each, strict=True))
    return replace(export, fingerprint=whole, moves=tuple(checked))


def fingerprint(table: Table, entries: Iterable[LogEntry]) -> str:
    """Return that of a finished game's export, holding only one move at a time."""
    return deque(checks(_ended(table), map(_move, entries)), maxlen=1).pop()


def _heading(table: Table) -> Export:
    """An export is read by the command line, so its players go by their English names."""
    with speaking(ENGLISH):
        record, names = table.record, tuple(shown_name(s, table.game) for s in table.seats)
    return Export(
        FORMAT, VERSION, table.game.id, record.settings, names, record.status, table.commitment
    )


def _ended(table: Table) -> Export:
    return replace(_heading(table), seed=table.record.seed, winners=table.winners)


def _move(entry: LogEntry) -> Entry:
    action = entry.action and json.loads(entry.action)
    return Entry(entry.cause, "", entry.seat, action, entry.rolls)


def write(export: Export) -> bytes:
    """Give each move a line of its own."""
    data = msgspec.json.encode(export)
    return data.replace(b'{"cause":', b'\n{"cause":') + b"\n"
